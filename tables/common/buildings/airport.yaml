name: Airport
layout: corridor
text:
  - Tail fins stand over the terminal roof. One airliner lies across the access road.
  - Abandoned cars fill the ramp to Departures, three abreast.
  - The control tower's glass is gone, and a windsock hangs from it as a flag.
rooms:
  checkin:
    name: Check-in
    size: huge
    furniture: [3 counter back, 2-4 barrier rows]
    text:
      - Suitcases fill the hall from wall to wall, in the zigzag of the line.
      - Every flight on the board says the same thing.
      - Pet carriers are stacked by the counters, with their doors opened.
    loot: [Clothes, Backpack, Novel]
  screening:
    name: Screening
    size: large
    furniture: [2 machine centre, 2 bench walls]
    text:
      - Gray trays of shoes sit on the belts.
      - A thermal camera points at a square taped on the floor. The wall behind is pocked.
      - A clear bin is full of scissors and water bottles.
    loot: [2d4 Water, Scissors (d4), Dagger]
  lounge:
    name: Departure gate
    size: huge
    count: 1-2
    exit: true
    furniture: [seats rows, 1 counter back]
    text:
      - Airline blankets have been strung between the seats as tents.
      - Outside, a plane stands with its slides out. Its windows are smeared from within.
      - Boarding passes lie everywhere, all for the same last flight.
    loot: [Blanket, d2 Food]
  duty:
    name: Duty free
    size: medium
    furniture: [shelf aisles]
    text:
      - The liquor has gone, and the perfume has been drunk too.
      - Giant chocolate boxes turn out to be display dummies.
      - Watches tick on in a locked case.
    loot: [Cigarettes, Bottle of Whiskey, d3 Food]
  dock:
    name: Baggage hall
    text:
      - Belts wind away through rubber flaps, loaded with bags.
      - "Cases have been burst open and sorted into hills: coats, shoes, cables."
      - A coffin in a freight wrapper has fallen off its cart.
  security: {}
  toilet: {}
  control:
    name: Tower
    floor: 1
    text:
      - Paper strips stand in their racks, a flight on each.
      - Binoculars lie on the console. The runway below is dotted with wrecks.
      - A list of airports is taped to the radar, all crossed out but one.
  apron:
    name: Apron
    size: vast
    outdoors: true
    paved: true
    furniture: [1-2 truck scattered, 3-5 crate scattered]
    text:
      - A wing throws its shadow over a train of baggage carts.
      - A set of boarding stairs leads up to nothing.
      - Grass has drawn a grid over the concrete.
    loot: [2d6 Fuel, Flare Gun]
