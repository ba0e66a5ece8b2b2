name: Fire Station
layout: hall
text:
  - Tall red doors face the street, one of them stuck half open.
  - A drill tower stands behind, with a hose hanging down it.
  - The sign gives today's fire danger as EXTREME.
rooms:
  floor:
    name: Engine bay
    size: huge
    furniture: [1 truck centre, locker walls, 1 workbench walls, 2-3 barrel scattered]
    text:
      - One engine stands ready, and beside it is the clean patch where another stood.
      - Boots wait with their trousers pushed down around them.
      - A brass pole comes down from the ceiling. The engine's front is dented and matted with hair.
    secret:
      - The engine's tank is still full of water.
    loot: [Axe, Crowbar, Rope, 2d6 Water, Improvised Armor]
  watch:
    name: Watch room
    size: small
    furniture: [1 desk back, 1 cabinet walls]
    text:
      - The printer has fed out calls until its paper ran out.
      - Name tags hang on a board, all under OUT.
      - A wall map shows every hydrant in town, and some are ringed in green.
    loot: [City Map, Walkie-Talkie]
  store:
    name: Gear store
    loot: [First Aid Kit, Gas Mask, Rope, Bolt Cutters]
  kitchen: {}
  bunks: {floor: 1}
  showers: {floor: 1}
  toilet: {}
