name: Town Square
layout: compound
text:
  - Shopfronts face each other across a patch of green, under rotted bunting.
  - Every street into the square has been blocked with cars, and every block has been breached.
  - A clock on a post says ten past four.
passage: {like: path, paved: true}
rooms:
  square:
    name: Square
    size: vast
    outdoors: true
    paved: true
    furniture: [1 well centre, 3-4 bench walls, 2-4 tree walls]
    text:
      - The fountain is full of leaves, and its statue is papered with photographs.
      - A great pyre was lit here. The paving has cracked in a circle.
      - Loudspeakers are lashed to the lamp posts, all facing inward.
    loot: [d3 Water, Handful of Coins]
  market:
    name: Market stalls
    size: huge
    outdoors: true
    paved: true
    furniture: [counter rows, 2-4 crate scattered]
    text:
      - Striped canopies hang in strips over trays of black pulp.
      - Prices are chalked on slates, first in dollars and then in cans.
      - Pumpkins have seeded themselves among the stalls.
    loot: [d4 Food, Sack, Clothes]
  band:
    name: Bandstand
    size: large
    outdoors: true
    paved: true
    furniture: [1 stage centre, 3-5 chair scattered]
    text:
      - The bandstand has been sandbagged into a gun nest.
      - A tuba lies on the boards, with a nest in it.
      - A list of names is nailed up, under the heading TO REPORT AT DAWN.
    loot: [d6 Bullets]
  snacks:
    name: Cafe
    size: medium
    furniture: [1 counter facing, 2-3 round-table scattered]
    text:
      - Cups stand on the tables, each with a ring of mold.
      - The specials board offers soup, then thin soup, then hot water.
      - A newspaper on its stick advises calm.
  kiosk:
    name: Newsstand
    size: tiny
    furniture: [1 shelf walls]
    text:
      - The last edition is one sheet, printed on one side.
      - Magazines have swollen into a single block.
      - The candy rack is bare, and coins have been left for all of it.
    loot: [Magazine, City Map, Cigarettes]
  toilet: {}
