name: Abandoned Camp
words:
  Camp: {}
layout: compound
text:
  - Scraps of bright nylon show between the trees.
  - A bedsheet on a pole says FAMILIES ONLY. No smoke rises behind it.
  - Cars have been parked in a ring, with tents inside it.
passage: {like: path}
rooms:
  track: {name: Way in}
  camp: {name: Tents, count: 2}
  cook:
    name: Cook's corner
    size: medium
    outdoors: true
    furniture: [1 fire centre, 1 table walls, 2 barrel walls]
    text:
      - Tin plates are set out on a door laid over trestles.
      - A duty list is nailed up. The same name has the last night's watch twice.
      - A food bag hangs from a high rope, out of reach of animals.
    loot: [d6 Food, d4 Water, Camping Stove]
  sick:
    name: Sick tent
    size: medium
    outdoors: true
    furniture: [1 tent centre]
    text:
      - One tent stands well apart, inside a ring of tape.
      - The flap was sewn shut from outside, and has been torn open.
      - Bowls were pushed toward this tent with a long stick.
    loot: [Bandages, Painkillers]
  ditch: {name: Latrine}
