name: Automobile Repair Shop
words:
  Auto Shop: {}
layout: hall
text:
  - Bald tires are stacked on either side of a roller door.
  - A hand-painted board offers BRAKES, MUFFLERS, and more recently ARMOR.
  - An oil stain spreads from under the door to the gutter.
rooms:
  floor:
    name: Service bays
    size: huge
    furniture: [2-3 car rows, 2 workbench walls, 2-3 barrel walls]
    text:
      - A sedan sits with its hood up and its engine hanging over it on a chain.
      - Mesh has been welded over a car's windows. The job is three quarters done.
      - Sockets are laid out on a rag in order of size, next to a pair of dropped goggles.
    secret:
      - One of the cars needs only a battery and an afternoon.
    loot: [Mechanical Tools, d4 Fuel, Crowbar, Tire Iron (d4)]
    hazard:
      - An inspection pit under a sheet of cardboard
      - A car held up by one failing jack
  store:
    name: Parts store
    size: medium
    text:
      - Belts and hoses hang in loops from the shelves.
      - Small boxes are filed by numbers that mean nothing now.
      - Batteries have leaked, and furred the shelves with white.
    loot: [Car Battery, Motor Oil, Duct Tape, Jumper Cables]
  office: {}
  toilet: {}
  wrecks:
    name: Back lot
    size: huge
    outdoors: true
    paved: true
    furniture: [3-5 car scattered, 2 barrel walls]
    text:
      - Cars without wheels sit in the nettles, each missing something different.
      - A dog's chain runs from a stake to an empty collar.
      - Rain has filled a hill of tires, and mosquitoes hang over it.
    loot: [d3 Fuel, Length of Chain (d4)]
