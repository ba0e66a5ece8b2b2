name: Farm
layout: compound
text:
  - A white house and a red barn stand among fields gone to seed.
  - A wind pump squeals as it turns. The mailbox says NO EGGS, NO GAS, NO STRANGERS.
  - Round bales have been rolled into a wall across the lane.
passage: {like: path}
rooms:
  farmyard:
    name: Farmyard
    size: huge
    outdoors: true
    furniture: [1 well centre, 1 truck walls, 2 barrel walls]
    text:
      - Feathers are stuck in the dried mud all over the yard.
      - A pickup is loaded with furniture, and has sunk to its axles.
      - Milk churns stand by the well, waiting for collection.
    loot: [2d4 Water, d3 Fuel]
  kitchen: {name: Farm kitchen, size: medium, beside: farmyard}
  living: {name: Parlor, size: small, behind: kitchen}
  bedroom: {behind: kitchen}
  pantry: {behind: kitchen}
  barn: {beside: farmyard}
  coop:
    name: Henhouse
    size: tiny
    dead_end: true
    windows: false
    furniture: [1 shelf walls]
    text:
      - The perches are bare, and something has dug under the wall.
      - A china egg sits in the straw.
      - The smell of ammonia makes your eyes run.
    loot: [d3 Food]
  field:
    name: Field
    size: vast
    outdoors: true
    furniture: [crop aisles]
    text:
      - Dead corn stands higher than your head, and rattles.
      - A scarecrow has been shot several times.
      - Lanes have been trampled through the crop, all in one direction.
    loot: [2d4 Food]
    hazard:
      - A harrow hidden in the weeds
