name: Pharmacy
words:
  Drugstore: {}
layout: hall
text:
  - A green cross hangs dark over the sidewalk. The shutter has been pried up at one corner.
  - A sign on the glass says NO ANTIBIOTICS, NO MASKS, PLEASE DO NOT ASK.
  - Numbers are chalked along the sidewalk, where people stood in line.
rooms:
  floor:
    name: Shop floor
    size: huge
    furniture: [1 counter back, shelf aisles, 1 seats walls]
    text:
      - The cold and flu aisle is stripped to the metal. The sun cream has not been touched.
      - Shampoo has been trodden over the floor. At the back, a sign says WAIT HERE FOR PRESCRIPTIONS.
      - Reading glasses stare from their rack. Empty pill boxes lie between the shelves like fallen leaves.
    secret:
      - Stock has rolled under the bottom shelves, where no looter stooped.
    loot: [Bandages, Antiseptic, Vitamins, d3 Water, Baby Formula]
    hazard:
      - A security gate with its own battery, which shrieks at whoever passes
  dispensary: {beside: floor}
  consult:
    name: Consulting room
    size: tiny
    dead_end: true
    windows: false
    furniture: [1 desk walls, 1 chair walls]
    text:
      - A blood pressure cuff lies on the desk, cut through.
      - A poster about flu shots has been amended by hand, several times.
      - The sharps bin is full, and so is the carton that took over from it.
    loot: [Syringes, First Aid Kit, Thermometer]
  store:
    name: Stockroom
    size: medium
    exit: true
    loot: [Bandages, Antiseptic, d4 Water, Protein Shakes, Toilet Paper]
  staff: {count: 0-1}
  toilet: {}
