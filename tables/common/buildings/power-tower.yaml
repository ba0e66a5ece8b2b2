name: Power Tower
layout: compound
text:
  - A steel pylon strides over the fields, trailing its cables.
  - Platforms have been built high in the lattice of a pylon.
  - The wires are silent, and black with starlings.
passage: {like: path}
rooms:
  track: {name: Service track}
  legs:
    name: Under the pylon
    size: huge
    outdoors: true
    furniture: [4 rubble walls, 1-2 crate scattered]
    text:
      - Four steel legs rise and meet, and the wind sings in them.
      - A hammock hangs sixty feet up, with a weight in it.
      - Glass insulators lie shattered in the grass, beneath a dangling rope.
    secret:
      - From the first crossarm, the neighboring country can be mapped.
    loot: [Rope, Coil of Wire]
    hazard:
      - A fallen cable under tension, which whips if it is cut
  station:
    name: Substation
    size: large
    outdoors: true
    paved: true
    furniture: [machine grid]
    text:
      - Gray transformers stand in rows on the gravel.
      - A sign shows a little man being struck by lightning.
      - Someone has been stripping the copper, and left in mid-cut.
    loot: [d4 Fuel, Bolt Cutters]
  control:
    name: Relay hut
    beside: station
    loot: [Electrician's Tools, Car Battery]
