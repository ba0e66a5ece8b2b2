name: Fancy Restaurant
words:
  Restaurant: {}
layout: hall
text:
  - A menu without prices is framed beside the door, between two dead bay trees.
  - A red carpet has turned green. The valet's board is still full of keys.
  - Heavy drapes are drawn behind gold lettering.
rooms:
  floor:
    name: Dining room
    size: huge
    furniture: [1 piano back, round-table grid, 2 plant walls]
    text:
      - The napkins are still folded into swans. One table has been dined at, many times, by one person.
      - A chandelier has come down among the white cloths.
      - The lobster tank is a block of green. A ring box sits open beside an untouched dessert.
    loot: [Candles, Silverware, Bottle of Wine]
  galley: {size: large, beside: floor}
  freezer: {behind: galley}
  cellar:
    name: Wine cellar
    furniture: [shelf aisles]
    text:
      - Bottles lie in their racks under tags with years on them.
      - Someone drank their way along one rack, from the oldest down.
      - Corks float in a purple puddle. It smells of vinegar.
    loot: [Bottle of Wine, Vintage Champagne, d4 Water]
  cloak:
    name: Coat check
    size: tiny
    dead_end: true
    windows: false
    furniture: [locker walls]
    text:
      - Fur and cashmere hang shoulder to shoulder, each with a numbered tag.
      - The pockets have all been turned out, like little white tongues.
      - A saucer of tips sits beside one long glove.
    loot: [Winter Coat, Small Handgun, Car Keys]
  office: {}
  toilet: {}
