name: Department Store
layout: hall
text:
  - Mannequins in last season's coats watch the street from a long row of windows.
  - A banner three floors high says EVERYTHING MUST GO.
  - The revolving door is jammed with shopping bags.
rooms:
  floor:
    name: Clothing
    size: vast
    furniture: [2 counter centre, shelf aisles]
    text:
      - Racks of clothes make narrow lanes, and mannequins stand at every turning.
      - Smashed perfume bottles have left a sweetness that makes the eyes run.
      - Old shoes lie in a heap where people changed them for boots.
    loot: [Clothes, Boots, Backpack, Winter Coat]
  home:
    name: Home and beds
    size: huge
    floor: 1
    furniture: [3-4 double-bed rows, 2 sofa walls, 2 shelf walls]
    text:
      - Every display bed has been slept in.
      - Little pretend rooms stand side by side, with cardboard books and televisions.
      - Broken china covers the floor, too thick to cross quietly.
    loot: [Blanket, Kitchen Knife (d4), Candles]
  sports:
    name: Sporting goods
    size: large
    floor: 1
    furniture: [shelf aisles, 1 tent back]
    text:
      - A display tent is pitched on plastic grass, zipped shut.
      - The bats and bows are gone. There is no shortage of tennis balls.
      - A cardboard athlete grins over a rack of empty hooks.
    loot: [Bat, Fishing Pole, Rope, Longbow, Improvised Armor]
  fitting:
    name: Fitting rooms
    size: small
    dead_end: true
    windows: false
    furniture: [2 bench walls]
    text:
      - Curtains hang in a row, and stop a foot above the floor.
      - A heap of bloodied clothes lies under the tags of new ones.
      - Three mirrors show you your own back.
    loot: [Clothes]
  dock: {}
  security: {}
  staff: {}
  toilet: {}
