name: Beauty Salon
words:
  Barber Shop: {}
layout: hall
text:
  - Huge faces with perfect hair have faded to blue in the window.
  - A pink sign says WALK-INS WELCOME. Someone has added an exclamation mark.
  - The door mat is shaped like a pair of lips, and moss has taken it.
rooms:
  floor:
    name: Salon
    size: large
    furniture: [1 counter facing, 4-6 chair walls, 2 sink back]
    text:
      - Mirrors face each other down both walls, and every movement happens twenty times.
      - Hair lies in drifts around the chairs. At the end, everybody had it cut too short to grab.
      - Hood dryers lean over the chairs. A gown on the floor is still fastened at the neck.
    loot: [Scissors (d4), Straight Razor (d4), Hair Spray, Magazine]
  treatment:
    name: Treatment room
    size: small
    count: 1-2
    windows: false
    furniture: [1 bed centre, 1 cabinet walls]
    text:
      - A pot of wax has set with the spatula upright in it.
      - Smooth stones and rolled towels are laid out. It still smells of lavender.
      - The padded couch has a hole for the face, and a stain beneath the hole.
    loot: [Candles, Towels, Antiseptic]
  store:
    name: Color store
    loot: [Peroxide, Rubber Gloves, Acetone]
  laundry: {}
  toilet: {}
