name: Shooting Range
layout: compound
text:
  - An earth bank closes off a long field. A red flag still flies.
  - The sign at the road has been shot to lace.
  - A banner offers FREE LESSONS, BRING YOUR OWN AMMO.
passage: {like: path}
rooms:
  parking:
    size: large
    furniture: [1-3 car rows]
  club:
    name: Clubhouse
    size: medium
    furniture: [1 counter facing, 1 table centre, 2 cabinet walls]
    text:
      - The display cases are empty, with IOUs in place of the guns.
      - Trophies line the wall, over a chart of the human head.
      - A militia's roster is pinned up, with ranks for everybody.
    loot: [d6 Bullets, Ear Defenders, Gun Oil]
  armory: {name: Gun safe, size: tiny, behind: club}
  line:
    name: Firing line
    size: large
    outdoors: true
    furniture: [workbench rows]
    text:
      - Brass lies so thick that it rolls underfoot.
      - Sandbags on the benches have been turned to face the road.
      - A spotting scope is still trained on the far bank.
    loot: [d6 Bullets, Binoculars]
  butts:
    name: Targets
    size: huge
    outdoors: true
    beside: line
    furniture: [3-5 barrier back, 2 barrel scattered]
    text:
      - Paper figures hang in a row. Only the heads have holes.
      - Posts stand before the bank, with collars and chains.
      - The bank has been dug over and sieved for lead.
    hazard:
      - A dud round, lying in the grass
  shed: {}
