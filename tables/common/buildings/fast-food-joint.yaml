name: Fast Food Joint
words:
  Diner: {}
layout: hall
text:
  - A fiberglass chicken grins on a pole, with an arrow through its neck.
  - Cars are still lined up at the drive-through, doors open.
  - The red and yellow front is the brightest thing on the street.
rooms:
  floor:
    name: Dining area
    size: huge
    furniture: [1 counter back, booth walls, 3-4 table grid]
    text:
      - The burgers on the trays look exactly as they did on the day.
      - Paper crowns lie around a table set for a child's party.
      - Ketchup packets have been sucked flat and dropped by the hundred.
    loot: [d2 Food, Toy, Box of Ketchup Packets]
  galley:
    beside: floor
    text:
      - The fryers have set white, with the baskets sunk in them.
      - A headset dangles by the grill. Pictures on the wall show how to build each sandwich.
      - Bags of buns have puffed up like pillows.
    loot: [d4 Food, d4 Fuel, Cooking Oil]
  freezer: {behind: galley}
  play:
    name: Play room
    size: medium
    furniture: [1 cage centre, 1 bench walls]
    text:
      - Colored tubes wind overhead, too small for an adult to enter.
      - The ball pit is waist deep, and you cannot see the bottom.
      - Small shoes wait in their cubbyholes.
    loot: [Toy]
  staff: {count: 0-1}
  toilet: {}
  parking: {count: 0-1}
