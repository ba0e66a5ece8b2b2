name: Hobby Shop
layout: hall
text:
  - A painted dragon curls around the door, peeling at the wings.
  - Model planes hang in the window, nose down.
  - A poster announces a tournament for a Saturday that never came.
rooms:
  floor:
    name: Shop floor
    size: huge
    furniture: [1 counter facing, shelf aisles]
    text:
      - Boxed kits are stacked to the ceiling. Nobody thought to loot this place.
      - A model railway runs through a tiny town where everything is fine.
      - Dice have spilled across the floor by the hundred. Kites hang overhead.
    secret:
      - A radio-controlled car behind the counter still runs, and makes a great deal of noise.
    loot: [Glue, Batteries, Comic Book, Baseball Cards, Craft Knife (d4)]
    hazard:
      - Dice and marbles underfoot
  games:
    name: Games room
    size: medium
    furniture: [2-3 table grid, 1 shelf walls]
    text:
      - Two painted armies face each other across a table, in the middle of a turn.
      - Someone has modeled this street on a tabletop, and marked a way out in red thread.
      - Character sheets lie around a table. The last note on one is "Mom called".
    loot: [Toy, d2 Food, Sword]
  workshop:
    name: Paint room
    size: small
    text:
      - Tiny brushes stand in a jar, under a magnifying lamp.
      - Little pots are ranked by color. A half-painted figure waits on a cork.
      - Foam armor hangs on the wall. One piece has been redone in sheet metal.
  store: {}
  toilet: {}
