name: Outpost
words:
  Checkpoint: {}
  Staging Post: {}
  Rally Point: {}
  River Checkpoint: {}
layout: compound
text:
  - Sandbags and shipping containers make a square beside the road.
  - A radio mast leans over a wall of earth-filled baskets.
  - "Signs count down the distance: SLOW, STOP, SHOW YOUR ARMS."
passage: {like: path}
rooms:
  gate: {}
  guard: {beside: gate}
  pen:
    name: Holding pen
    size: large
    outdoors: true
    furniture: [2-3 cage walls, 1 bench centre]
    text:
      - Chain-link cages are marked 12 HOURS, 24 HOURS and CLEAR.
      - Numbered wristbands litter the mud.
      - Ribbons and notes are tied into the mesh.
  camp:
    name: Tent lines
    loot: [d4 Food, d4 Water, d6 Bullets]
  radio:
    name: Radio hut
    size: small
    furniture: [1 desk back, 1 crate walls]
    text:
      - A list of other posts is pinned up, each with the date that it stopped answering.
      - The handset is taped down to transmit.
      - Range cards and a pin-up share the wall.
    secret:
      - One post on the list has no date against it.
    loot: [Working Radio, Regional Map, Batteries]
  generator: {}
  armory: {size: tiny, count: 0-1}
