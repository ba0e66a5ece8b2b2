name: Religious Temple
words:
  Temple: {}
layout: compound
text:
  - Tiered roofs rise over a wall, with small bells at every corner.
  - Strings of faded flags run from a painted gateway to the trees.
  - Hundreds of pairs of shoes are set neatly outside the gate.
passage: {like: path}
rooms:
  court:
    name: Courtyard
    size: huge
    outdoors: true
    paved: true
    furniture: [1 well centre, 2 tree walls, 2 bench walls]
    text:
      - The gravel was raked into waves, and still is, in one corner.
      - A bronze bell hangs in its frame, wrapped in quilts.
      - Wooden prayer tags clack together on a rack.
    loot: [d4 Water]
  hall:
    name: Prayer hall
    size: huge
    beside: court
    furniture: [1 altar back, 2-4 plant walls]
    text:
      - A gilded figure looks down with half-closed eyes. Cushions lie in rows before it.
      - The beams are black with incense, and the smell is still sweet.
      - Bowls of rice were set out for the dead, more each day, until they reached the door.
    loot: [Candles, Incense, d2 Food]
  inner:
    name: Sanctum
    size: small
    dead_end: true
    windows: false
    behind: hall
    furniture: [1 altar back]
    text:
      - Scrolls lie in pigeonholes, wrapped in yellow silk.
      - One lamp stands on the altar, and its wick has been trimmed with care.
      - The niche is empty. Whatever stood there was carried away on poles.
    loot: [Oil Lamp, Gold Coins]
  bunks: {name: Pilgrims' house}
  kitchen: {}
  pond:
    name: Pond garden
    size: large
    outdoors: true
    furniture: [1 pond centre, 3 bush walls]
    text:
      - Fat carp rise to the surface, expecting to be fed.
      - Lily pads have closed over the water.
      - Paper boats with candle stubs have gathered at one end of the pond.
    loot: [d4 Food, Net]
