name: Garage Building
words:
  Parking Garage: {}
layout: hall
text:
  - Open concrete decks are stacked over the street. A car hangs from the top by its back wheels.
  - The sign at the ramp still says SPACES.
  - Tarps have been hung along the upper deck, and smoke has stained them.
rooms:
  floor:
    name: Ground deck
    size: vast
    windows: false
    furniture: [1 barrier facing, car rows]
    text:
      - Cars are jammed nose to tail, all pointing at the exit.
      - Low beams and fat pillars cut the dark into slices.
      - The pay machine has been fed a crowbar.
    loot: [d4 Fuel, Tire Iron (d4)]
    hazard:
      - A car alarm with a little life left in it
  upper:
    name: Upper deck
    size: vast
    floor: 1
    furniture: [car rows]
    text:
      - Cars have been pushed into a ring, with a fire pit inside it.
      - Hoods have been laid upside down to catch the rain.
      - Wind moans through the deck. Every windshield has a ticket.
    loot: [d4 Water, d3 Fuel, Blanket]
  lower:
    name: Lower deck
    size: huge
    floor: -1
    windows: false
    furniture: [car rows]
    text:
      - Water stands to the hubcaps, perfectly still.
      - Expensive shapes wait under fitted covers.
      - Stalactites have begun on the ceiling, and drip on the roofs.
    loot: [d6 Fuel, Golf Club (d4)]
  guard:
    name: Attendant's booth
    text:
      - A stool, a heater and a crossword, nearly done.
      - Valet keys hang on a board, each with a paper tag.
      - The cash box has been used to prop the door.
    loot: [Car Keys, Flashlight]
  store: {}
  toilet: {}
