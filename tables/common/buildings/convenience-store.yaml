name: Convenience Store
words:
  Grocery Store: {}
  Gas Station:
    rooms:
      parking: {count: 1, size: huge}
layout: hall
text:
  - The sign says OPEN 24 HOURS. Plywood says otherwise.
  - An ice chest stands by the door with its lid up, full of rain.
  - Lottery posters cover the glass, and promise that it could be you.
rooms:
  floor:
    name: Shop floor
    size: huge
    furniture: [1 counter facing, shelf aisles, 3-4 fridge back]
    text:
      - The shelves are down to air fresheners and birthday candles.
      - Milk has burst in the coolers. Scratch cards cover the floor, every one scratched.
      - A curved mirror in the corner shows the aisles, small and bent. Hot dogs lie mummified on their rollers.
    secret:
      - The clerk kept something for robbers, clipped under the counter.
    loot: [d4 Food, d4 Water, Batteries, Cigarettes, Bat]
  store:
    name: Stockroom
    size: medium
    exit: true
    loot: [2d4 Food, 2d4 Water, Toilet Paper]
  freezer: {}
  office: {}
  toilet: {}
  parking:
    name: Forecourt
    size: large
    count: 0-1
    furniture: [2 pump centre, 1-2 car rows]
