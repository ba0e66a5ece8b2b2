name: Brothel
layout: house
text:
  - A narrow house with a red lamp, and blinds that were always down.
  - The sign says MASSAGE. The door has a peephole and three locks.
  - Purple paint, a discreet side gate, and a camera over the bell.
passage: {like: hallway}
rooms:
  living:
    name: Parlor
    size: large
    furniture: [2-3 sofa walls, 1 counter back, 1 plant walls]
    text:
      - Red velvet and gilt mirrors look tired by daylight.
      - A chart for guard duty is written on the back of the price list.
      - A bead curtain clicks in the draft. High heels have been kicked into a corner for good.
    loot: [Bottle of Wine, Cigarettes, Candles]
  bedroom:
    name: Room
    count: 3-4
    floor: 1
    text:
      - A mirror on the ceiling shows the room upside down.
      - Satin sheets have been knotted into a rope and coiled on the bed.
      - A nursing textbook lies by the bed, thick with notes.
      - A man's suit hangs ready, with his ring in the breast pocket.
      - Colored scarves are draped over the lamps. An egg timer stands by the bed.
    secret:
      - A button behind the headboard rings a clockwork bell in the office.
    loot: [Manacles, Pepper Spray, Clothes, Antibiotics]
  bathroom: {floor: 1}
  office:
    door: locked
    secret:
      - The client book includes a man who now leads a settlement nearby.
    loot: [Small Handgun, Bundle of Cash]
  kitchen: {}
  laundry: {}
  dressing: {}
