name: Ford
layout: span
text:
  - The road runs down into a wide, brown river, and comes up on the other side.
  - A striped post in the water shows the depth. It is leaning.
  - A rope has been stretched from bank to bank.
passage: {like: path}
rooms:
  track: {name: Near bank}
  shallows:
    name: Shallows
    size: huge
    outdoors: true
    furniture: [1 car scattered, 3-5 rubble scattered]
    text:
      - Water drags at your knees, and hides your feet.
      - A car has stalled in midstream, and the river runs through its windows.
      - Stepping stones cross the current, with one missing.
    loot: [d6 Water]
    hazard:
      - A scoured hole, deeper than a person
  bar:
    name: Gravel bar
    size: large
    outdoors: true
    furniture: [2-3 bush scattered, 1 rubble scattered]
    text:
      - "Whatever the river carries ends up here: branches, bottles, a door."
      - Someone camped on the stones, trusting the water on both sides.
      - A wicker fish trap is staked at the tail of the bar.
    loot: [d3 Food, Net, Firewood]
  far:
    name: Far bank
    size: large
    outdoors: true
    furniture: [2 tree walls, 2 bush walls]
    text:
      - The mud is deep in prints, all coming out of the water.
      - Wet clothes were hung on the bushes to dry, and never collected.
      - Sharpened stakes are planted along the bank, pointing at the river.
    loot: [Clothes, Boots]
