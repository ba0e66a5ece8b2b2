name: Military Base
layout: compound
text:
  - Double fences run out of sight, with a bank of bones along the outer one.
  - A sign warns that deadly force is authorized. It is full of holes.
  - Rows of identical roofs lie behind sandbag walls. The flag is upside down.
passage: {like: path, paved: true}
rooms:
  gate: {name: Main gate, paved: true}
  guard: {beside: gate}
  parade:
    name: Parade ground
    size: vast
    outdoors: true
    paved: true
    furniture: [2-4 tent walls, 2-3 crate scattered]
    text:
      - Kit bags are laid out in ranks, for an airlift that did not come.
      - Rifles' worth of brass has been swept into heaps.
      - Helmets sit on a row of stakes, with tags hung under them.
    loot: [d6 Bullets, Backpack, Boots]
    hazard:
      - A mine, half uncovered by the rain
  motor:
    name: Motor pool
    size: huge
    outdoors: true
    paved: true
    furniture: [2-3 truck rows, 2-4 barrel walls]
    text:
      - Olive trucks stand in line with their hoods up.
      - One truck has been stripped to keep the others going.
      - Camouflage netting has sagged down over the vehicles.
    loot: [2d4 Fuel, Mechanical Tools]
  bunks: {name: Barracks, size: large, count: 2}
  canteen: {name: Mess}
  armory:
    loot: [Automatic Rifle, 3d6 Bullets, Blast Grenade, Heavy Military Armor]
  meeting:
    name: Command post
    secret:
      - The last orders name a fallback position, and a call sign that it will answer.
  infirmary: {}
