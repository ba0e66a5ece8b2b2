name: Wall
layout: span
text:
  - Concrete slabs run from one horizon to the other, each with a number.
  - A wall of shipping containers and crushed cars blocks the way.
  - Floodlights stand along a gray barrier. Its foot is heaped with what they shone on.
passage: {like: path}
rooms:
  strip:
    name: Cleared strip
    size: huge
    outdoors: true
    furniture: [3-4 rubble scattered, 2 barrier scattered]
    text:
      - Everything has been bulldozed flat for a hundred yards. Range markers stand in the rubble.
      - Homemade ladders lie about, all too short.
      - Suitcases dot the open ground, each pointing at the wall.
    loot: [Backpack, Rope]
    hazard:
      - A mine, half uncovered by the rain
  foot:
    name: Foot of the wall
    size: large
    outdoors: true
    furniture: [barrier back]
    text:
      - Names and pleas are painted as high as an arm can reach.
      - The concrete is polished at shoulder height, by pressing.
      - A hole was begun under the wall, with a saucepan.
  breach:
    name: Breach
    size: large
    outdoors: true
    furniture: [rubble scattered, 1 truck walls]
    text:
      - One slab lies flat, and the ground beyond is trodden hard as a road.
      - A truck was driven through here, and plugs half the hole.
      - Steel bars curl outward from the gap.
  behind:
    like: camp
    name: Behind the wall
    loot: [2d4 Bullets, d3 Food]
  guard: {beside: behind}
