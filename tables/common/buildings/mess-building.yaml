name: Mess Building
words:
  Mess Hall: {}
layout: hall
text:
  - A long, low hall with a row of tin chimneys. Mealtimes are painted by the door.
  - Steel railings fold a line back and forth in front of the entrance.
  - A relief agency's banner has wrapped itself around the gutter.
rooms:
  canteen: {name: Mess hall, size: vast}
  galley: {size: large, beside: canteen}
  pantry:
    name: Dry store
    size: small
    door: locked
    loot: [2d6 Food, 2d4 Water]
  freezer: {}
  scullery:
    name: Scullery
    size: small
    exit: true
    furniture: [2-3 sink walls, 1 shelf walls]
    text:
      - Tin trays are stacked in towers, the last few hundred unwashed.
      - The slop buckets have been scraped cleaner than the pots.
      - Rubber aprons hang in a row, like people facing the wall.
    loot: [Bleach, d3 Water]
  office: {name: Ration office}
  toilet: {}
