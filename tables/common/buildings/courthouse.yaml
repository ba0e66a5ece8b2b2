name: Courthouse
layout: corridor
text:
  - Justice stands on the roof with her scales, and a crow on each pan.
  - A prison van is backed up to the side door, open.
  - Wide gray steps, with sandbags along the top.
rooms:
  reception:
    name: Lobby
    size: large
    furniture: [1 barrier facing, 2-3 bench walls]
    text:
      - Trays of keys and belts wait beside the metal detector.
      - The day's cases are posted on a board. All are marked ADJOURNED.
      - Legal papers have been laid over the marble as bedding.
  court:
    name: Courtroom
    size: huge
    count: 1-2
    furniture: [1 counter back, 2 desk centre, pew rows]
    text:
      - Twelve notepads lie in the jury box, full of doodles.
      - A pair of handcuffs is still locked to the rail of the dock.
      - The stenographer's tape runs across the floor. Its last yard is one key, over and over.
    loot: [Manacles, Gavel (d4)]
  office:
    name: Judge's chambers
    loot: [Small Handgun, Bottle of Whiskey]
  meeting: {name: Jury room}
  records: {}
  toilet: {}
  cell: {name: Holding cell, floor: -1, count: 2-3}
  store:
    name: Exhibits
    floor: -1
    door: locked
    text:
      - Tagged bags fill the shelves, each with something ordinary and awful in it.
      - Boxes are sealed with red tape and case numbers.
      - A rolled carpet, a kitchen chair and a shovel all wear labels.
    loot: [Machete, Heavy Pistol, Stash of Drugs]
