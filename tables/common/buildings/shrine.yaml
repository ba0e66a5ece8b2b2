name: Shrine
layout: compound
text:
  - A little roof shows among the trees, at the end of a line of white stones.
  - Ribbons are tied to every branch for fifty yards.
  - A painted saint looks out at the road from a niche.
passage: {like: path}
rooms:
  track: {name: Approach, size: medium}
  shrine:
    name: Shrine
    size: small
    windows: false
    furniture: [1 altar back]
    text:
      - The statue's feet are worn smooth. Someone has bandaged its arm.
      - Photographs cover the walls, several deep, above a bank of candle jars.
      - "Offerings lie on the altar: a can of peaches, a bullet, a baby tooth."
    secret:
      - Whoever leaves the offerings comes at dawn, and counts them.
    loot: [Candles, d2 Food, d2 Bullets]
  spring:
    name: Spring
    size: medium
    outdoors: true
    furniture: [1 well centre, 2 bush walls]
    text:
      - Clear water runs from a pipe into a mossy basin.
      - Crutches and soiled dressings are hung around the well.
      - A sign says that the water cures the bite. Another, below it, says that it does not.
    loot: [2d4 Water]
