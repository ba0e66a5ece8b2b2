name: Pasture
layout: compound
text:
  - Rough grass rolls away inside a wire fence.
  - White shapes lie about the field. They are ribs.
  - "A gate hangs open under a sign: BEWARE OF THE BULL."
passage: {like: path}
rooms:
  track: {name: Lane}
  field:
    name: Field
    size: vast
    outdoors: true
    count: 2
    furniture: [1-2 tree scattered, 3-5 bush scattered]
    text:
      - Thistles stand shoulder high, and their down drifts past.
      - The fence is hung with tufts of wool and strips of shirt.
      - A cowbell lies in the grass, on a collar that is still buckled.
    loot: [d2 Food, Coil of Wire]
    hazard:
      - Barbed wire, trodden into the grass
  pond:
    name: Stock pond
    size: large
    outdoors: true
    furniture: [1 pond centre, 1 pump walls]
    text:
      - A wind pump clanks over a green pond.
      - The mud is printed with hooves, paws and bare feet.
      - A salt lick has been worn into a saddle.
    loot: [d6 Water]
  barn: {name: Field shelter, size: medium}
