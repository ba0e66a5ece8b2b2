name: Bus Station
layout: hall
text:
  - A concrete canopy shelters a row of numbered bays.
  - A coach has mounted the curb. Its sign says NOT IN SERVICE.
  - "The timetable has been covered by a sheet: WOMEN AND CHILDREN FROM BAY 2."
rooms:
  floor:
    name: Waiting room
    size: huge
    furniture: [seats rows, 2 locker walls]
    text:
      - Plastic seats are bolted in rows, with bundles left on them to keep places.
      - A route map covers one wall, and people have written news against each town.
      - Coin lockers stand along the wall, a few still shut.
    secret:
      - The newest note on the route map says that one town has walls and a doctor.
    loot: [Backpack, Regional Map, Clothes]
  tickets: {}
  snacks: {}
  staff: {name: Drivers' room}
  store:
    name: Lost property
    loot: [Umbrella, Winter Coat, Novel, Toy]
  toilet: {}
  bays:
    name: Bus bays
    size: vast
    outdoors: true
    paved: true
    furniture: [2-3 bus rows, 2 bench walls]
    text:
      - Buses stand with their luggage doors up like wings.
      - One bus has mattresses tied over its windows.
      - Handprints cover the side of a bus, all the way along.
    loot: [2d4 Fuel, First Aid Kit]
