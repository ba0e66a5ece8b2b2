name: Ransacked Village
words:
  Village: {}
layout: compound
text:
  - A dozen roofs, and every door beneath them hanging open.
  - Feathers from slit mattresses have blown along the only street.
  - A gang's emblem is sprayed over the village's name.
passage: {like: path}
rooms:
  street:
    name: Street
    size: vast
    outdoors: true
    paved: true
    furniture: [1 well centre, 1-2 car scattered, 3-4 rubble scattered]
    text:
      - Drawers have been carried outside, emptied and dropped.
      - A wall is pocked at chest height, in a row.
      - A piano got as far as the middle of the road.
    secret:
      - The tire tracks all leave by the same lane, heavily laden.
    loot: [d4 Water, Clothes]
  home:
    name: Cottage
    size: medium
    count: 3-4
    furniture: [1 bed walls, 1 stove walls, 1 table centre]
    text:
      - The floorboards have been pried up, one by one.
      - Even the light bulbs were taken. A family photograph has been trodden on.
      - A cupboard has a child-sized nest of blankets at the back.
      - Rope still hangs from the arms of a chair.
      - Soot shows where someone searched up the chimney.
    secret:
      - The raiders missed a crock, buried under the hearth.
    loot: [d3 Food, Blanket, Handaxe, Candles]
  store:
    name: General store
    size: medium
    text:
      - The shelves have been swept clean with an arm.
      - The till lies in the middle of the floor, ignored.
      - A credit book lists every family in the village.
  chapel: {}
  barn: {}
