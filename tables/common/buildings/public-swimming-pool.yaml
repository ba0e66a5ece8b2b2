name: Public Swimming Pool
layout: hall
text:
  - A tiled dolphin leaps over the entrance. The smell reaches the street.
  - A water slide comes out of the wall, loops, and goes back in.
  - A line of buckets and jugs leads up to the door.
rooms:
  reception: {}
  pool:
    name: Pool hall
    size: vast
    exit: true
    beside: reception
    furniture: [1 pool centre, bench walls]
    text:
      - The water is black and level, and the lane ropes lie across it.
      - The pool has been bailed down to the deep end. Its ladders have been sawn off.
      - Ripples of light move on the ceiling. Armbands drift in one corner.
    secret:
      - Boiled, the water is fit to drink, and there are tons of it.
    loot: [Rope, Rescue Pole (d4), d6 Water]
    hazard:
      - Tiles slick with algae, right to the edge
  lockers: {name: Changing room, count: 2}
  showers: {}
  boiler:
    name: Filter room
    size: medium
    text:
      - Fat blue pipes run in and out of a filter as big as a car.
      - The sting of chlorine catches in your throat.
      - A test kit lies open, with a row of vials going from pink to brown.
    loot: [Chlorine Tablets, Acid, Simple Tools]
    hazard:
      - Split drums of chlorine, which give off gas when wet
  infirmary: {name: First aid}
  toilet: {}
