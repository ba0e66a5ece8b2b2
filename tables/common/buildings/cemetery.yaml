name: Cemetery
words:
  Graveyard:
    text:
      - A low wall surrounds a few dozen leaning stones and one huge yew.
      - Sheep have kept the grass short between the graves.
      - There are more wooden markers outside the wall than stones within it.
    rooms:
      plots: {count: 1}
      tomb: {count: 0-1}
layout: compound
text:
  - Iron railings enclose a slope of stones and black cypress.
  - The gates have been chained, to keep something in or out.
  - A yellow digger stands among the monuments.
passage: {like: path}
rooms:
  entry:
    name: Gate
    size: medium
    outdoors: true
    furniture: [1 bench walls, 2 bush walls]
    text:
      - A board gives the opening hours, and forbids plastic flowers.
      - A hearse's tracks end here. The coffin was set down and left.
      - Watering cans hang on a rack, each on its own little chain.
  plots:
    name: Old graves
    size: huge
    outdoors: true
    count: 2
    furniture: [grave rows, 1-2 tree walls]
    text:
      - Lichen has taken the names. A stone angel has lost her hands.
      - Paving slabs have been laid on the graves, just in case.
      - The stones lean together in grass that comes to the waist.
    hazard:
      - A sunken grave that gives way underfoot
  fresh:
    name: New graves
    size: huge
    outdoors: true
    furniture: [grave rows, 1-2 rubble scattered]
    text:
      - The mounds are marked with license plates and cupboard doors.
      - The rows begin straight and get worse. The last grave is open, with a ladder in it.
      - Lime has whitened the ground, and some of the earth has been pushed up from below.
    secret:
      - One grave holds a waterproof chest and no body. Its marker reads "A. Cache".
    loot: [Shovel, Boots]
  tomb:
    name: Mausoleum
    size: small
    dead_end: true
    windows: false
    door: locked
    furniture: [2 grave walls]
    text:
      - Marble shelves hold five generations of one family.
      - It is dry and sound, and somebody has left a camping mat.
      - A small pane of blue glass colors everything.
    loot: [Candles, d4 Food, Gold Coins]
  chapel: {}
  shed: {name: Sexton's shed}
