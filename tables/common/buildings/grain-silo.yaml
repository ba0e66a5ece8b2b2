name: Grain Silo
layout: compound
text:
  - Concrete cylinders tower over the plain, with a co-op's name fading on them.
  - A cloud of sparrows rises from the silos, and settles again.
  - Spilled grain has sprouted in a bright ring around the towers.
passage: {like: path}
rooms:
  scale:
    name: Truck scale
    size: huge
    outdoors: true
    paved: true
    furniture: [1 truck centre, 2 tank walls]
    text:
      - A grain truck stands under the chute, overflowing with green shoots.
      - The ground is riddled with rat holes.
      - Empty sacks and wheelbarrows show that people came from far off.
    loot: [Sack, d4 Food]
  silo:
    name: Silo
    size: large
    count: 2
    windows: false
    furniture: [1 machine walls]
    text:
      - Grain slopes up into the dark, and whispers as it shifts.
      - It is empty, and a footstep rings for ten seconds.
      - A shaft of light falls from the roof, solid with dust.
    secret:
      - Under the moldy crust, the grain is sound.
    loot: [3d6 Food]
    hazard:
      - Crusted grain over a hollow, which swallows whoever walks on it
      - Grain dust that a spark would explode
  workshop:
    name: Elevator house
    text:
      - A belt of steel buckets climbs through the roof.
      - Dust lies on every ledge, as thick as a mattress.
      - A hand mill has been bolted to the bench, and much used.
  office: {name: Co-op office, beside: scale}
  shed: {}
