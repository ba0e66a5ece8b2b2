name: Bonfire
layout: compound
text:
  - A black circle scars the field, and ash blows from it.
  - A stack of timber stands as high as a house, charred down one side.
  - A greasy smell hangs over the hill, and the leaves nearby are brown.
passage: {like: path}
rooms:
  track: {name: Cart track}
  pyre:
    name: Pyre
    size: huge
    outdoors: true
    furniture: [1 fire centre, 3-5 rubble scattered]
    text:
      - The ash is knee deep, and full of buckles and zippers.
      - Pews, pallets and fence rails have burned to a black nest.
      - Drag marks come in from all sides, like spokes.
    secret:
      - It was a signal. Another heap stands ready on a hill to the north.
    loot: [Firewood, d2 Fuel]
    hazard:
      - Embers, still alive under the ash
  sorting:
    name: Sorting ground
    size: large
    outdoors: true
    furniture: [3-5 crate scattered, 1 table walls]
    text:
      - Shoes, coats and spectacles have been sorted into separate heaps.
      - A ledger lies under a stone, describing each person in one line.
      - Empty fuel cans are lined up beside a pile of rubber gloves.
    loot: [Boots, Winter Coat, d3 Fuel]
  camp: {name: Tenders' camp}
