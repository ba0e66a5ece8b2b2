name: Monastery
layout: corridor
text:
  - Blank stone walls, a small door, and a bell pull.
  - Terraces of beans climb to a building that has sat out plagues before.
  - "A basket hangs from a rope by the gate, with a sign: TAKE, AND DO NOT KNOCK."
passage:
  name: Cloister
  secret:
    - A loose flagstone covers the keys that the last brother hid.
  hazard:
    - A cord across the floor, tied to a handbell
  text:
    - The flagstones are worn into a shallow trough.
    - Sandals stand in a row against the wall.
    - A painted sign asks for silence.
    - Herbs hang drying from the vault, and crumble at a touch.
    - The hours of prayer are chalked up, with a watch added to each.
    - Swallows have nested on the carved heads.
rooms:
  lodge:
    name: Porter's lodge
    size: small
    furniture: [1 desk walls, 1 bench walls]
    text:
      - A little grille is set at eye height. The guest book ends in the middle of a name.
      - A basin and towel are laid ready for travelers' feet.
      - Walking sticks stand in a rack, and some have been shod with iron.
    loot: [Staff (d6), Oil Lamp]
  chapel: {size: large}
  canteen:
    name: Refectory
    furniture: [table rows]
    text:
      - Wooden bowls are set down the long tables, most of them upside down.
      - A book lies open on the lectern, for reading at meals.
      - One loaf has been marked with a knife into thirty parts.
  kitchen: {}
  reading: {}
  room:
    name: Cell
    size: tiny
    count: 3-4
    dead_end: true
    furniture: [1 bed walls]
    text:
      - A cot, a peg and a cross. There was never anything else.
      - The habit is folded on the bed, with a note of apology.
      - A bolt has been fitted on the outside, and a chair set there for company.
      - Seedlings in eggshells line the floor.
    loot: [Blanket, Candles]
  cellar:
    name: Brewery
    furniture: [barrel walls]
    loot: [2d4 Food, Keg of Beer, Jar of Honey]
  garden:
    name: Herb garden
    text:
      - Box hedges divide the beds, each labeled in Latin.
      - Bees are still working a row of white hives.
      - Wooden crosses have taken over the cabbage patch.
    loot: [Healing Herbs, d4 Food]
