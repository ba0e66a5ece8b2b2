name: Pub
words:
  Bar:
    text:
      - A neon cocktail glass hangs dead over a steel door.
      - Motorcycles lie toppled in a row outside, like dominoes.
      - The front is painted black, with one small barred window.
layout: hall
text:
  - A painted sign creaks over the door. The hanging baskets are full of straw.
  - Empty kegs have been stacked across the front as a wall.
  - A chalkboard says END OF THE WORLD PARTY, FREE BAR.
rooms:
  floor:
    name: Barroom
    size: huge
    furniture: [1-2 counter back, 3-4 booth walls, round-table scattered]
    text:
      - Every glass in the house has been used, and left where it was emptied.
      - The floor pulls at your soles. Darts pin a photograph of the president to the board.
      - The taps are all pulled forward. Behind the bar, the tabs have been marked PAID in one hand.
    secret:
      - Regulars left messages for each other on the coasters behind the bar. One names a meeting place.
    loot: [Bottle of Whiskey, Darts, Bat, d2 Food]
    hazard:
      - Broken bottles all over the floor
  back:
    name: Back room
    size: medium
    furniture: [1 table centre, 2-3 chair walls]
    text:
      - The pool table has been used for surgery, and the felt is black.
      - A jukebox has been shot, once, in the middle.
      - The cues are gone from the rack. Whittled shavings lie beneath it.
    loot: [Pool Cue (d4), Deck of Cards, Music Album]
  galley:
    size: small
    furniture: [1 stove walls, 1 fridge walls, 1 sink walls]
    text:
      - The fryer has set solid, with a basket sunk in it.
      - A catering jar of pickled eggs has outlasted everything.
      - Plates are stacked in the sink, welded together.
  cellar:
    name: Keg cellar
    furniture: [barrel walls, 2 crate scattered]
    loot: [d6 Water, Bottle of Whiskey, Keg of Beer]
  office: {count: 0-1}
  toilet: {count: 2}
