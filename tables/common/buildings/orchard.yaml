name: Orchard
layout: compound
text:
  - Rows of low trees run up the slope, unpruned.
  - A painted apple says PICK YOUR OWN.
  - The air is sharp with fermenting fruit, and loud with wasps.
passage: {like: path}
rooms:
  stand:
    name: Farm stand
    size: medium
    outdoors: true
    furniture: [1 counter facing, 2-3 crate scattered]
    text:
      - An honesty box stands on the counter, with an IOU in it.
      - Baskets are stacked beside a rusted scale.
      - The price per pound has been changed to ONE HOUR'S WATCH.
    loot: [d2 Food, Sack]
  rows:
    name: Fruit trees
    size: vast
    outdoors: true
    count: 2
    furniture: [tree grid]
    text:
      - Every row looks the same, and the branches hide all but legs.
      - Windfalls lie thick, and slide underfoot.
      - A ladder stands in a tree, with a picking bag at the top.
    loot: [2d4 Food]
    hazard:
      - A wasps' nest in the grass
  press:
    name: Cider house
    size: medium
    windows: false
    furniture: [1 machine centre, barrel walls]
    text:
      - The press is screwed down on a cake of brown pulp.
      - Bottles have burst in their racks, and the floor is tacky.
      - Apples are laid out on slats, each wrapped in newspaper.
    loot: [d6 Food, Keg of Cider]
  bunks: {name: Pickers' hut, size: small}
  shed: {}
