name: Factory
layout: hall
text:
  - A sawtooth roof and one tall chimney, with a tree growing from its top.
  - A board at the gate counts 412 DAYS WITHOUT AN ACCIDENT.
  - Rows of small, dirty panes, most of them holed.
rooms:
  floor:
    name: Shop floor
    size: vast
    furniture: [machine rows, 2 workbench walls, 3-4 crate scattered]
    text:
      - The line stopped with something half made at every station.
      - Chains and hooks hang from a gantry, over machines as big as vans.
      - Yellow lines mark a safe path between the presses. Oily footprints ignore it.
    secret:
      - One lathe has been rigged to run from a bicycle.
    loot: [Mechanical Tools, Sledgehammer (d8), Length of Chain (d4)]
    hazard:
      - A press held up by the last of its oil
      - A gantry with its bolts rusted through
  workshop: {name: Tool room}
  dock: {}
  office: {name: Foreman's office}
  lockers: {}
  boiler: {}
  toilet: {}
