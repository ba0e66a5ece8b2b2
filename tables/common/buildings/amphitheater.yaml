name: Amphitheater
layout: span
text:
  - A great bowl of seats is cut into the slope, open to the sky.
  - A white concert shell rises over the trees, streaked with green.
  - Festival flags lead up to a row of turnstiles.
passage: {like: path}
rooms:
  gate: {name: Turnstiles}
  bowl:
    name: Seating
    size: vast
    outdoors: true
    paved: true
    furniture: [seats rows]
    text:
      - Stone tiers step down in half circles, with grass in every joint.
      - Picnic blankets have rotted onto the seats.
      - A cough down on the stage would be heard in the top row.
    loot: [Blanket, d2 Water]
  stage:
    name: Stage
    size: huge
    outdoors: true
    paved: true
    beside: bowl
    furniture: [1 stage facing, 2-4 crate scattered]
    text:
      - Speakers are stacked on either side, as tall as a house.
      - A trial was held here. The charges are still painted on the backdrop.
      - A lighting truss has folded across the boards.
    secret:
      - With a generator, the speakers would draw every corpse for miles.
    loot: [Extension Cord, Rope, Duct Tape]
  dressing: {beside: stage}
  tickets: {beside: gate}
  snacks: {}
  toilet: {}
