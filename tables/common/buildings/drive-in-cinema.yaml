name: Drive-in Cinema
layout: compound
text:
  - A huge blank screen stands over the fields, with panels missing.
  - "A neon arrow points in from the road: DOUBLE FEATURE."
  - Someone has painted a message across the screen, and the rain has taken all but NORTH.
passage: {like: path, paved: true}
rooms:
  gate: {paved: true}
  field:
    name: Car field
    size: vast
    outdoors: true
    paved: true
    furniture: [car rows]
    text:
      - Cars face the screen in curving rows, their windows green with moss.
      - Speaker posts stand in ranks like a cemetery's markers.
      - People lived in these cars. Washing lines run from aerial to aerial.
    loot: [d4 Fuel, Blanket, d2 Food]
  screen:
    name: Under the screen
    size: huge
    outdoors: true
    paved: true
    beside: field
    furniture: [1 stage back, 2 bench scattered]
    text:
      - Steel legs rise into a lattice that hums in the wind.
      - A seesaw and a slide stand in the screen's shadow.
      - A ladder climbs the back of the screen, with its lowest rungs cut off.
    secret:
      - From the catwalk one can see every road for five miles.
    hazard:
      - A loose panel, high up, that the wind is working free
  projection: {name: Projection hut, beside: field}
  snacks: {}
  tickets: {beside: gate}
  toilet: {}
