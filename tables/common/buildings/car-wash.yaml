name: Car Wash
layout: hall
text:
  - A smiling cartoon bubble points the way in.
  - Faded pennants snap over a row of coin vacuums.
  - "The price list has a new line at the bottom: DECONTAMINATION, FREE."
rooms:
  floor:
    name: Wash tunnel
    size: huge
    windows: false
    furniture: [1 car centre, 4-6 machine walls]
    text:
      - Great blue brushes crowd in on either side, and rubber strips hang to the floor.
      - A car is stopped halfway through, under a shell of dried foam.
      - Clothes are heaped at one end. It was people who were sent through last.
    loot: [Length of Hose, Towels]
    hazard:
      - A conveyor slot that will break an ankle
  pumps:
    name: Pump room
    size: medium
    windows: false
    furniture: [2 tank back, 2 pump walls]
    text:
      - Plastic tanks rise to the ceiling, with a shadow partway up each.
      - Pink and green soap has leaked into one bright puddle.
      - Hoses run everywhere, labeled PRE, WAX and RINSE.
    secret:
      - The rinse tank is filtered water, and safe to drink.
    loot: [2d6 Water]
  snacks: {name: Waiting room}
  office: {count: 0-1}
  toilet: {}
  parking:
    name: Forecourt
    size: large
    furniture: [1-3 car rows]
