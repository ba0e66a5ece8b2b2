name: Convention Center
layout: hall
text:
  - Acres of glass, under a banner that welcomes the Home and Garden Show.
  - Buses are drawn up in a row, each with a zone number in its window.
  - A relief agency's logo has been tied over the sign.
rooms:
  reception:
    name: Registration
    size: large
    text:
      - Name badges are laid out from A to Z, on lanyards.
      - Tote bags are heaped behind the counter, next to a box of toe tags.
      - "Arrows divide the floor three ways: EXHIBITORS, VISITORS, EXPOSED."
  floor:
    name: Exhibition hall
    size: vast
    exit: true
    beside: reception
    furniture: [booth grid]
    text:
      - Booths run off in numbered streets, each with a family's name pinned over the company's.
      - Banners hang from a roof too high for a flashlight.
      - Hot tubs and garden sheds are on show. Every one has been lived in.
    loot: [d4 Food, d4 Water, Blanket, Shovel, Batteries]
  meeting: {count: 2}
  galley: {}
  dock: {}
  security: {}
  toilet: {count: 2}
