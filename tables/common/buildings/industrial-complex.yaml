name: Industrial Complex
words:
  Refinery:
    text:
      - Silver towers and a tangle of pipe stand under a flare stack that has gone out.
      - White tanks squat in rows. One has burst and burned, and slumped like a cake.
      - The air tastes of sulfur, and every puddle shines.
    rooms:
      plant:
        name: Cracking unit
        outdoors: true
        paved: true
        furniture: [2-3 tank scattered, 3-4 pump scattered, 2 machine walls]
        text:
          - Pipes run overhead, underfoot and on every side, and tick as they warm.
          - Ladders spiral up steel columns, into the wind.
          - Valve wheels have been chained shut and tagged DO NOT, EVER.
        loot: [2d6 Fuel, Pipe Wrench (d6)]
        hazard:
          - Sour gas, pooled in the low places
      tanks: {count: 2}
layout: compound
text:
  - Sheds, stacks and conveyors sprawl behind a mile of fence.
  - Nothing grows for a hundred yards downwind of the chimneys.
  - A board at the gate lists a dozen firms, and what to do if the siren sounds.
passage: {like: path, paved: true}
rooms:
  gate: {paved: true}
  guard: {beside: gate}
  plant:
    name: Main plant
    size: vast
    furniture: [machine rows, 2 tank back]
    text:
      - A furnace the size of a house has set solid with its last load.
      - Conveyors cross overhead, and sift gray dust on everything.
      - Catwalks hang in the gloom above a row of vats.
    loot: [Mechanical Tools, Gas Mask, Sledgehammer (d8)]
    hazard:
      - A vat whose crust looks like floor
  tanks:
    name: Tank farm
    size: huge
    outdoors: true
    paved: true
    furniture: [tank grid]
    text:
      - Round tanks stand inside earth banks, streaked with rust.
      - A tank booms softly as the sun moves off it.
      - Someone has tapped a tank with a hand drill, and plugged it with a stick.
    loot: [2d6 Fuel, d6 Fuel]
    hazard:
      - Fumes that one gunshot would ignite
  trucks:
    name: Truck park
    size: huge
    outdoors: true
    paved: true
    furniture: [2-3 truck rows, 2 pump walls]
    text:
      - Tankers wait in line, with their hoses coupled.
      - A cab has its curtains drawn, and a row of bottles beneath it.
      - The weighbridge rocks underfoot with a clang.
    loot: [d6 Fuel, Road Map]
  control: {}
  workshop: {}
  lockers: {}
