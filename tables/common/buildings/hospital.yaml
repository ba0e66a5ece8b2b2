name: Hospital
layout: corridor
text:
  - Ambulances are jammed nose to tail up the ramp. Triage tents have collapsed on the lawn.
  - A banner over the doors says DO NOT BRING THE BITTEN HERE.
  - Refrigerated trailers stand along one wall. Their motors stopped long ago.
rooms:
  reception:
    name: Admissions
    size: large
    furniture: [1 counter facing, seats rows]
    text:
      - Colored triage tags litter the floor. Most are black.
      - Blankets and drip stands fill the gaps between the seats.
      - A board gives the waiting time as 9 HOURS. Painted lines lead off across the floor.
    loot: [Bandages, Blanket, Crutch (d4)]
  emergency:
    name: Emergency
    size: large
    exit: true
    furniture: [bed walls, 1 counter centre]
    text:
      - Gurneys stand at all angles, and the floor is a paste of gauze and wrappers.
      - Defibrillator paddles hang by their cords. Bullet holes cross the curtains.
      - Cut-off clothing lies in a heap beside each bed.
    loot: [First Aid Kit, Bandages, Saline Bags]
    hazard:
      - Oxygen cylinders, one of them hissing
  dispensary: {name: Pharmacy}
  exam: {like: infirmary, name: Exam room, count: 2, beside: emergency}
  records: {count: 0-1}
  canteen: {}
  toilet: {}
  ward: {floor: 1, count: 2-3}
  nurses: {floor: 1}
  surgery:
    name: Operating room
    size: medium
    floor: 1
    windows: false
    furniture: [1 bed centre, 2 cabinet walls, 1 machine walls]
    text:
      - The great lamp leans over an empty table. The straps are torn.
      - Instruments are laid out in order, up to the saw.
      - Flashlights are taped to the lamp, where the last operation was finished by battery.
    loot: [Scalpel (d4), Bone Saw (d6), Ether, Surgical Kit]
  morgue:
    name: Morgue
    size: medium
    floor: -1
    windows: false
    furniture: [locker walls, 1-2 bed centre]
    text:
      - Steel drawers line the walls, and their handles are tied together with cable.
      - Empty body bags lie about, unzipped or split.
      - The tags ran out, and names were written on playing cards.
    secret:
      - The pathologist's recorder still plays, and says what stops them.
    loot: [Bone Saw (d6), Rubber Gloves]
  lab: {floor: -1, windows: false}
  boiler: {floor: -1}
