name: Parking Lot
layout: compound
text:
  - Rows of dusty roofs stretch away behind a chain-link fence.
  - A sign offers ALL DAY $5. They have been here longer.
  - Lamp posts stand over the cars, each with a letter and a gull.
passage: {like: path, paved: true}
rooms:
  gate: {name: Entrance, size: medium, paved: true}
  parking: {name: Row, count: 2-3}
  rv:
    name: Camper corner
    size: huge
    outdoors: true
    paved: true
    furniture: [1-2 truck walls, 1 fire centre, 2-3 chair scattered]
    text:
      - Motor homes are drawn up around a ring of lawn chairs.
      - Awnings have been roped together into a little street.
      - Tomato plants grow in a row of tires.
    loot: [d4 Food, Camping Stove, d3 Water]
  guard:
    name: Pay booth
    beside: gate
    text:
      - A stool, a fan and a tiny television.
      - Ticket stubs are spiked by the hundred, none of them claimed.
      - The attendant kept a tally of something on the wall, with a grease pencil.
    loot: [Car Keys, Flashlight]
