name: Bridge
layout: span
text:
  - Steel girders cross the water, packed from end to end with stopped traffic.
  - Something has been hung from each lamp post along the span.
  - A sign at the approach says BRIDGE CLOSED BY ORDER. The river is loud below.
passage: {like: path, paved: true}
rooms:
  gate: {name: Near approach, paved: true}
  deck:
    name: Roadway
    size: huge
    outdoors: true
    paved: true
    count: 2
    furniture: [3-5 car scattered]
    text:
      - Cars are wedged from rail to rail, and the way on is over their roofs.
      - The wind hums in the steelwork. Shoes are set neatly along the parapet.
      - A lane has been bulldozed through the wrecks, just wide enough for one.
    loot: [d4 Fuel, Backpack, d3 Food]
  middle:
    name: Midspan
    size: huge
    outdoors: true
    paved: true
    furniture: [1 truck centre, 2 barrier scattered, 2 rubble scattered]
    text:
      - Half the deck has dropped away, and the river slides past in the gap.
      - A truck has jackknifed, and its cab hangs over the water.
      - A yellow line is painted across the road. All the bullet holes are on one side of it.
    secret:
      - Demolition charges are still wired to the pier below.
    loot: [Blast Grenade, Rope]
    hazard:
      - A slab that rocks on its last bars
  far:
    name: Far approach
    size: large
    outdoors: true
    paved: true
    furniture: [2 barrier facing, 1 car walls]
    text:
      - Sandbags face the bridge, with a dip where the gun stood.
      - The road beyond is empty. Nobody got this far.
      - A welcome sign gives the next town's population, corrected downward several times.
    loot: [d6 Bullets]
  guard: {name: Toll booth, beside: gate}
