name: Shack
words:
  Cabin: {}
layout: house
text:
  - Tar paper and tin, leaning on its own stovepipe.
  - Hubcaps are nailed all over the front, and clatter in the wind.
  - A board by the door says I SHOOT FIRST.
passage: {like: hallway}
rooms:
  main:
    name: Main room
    size: medium
    furniture: [1 stove walls, 1 table centre, 1 shelf walls]
    text:
      - Newspaper lines the walls. One plate and one fork are set on the table.
      - Pans stand about the floor under the leaks, all brimming.
      - Skins are tacked up to dry, and the stove is choked with ash.
    secret:
      - A coffee can is buried under the stove.
    loot: [d3 Food, Handaxe, d4 Bullets, Fishing Pole]
  cot:
    name: Sleeping nook
    size: tiny
    furniture: [1 bed walls]
    text:
      - The bed is a heap of coats with a hollow in the middle.
      - A loophole has been cut in the wall, level with the pillow.
      - A Bible and a bottle share a shelf, equally worn.
    loot: [Blanket, Boots, Barrel of Moonshine]
  shed: {name: Lean-to}
