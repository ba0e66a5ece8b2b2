name: Hunter's Camp
layout: compound
text:
  - Antlers are nailed to a tree, above a sign that says KEEP OUT.
  - A low cabin hides under camouflage netting.
  - Orange tape marks a trail toward a smell of old smoke.
passage: {like: path}
rooms:
  woods: {name: Trail, size: large}
  skinning:
    name: Skinning ground
    size: large
    outdoors: true
    furniture: [1 fire centre, 1 workbench walls, 1 barrel walls]
    text:
      - A pole is lashed between two posts, with hooks along it.
      - Hides are stretched on frames. Not all are easy to name.
      - A heap of bones has been picked over by foxes.
    loot: [Skinning Knife (d4), Rope, Animal Trap]
    hazard:
      - A steel trap under the leaves
  bunks:
    name: Cabin
    size: small
    furniture: [1-2 bunk walls, 1 stove walls]
    text:
      - A tally on the wall has two columns, DEER and OTHER.
      - Powder, scales and empty cases are laid out for reloading.
      - Wool shirts hang over the stove. It smells of wet dog.
    loot: [Crossbow, 2d4 Bullets, Shotgun, Boots]
  smoke:
    name: Smokehouse
    size: tiny
    dead_end: true
    windows: false
    furniture: [1 shelf walls]
    text:
      - The walls are glossy with tar, and strings hang from the roof.
      - Dark strips lie on the racks, hard as bark.
      - A sack of salt has been dragged in out of the wet.
    loot: [2d4 Food]
  blind:
    name: Blind
    size: tiny
    furniture: [1 chair walls]
    text:
      - A slit looks down a cleared lane, with distances marked on stakes.
      - A cushion and a flask wait by the loophole.
      - Sunflower husks cover the floor.
    loot: [Binoculars, d4 Bullets]
