name: Psychiatric Hospital
words:
  Sanatorium:
    text:
      - Deep verandas face the sun, lined with iron daybeds.
      - A white building among pines, built for people who needed the air.
      - A yellow quarantine flag hangs over the porch.
    rooms:
      padded: {count: 0}
      therapy:
        name: Hydrotherapy
        furniture: [3-4 bath walls]
        text:
          - Deep tubs stand in a row, under canvas covers with a hole for the head.
          - Green tiles sweat, and brass hoses lie coiled on the floor.
          - Mineral water has crusted the taps with orange.
        loot: [d6 Water]
      ward: {name: Rest ward, count: 2-3}
layout: corridor
text:
  - Long brick wings spread behind a high fence. The windows open four inches.
  - A clock tower looks down on lawns gone to hay.
  - The gate was locked from outside, and the key is still in it.
rooms:
  reception: {name: Admissions}
  day:
    name: Day room
    size: large
    furniture: [2-3 round-table grid, 2 sofa walls]
    text:
      - The furniture is too heavy to lift, and has no corners.
      - Paintings from art hour cover a wall. They knew before the staff did.
      - Little paper cups are set out on a tray, each with a name.
    loot: [Deck of Cards, Paper, d2 Food]
  therapy:
    name: Treatment room
    size: medium
    windows: false
    furniture: [1 bed centre, 1 cabinet walls]
    text:
      - Leather cuffs are fixed to the bed, worn soft.
      - A box of tissues sits beside a recorder with its tape pulled out.
      - A rubber mouth guard lies on the floor, bitten through.
    loot: [Manacles, Sedatives]
  nurses: {}
  dispensary: {}
  canteen: {}
  ward: {floor: 1, count: 1-2}
  padded:
    name: Seclusion room
    size: tiny
    floor: 1
    count: 2-3
    dead_end: true
    windows: false
    door: locked
    text:
      - The walls are quilted, and swallow your voice.
      - Stuffing has been pulled from the padding as high as an arm can reach.
      - Tiny, tidy writing covers the floor. It is a list of everybody who was kind.
  records: {floor: 1}
  showers: {floor: 1}
