name: Embassy
layout: corridor
text:
  - An unfamiliar flag hangs behind a tall fence, on which clothes have caught.
  - Passports lie all along the railings, where they were held up and dropped.
  - A helicopter's ladder trails from the roof.
rooms:
  reception:
    name: Security lobby
    text:
      - The glass is two inches thick, and clouded with handprints.
      - A foreign president smiles over a tray of surrendered phones.
      - A notice in two languages says CITIZENS ONLY, ONE BAG EACH.
  visa:
    name: Visa hall
    size: large
    furniture: [2 counter back, seats rows]
    text:
      - Second bags are piled to the ceiling.
      - Passport photographs are scattered over the seats like confetti.
      - The last number called was 212. Tickets on the floor run past 3,000.
    loot: [Clothes, Backpack, d2 Food]
  security: {}
  galley: {}
  toilet: {}
  dining: {name: State room, size: large, floor: 1}
  office: {name: Ambassador's office, size: medium, floor: 1}
  radio:
    name: Signals room
    size: small
    floor: 1
    dead_end: true
    windows: false
    door: locked
    furniture: [1 machine back, 1 desk walls]
    text:
      - Every machine has been hit once with a sledgehammer.
      - Shredded paper fills the room to the knee.
      - The walls are lined with copper mesh. A headset lies on a half-decoded page.
    secret:
      - The last cable gives a port, a ship's name and a date that has not yet come.
    loot: [Working Radio, Batteries]
  armory: {floor: 1}
