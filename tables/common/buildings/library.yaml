name: Library
layout: hall
text:
  - Broad steps rise between two stone owls. The return slot is stuffed full.
  - "A banner says SUMMER READING: ESCAPE SOMEWHERE."
  - Pages have blown out over the street and stuck to it.
rooms:
  floor:
    name: Stacks
    size: vast
    furniture: [1 counter facing, shelf aisles, 2 table walls]
    text:
      - The shelves run back into the dark, and the carpet takes all sound from your steps.
      - Books have been built into a low wall across one aisle, like bricks.
      - People went on borrowing. A notebook on the counter lists who took what, and promises to return it.
    secret:
      - The notebook shows that someone still comes every week, for books on midwifery.
    loot: [Novel, Field Guide to Plants, Repair Manual, Medical Textbook]
    hazard:
      - Tall shelves that would go over like dominoes
  children:
    name: Children's corner
    size: medium
    furniture: [shelf walls, 3-4 chair scattered]
    text:
      - Tiny chairs face a big one, where a picture book lies open.
      - A paper caterpillar runs around the walls, a name on each segment.
      - Beanbags have been split, and the beads cling to everything.
    loot: [Comic Book, Toy]
  reading:
    name: Map room
    loot: [Regional Map, City Map, Sewer Map]
  records: {name: Archive}
  office: {}
  staff: {}
  toilet: {}
