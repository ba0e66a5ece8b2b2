name: Car Dealership
layout: hall
text:
  - A deflated tube man lies across the entrance with his arms out.
  - "Prices are soaped on a wall of glass: NOTHING TO PAY UNTIL SPRING."
  - A car-sized hole has been made in the showroom front, from inside.
rooms:
  floor:
    name: Showroom
    size: vast
    furniture: [3-4 car scattered, 2-3 desk walls, 2 plant walls]
    text:
      - New cars gleam under the dust. One wears an enormous bow.
      - Shriveled balloons hang from the mirrors. Tire marks cross the polished floor.
      - The cars' seats have been tipped back and slept in, and their windows lined with brochures.
    secret:
      - The show cars hold only a cupful of fuel each.
    loot: [d2 Fuel, Road Map]
  keys:
    name: Key room
    size: tiny
    dead_end: true
    windows: false
    door: locked
    furniture: [2 cabinet walls]
    text:
      - Keys hang on numbered hooks. The trucks' hooks are all empty.
      - Someone has tipped every key into one bucket and pulled off the tags.
      - License plates are stacked on the cabinets, never issued.
    loot: [Car Keys]
  garage:
    name: Service bay
    size: large
    text:
      - A new car waits with paper mats on its floor and its battery gone.
      - A siphon hose hangs from a car's tank into an empty bucket.
      - Red tool chests have been emptied, drawer by drawer.
  office: {name: Sales office, count: 1-2}
  staff: {}
  toilet: {}
  parking:
    name: Sales lot
    size: vast
    furniture: [car rows]
