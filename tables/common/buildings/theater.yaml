name: Theater
words:
  Old Theater: {}
  Opera House:
    text:
      - Marble muses line the roof, above a staircase as wide as the street.
      - A green copper dome rises over banners for a season that did not open.
      - Limousines stand along the curb, sunk on their rims.
    rooms:
      rehearsal:
        name: Rehearsal room
        size: medium
        furniture: [1 piano back, chair walls]
        text:
          - Music stands are set in a half circle, all open at the same page.
          - A cello case lies on the floor, latched, and heavy.
          - The piano's wires have been cut out and taken.
        loot: [Piano Wire, Music Album]
layout: hall
text:
  - Plaster masks laugh and weep above a sagging canopy.
  - A strip pasted across the playbill says FINAL WEEK.
  - A buddleia grows out of the cornice, over a row of broken bulbs.
rooms:
  foyer:
    name: Foyer
    size: large
    furniture: [1 counter walls, 2 sofa walls]
    text:
      - Gilt is flaking from the ceiling, and glitters in the carpet.
      - Drinks for the intermission are lined up on the bar, with names on slips.
      - Signed photographs smile from every wall.
    loot: [Bottle of Wine, Binoculars]
  house:
    name: Auditorium
    size: vast
    windows: false
    exit: true
    beside: foyer
    furniture: [1 stage back, seats rows]
    text:
      - Red seats curve toward a stage set as a forest. A whisper would carry to every one.
      - The curtain has come halfway down, crookedly.
      - Empty boxes look down from both sides. Programs lie open on the seats.
    secret:
      - A trapdoor in the stage drops into a padded space that cannot be seen from above.
    loot: [Rope, Flashlight]
    hazard:
      - A chandelier that hangs by its wiring alone
      - Counterweights overhead, on rotten rope
  dressing: {count: 2}
  store:
    name: Props
    size: medium
    text:
      - Thrones, skulls and a plaster roast goose are shelved together.
      - A barrel of swords turns out to be mostly wood.
      - Masks hang in rows, and sway when the air moves.
    loot: [Rope, Clothes, Sword, Starting Pistol]
  tickets: {name: Box office}
  toilet: {}
