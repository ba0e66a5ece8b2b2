name: Slaughter House
words:
  Slaughterhouse: {}
layout: hall
text:
  - A blank building with a smiling pig on the side. Crows line the roof.
  - Cattle trucks stand at a ramp, and the smell has outlasted everything.
  - A fenced chute curves in through the wall, so that nothing in it can see ahead.
rooms:
  floor:
    name: Killing floor
    size: huge
    windows: false
    furniture: [2 cage back, 3-4 workbench rows]
    text:
      - Hooks hang from a rail that winds across the ceiling.
      - The floor slopes to a drain, and is black all the way.
      - The stunning pen has been refitted, for something taller and narrower.
    loot: [Bolt Gun (d6), Meat Hook (d4), Length of Chain (d4)]
    hazard:
      - A blood pit under a rusted grating
  cutting:
    name: Cutting room
    size: large
    windows: false
    furniture: [workbench rows, 1 machine walls]
    text:
      - White boards are scored by years of knives.
      - Chain-mail gloves hang in a row, as though waving.
      - A band saw has stopped partway through a bone.
    loot: [Cleaver (d6), Improvised Armor, Whetstone]
  freezer: {size: small, count: 1-2}
  lockers: {}
  office: {}
  toilet: {}
  pens:
    name: Stock pens
    size: huge
    outdoors: true
    paved: true
    furniture: [cage grid]
    text:
      - Steel pens are floored with hides and ribs.
      - The rails are bent outward, and polished by pushing.
      - Ear tags lie in the dung like yellow petals.
    loot: [Rope, Cattle Prod (d4)]
