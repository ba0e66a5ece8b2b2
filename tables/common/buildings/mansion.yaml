name: Mansion
words:
  Villa:
    text:
      - White walls and red tiles show above a hedge of oleander.
      - Blue shutters are closed on every side. Lemons rot along the drive.
      - A vine has pulled the pergola down across the terrace.
    rooms:
      ballroom: {count: 0}
layout: house
text:
  - A gravel drive curves up to a porch with columns. Ivy has reached the chimneys.
  - Iron gates, stone lions, and a security firm's sign full of bullet holes.
  - Dozens of tall windows, and a curtain hanging out of one.
passage: {like: hallway}
rooms:
  foyer:
    name: Entrance hall
    size: large
    furniture: [1 round-table centre, 2 plant walls]
    text:
      - Matched luggage is lined up on the marble, labeled for a private flight.
      - Portraits climb the walls. One has been cut from its frame.
      - A tall clock has stopped, and muddy boots have been through in every direction.
  ballroom:
    name: Ballroom
    size: huge
    exit: true
    furniture: [1 piano back, 3-4 sofa walls]
    text:
      - Dust sheets cover the furniture, in shapes that are hard to be sure of.
      - Masks and champagne glasses litter the parquet.
      - A fire has been lit in the middle of the floor, and fed with gilt chairs.
    loot: [Vintage Champagne, Music Album]
  dining: {}
  galley: {}
  pantry: {behind: galley}
  reading:
    name: Study
    secret:
      - A shelf swings out from a closet that holds the owner's hunting gear.
    loot: [Shotgun, Bottle of Whiskey, Novel]
  bedroom: {size: medium, floor: 1, count: 2-3}
  bathroom: {size: small, floor: 1}
  panic:
    name: Panic room
    size: tiny
    floor: 1
    dead_end: true
    windows: false
    door: secret
    furniture: [1 bunk walls, 1 shelf walls]
    text:
      - Steel walls, a dead intercom, and a month of empty cans.
      - A monitor for each room of the house is set above the bunk.
      - Everything in here is still in its wrapping. They never reached it.
    loot: [2d4 Food, 2d4 Water, Heavy Pistol, First Aid Kit]
  cellar: {}
  terrace:
    name: Pool terrace
    size: huge
    outdoors: true
    paved: true
    furniture: [1 pool centre, 2-3 bench walls, 2 bush walls]
    text:
      - The pool is thick and green, and an inflatable swan drifts on it.
      - The pool has drained, leaving a slope of leaves at the deep end.
      - Towels are still spread out, beside glasses with little umbrellas.
