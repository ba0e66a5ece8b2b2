name: Hedge
layout: span
text:
  - A wall of thorn, twice your height, runs across the country.
  - An old hedgerow has been woven with wire and sharpened stakes.
  - Rags hang all along a dark hedge, as if put out to dry.
passage: {like: path}
rooms:
  track: {name: Field edge}
  gap:
    name: The gap
    size: medium
    outdoors: true
    furniture: [bush walls]
    text:
      - A tunnel has been cut through the thorn, at crawling height.
      - A bedstead has been wired across the only opening.
      - Something pushed through here, and left a good deal of itself behind.
    hazard:
      - Thorns as long as nails, and filthy
  lane:
    name: Sunken lane
    size: large
    outdoors: true
    furniture: [bush walls, 1 tree walls]
    text:
      - Branches meet overhead, and the light is green.
      - Blackberries hang thick, picked only as high as a child can reach.
      - Snares are set in every rabbit run.
    secret:
      - A hollow in the roots is dry, hidden, and big enough for three.
    loot: [d4 Food, Animal Trap]
  ditch: {}
