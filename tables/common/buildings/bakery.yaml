name: Bakery
layout: hall
text:
  - A gilded wheat sheaf hangs above a striped awning, now in ribbons.
  - A chalkboard on the sidewalk still offers two loaves for the price of one.
  - Pigeons crowd the sills and go in and out by a broken pane.
rooms:
  floor:
    name: Shop
    size: large
    furniture: [1 counter facing, 2 shelf back, 2-3 round-table scattered]
    text:
      - The loaves in the baskets have turned to green felt.
      - A wedding cake stands on the counter, perfect. It is plaster.
      - The ticket machine offers number 88. Little flags still price the empty trays.
    loot: [d3 Food, Bread Knife (d4), Jar of Honey]
  ovens:
    name: Bakehouse
    size: large
    exit: true
    beside: floor
    furniture: [2-3 stove back, 1-2 workbench centre, 1 machine walls]
    text:
      - Dough has climbed out of the mixer, reached the floor and dried there.
      - Flour lies over everything. Rows of black lumps sit in the open ovens.
      - Long wooden paddles hang by the ovens. One is missing, and one is snapped.
    secret:
      - The oldest oven burns wood, and would still bake.
    loot: [d4 Food, Rolling Pin (d4), Sourdough Starter]
    hazard:
      - Flour dust thick enough to flash at a flame
  pantry:
    name: Flour store
    size: small
    behind: ovens
    text:
      - Paper sacks are stacked on the shelves, and weevils stitch the seams.
      - A split sack has poured a white slope across the floor.
      - Tubs of sugar and lard are shelved above the reach of rats.
    loot: [2d6 Food, Sack of Flour]
  freezer: {count: 0-1}
  office: {count: 0-1}
  toilet: {}
