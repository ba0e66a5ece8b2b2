name: Trash Field
words:
  Junkyard: {}
  Landfill: {}
layout: compound
text:
  - Gulls wheel over hills of refuse. Plastic flutters on every yard of the fence.
  - Thin smoke leaks from the ground in several places.
  - You smell it for a mile before you see it.
passage: {like: path}
rooms:
  gate: {}
  heap:
    name: Heap
    size: huge
    outdoors: true
    count: 2-3
    furniture: [rubble scattered, 2-3 barrel scattered]
    text:
      - The ground is springy, and made of bags.
      - Refrigerators stand about with their doors tied shut.
      - Red hospital sacks were dumped here by the truckload.
      - Tunnels have been dug into the slope, and shored with bed frames.
    loot: [Length of Pipe (d4), Clothes, Toy, 1 Food, Improvised Armor]
    hazard:
      - A fire burning hollow under the crust
      - A slope of trash, ready to slide
  scrap:
    name: Scrap cars
    size: huge
    outdoors: true
    furniture: [car scattered, 1 machine walls]
    text:
      - Cars are stacked three high, and creak.
      - A crane's magnet hangs over a cube that used to be a taxi.
      - Hubcaps have been laid in a path between the wrecks.
    loot: [d3 Fuel, Car Battery, Crowbar]
  hut:
    name: Picker's hut
    size: small
    furniture: [1 bed walls, 1 shelf walls]
    text:
      - The walls are made of doors. Everything in here has been mended.
      - Dolls' heads are arranged on a shelf by size.
      - Bottles set in the wall let in a green light.
    loot: [Working Radio, Simple Tools, d3 Food]
  office: {name: Weigh office, beside: gate}
