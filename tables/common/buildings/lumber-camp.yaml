name: Lumber Camp
layout: compound
text:
  - Stumps cover the hillside, around a cluster of tin roofs.
  - A loaded log truck blocks the track. The air smells of resin.
  - A palisade was begun here, and runs for thirty yards.
passage: {like: path}
rooms:
  track:
    name: Haul road
    furniture: [1 truck centre, 2 bush walls]
  logs:
    name: Log yard
    size: huge
    outdoors: true
    furniture: [4-6 barrier rows, 1 machine walls]
    text:
      - Trunks are stacked higher than a house, held by two chains.
      - Bark lies ankle deep, and orange fungus has come up through it.
      - Hundreds of stakes have been sharpened and bundled.
    loot: [Firewood, Axe, Length of Chain (d4)]
    hazard:
      - A log stack held by one rusted pin
  mill:
    name: Sawmill
    size: large
    furniture: [1-2 machine centre, 2 workbench walls]
    text:
      - A blade as tall as a person has stopped halfway down a log.
      - Sawdust lies in dunes, dark in places.
      - The last order was for planks six feet long, a great many.
    loot: [Chainsaw, Axe, d4 Fuel]
  bunks: {name: Bunkhouse}
  kitchen: {name: Cookhouse}
  generator: {}
  woods: {}
