name: Dam
layout: span
text:
  - A curved wall of concrete fills the valley. You feel the water before you hear it.
  - The lake is up to the very top, and a raft of debris presses on the wall.
  - Dead power lines climb away from a building at the foot of the dam.
passage: {like: path, paved: true}
rooms:
  gate: {name: Access road, paved: true}
  crest:
    name: Crest
    size: huge
    outdoors: true
    paved: true
    furniture: [2 barrier walls, 0-1 truck centre]
    text:
      - Still water lies on one hand, and on the other a drop that pulls at you.
      - Fishing lines are tied all along the rail.
      - A crack crosses the roadway. Someone has been marking its width, with dates.
    loot: [Fishing Pole, d6 Water]
  spill:
    name: Spillway
    size: large
    outdoors: true
    paved: true
    furniture: [2 machine walls]
    text:
      - Water thunders under the grating, and you must shout to be heard.
      - Trees, boats and swollen shapes have jammed against the gates.
      - Spray has greened the walkway and its great hand wheels.
    secret:
      - Two people at the wheels could open the gates, and flood the valley road.
    hazard:
      - A slimy walkway with a missing rail
  landing:
    name: Boat landing
    size: large
    outdoors: true
    furniture: [1-2 boat walls, 1 crate scattered]
    text:
      - A work boat is drawn up, half full of rain.
      - Life jackets lie on the slip in a range of sizes.
      - Water jugs stand in line, each with a family's name.
    loot: [Small Boat, Net, 2d6 Water]
  turbines:
    name: Turbine hall
    size: huge
    windows: false
    beside: spill
    furniture: [machine rows]
    text:
      - Generators stand in a row, each as big as a room. The floor trembles.
      - The walls sweat, and one shaft is still slowly turning.
      - Someone kept the brass polished, long after the lights went.
    loot: [Mechanical Tools, Electrician's Tools]
    hazard:
      - A cable that is still live
  control: {behind: turbines}
