name: Movie Theater
words:
  Cinema: {}
layout: hall
text:
  - The marquee has lost most of its letters, and someone has arranged the rest into GO HOME.
  - Posters for the summer's films have faded to blue ghosts.
  - A rope line leads to glass doors papered over from inside.
rooms:
  lobby:
    name: Lobby
    size: large
    furniture: [1 counter facing, 2 bench walls]
    text:
      - A cardboard hero, larger than life, stands just inside.
      - Popcorn is trodden into a carpet of purple swirls.
      - The show times are still up. Torn stubs lie by the usher's stand.
    loot: [Flashlight, d2 Food]
  screen:
    name: Auditorium
    size: huge
    count: 1-2
    windows: false
    exit: true
    beside: lobby
    furniture: [1 stage back, seats rows]
    text:
      - Rows of seat backs slope away into perfect darkness.
      - The screen has been slashed, and hangs open on a black space behind.
      - Coats and drinks are still in their places. The aisle is full of shoes.
    secret:
      - There is a walkway behind the screen, from which the whole room can be watched.
    loot: [Winter Coat, 1 Water, Backpack]
    hazard:
      - Steps of uneven depth, in the pitch dark
  projection: {}
  snacks: {}
  office: {}
  toilet: {count: 1-2}
