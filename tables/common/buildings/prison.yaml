name: Prison
layout: corridor
text:
  - Gray walls and coiled wire, with rags caught all along the top.
  - The towers are empty, and the outer gate stands a foot open.
  - Scorch marks rise from a row of slit windows.
rooms:
  reception:
    name: Intake
    furniture: [1 counter facing, 1 bench walls, 2 locker walls]
    text:
      - Yellow footprints on the floor show where to stand.
      - Street clothes hang in numbered bags.
      - A height chart is painted on the wall, with a splash at five foot nine.
    loot: [Clothes, Manacles]
  visits:
    name: Visiting room
    size: medium
    furniture: [2 counter centre, chair walls]
    text:
      - Telephone handsets dangle on both sides of the glass.
      - A box of toys sits under a list of forbidden things.
      - Someone has worked at the partition with a spoon, for days.
  security: {name: Control}
  armory: {}
  canteen: {name: Mess hall}
  galley: {}
  cell: {count: 4-6, floor: 1}
  showers: {floor: 1}
  infirmary: {floor: 1}
  office: {name: Warden's office, floor: 1}
  yard:
    name: Exercise yard
    size: huge
    furniture: [2-3 bench walls]
    text:
      - A path is worn around the edge, always the same way.
      - The weights have gone from the benches. A burst ball hangs in the wire.
      - Mattresses have been thrown over the wire in one place.
    loot: [Barbell (d6), Shiv (d4)]
