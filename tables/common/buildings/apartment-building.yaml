name: Apartment Building
words:
  Flat Building: {}
  Loft Building:
    text:
      - An old mill, with huge windows and a name in brushed steel.
      - A painted advertisement for buttons still shows on the brick.
      - Dead bamboo lines a roof terrace, high above a freight door.
    rooms:
      flat: {name: Loft, size: large, count: 1}
      upper: {name: Loft, size: large, count: 2}
      top: {name: Loft, size: large, count: 1-2}
      studio:
        name: Studio
        size: large
        furniture: [2 workbench walls, 2-3 crate scattered]
        text:
          - Canvases lean on the brick. The later ones all show the street below.
          - Welded figures stand about, roughly the size of people.
          - Egg cartons line the walls, around the dents where a drum kit stood.
        loot: [Spray Paint, Simple Tools, Music Album]
  Tenement:
    text:
      - Sooty brick, laced with fire escapes and washing lines.
      - An eviction notice on the door is half covered by a quarantine order.
      - Cardboard fills half the windows, and did so before.
    rooms:
      flat:
        size: small
        furniture: [1 bed walls, 1 stove walls, 1 chair walls]
      upper:
        size: small
        count: 3-4
        furniture: [1 bed walls, 1 stove walls, 1 chair walls]
      top:
        size: small
        count: 3-4
        furniture: [1 bed walls, 1 stove walls, 1 chair walls]
      bathroom: {name: Shared bathroom, floor: 1}
layout: corridor
text:
  - Balconies rise in rows, some with sheets hung out and lettered.
  - Every buzzer by the door has been jammed in with a matchstick.
  - Furniture lies smashed on the sidewalk, dropped from a height on something.
rooms:
  lobby:
    name: Lobby
    size: medium
    furniture: [2 locker walls, 1 bench walls, 1 plant walls]
    text:
      - The mailboxes have been pried open. The elevator is stuck a yard above the floor.
      - A list of tenants is taped up, with ticks, crosses and question marks.
      - Parcels are piled against the wall, all slit open.
    secret:
      - The list of tenants marks who had a gun, who was a nurse and who was bitten.
  flat:
    name: Apartment
    size: medium
    count: 2
    furniture: [1 double-bed back, 1 sofa walls, 1 stove walls, 1 fridge walls]
    text:
      - A cat flap has been nailed shut. Tins of cat food stand by the stove, with a spoon.
      - Moving boxes are stacked up, never unpacked.
      - An oxygen bottle stands by the bed, and its tube trails across the floor.
      - Every pan and vase has been filled with earth and planted.
    loot: [d3 Food, d3 Water, Clothes, Kitchen Knife (d4)]
  upper:
    name: Apartment
    size: medium
    count: 2-3
    floor: 1
    furniture: [1 double-bed back, 1 sofa walls, 1 stove walls, 1 shelf walls]
    text:
      - A mobile turns above the place where a crib stood.
      - Foil covers the walls, and newspaper cuttings cover the foil.
      - A wedding dress hangs in its bag from the light fitting.
      - Takeout cartons rise in towers around a games console.
      - A prayer mat is laid out, beside a packed bag.
    secret:
      - A hole behind the furniture was being cut toward the neighbors.
    loot: [d3 Food, Batteries, Bat, Novel, Painkillers]
  top:
    name: Apartment
    size: medium
    count: 2-3
    floor: 2
    furniture: [1 double-bed back, 1 table centre, 1 stove walls]
    text:
      - A pulley and basket are rigged to trade with the building opposite.
      - Birdcages hang everywhere, their doors tied open.
      - A telescope points down at the street, over a notebook of tallies.
      - A barbecue has been lit indoors, and every crack sealed with tape.
      - Rain has come through the ceiling, and ferns grow in the carpet.
    loot: [d4 Water, Binoculars, Rope, Small Handgun]
  laundry: {floor: -1}
  boiler: {floor: -1}
