name: City Hall
words:
  Town Hall: {}
layout: corridor
text:
  - A domed building with a stopped clock, and its flag at half mast.
  - Trampled placards cover the steps.
  - Emergency orders are pasted on the doors, numbered 1 to 19.
rooms:
  reception:
    name: Rotunda
    size: large
    text:
      - The city's seal is set in the floor, under a drift of ration forms.
      - Past mayors line the walls. The last has been given a rope, in marker.
      - A model of the city stands under glass, with districts blacked out.
  chamber:
    name: Council chamber
    size: huge
    furniture: [1 counter back, seats rows]
    text:
      - Nameplates curve around the dais. The gavel's head has come off.
      - A vote is chalked up, five to four, on a motion called only THE BRIDGES.
      - The public seats are strewn with coats, and the microphones all point at the floor.
  records: {}
  permits:
    name: Permits office
    size: medium
    furniture: [1 counter facing, 2-3 desk rows]
    text:
      - Travel passes lie ready, stamped and blank.
      - A ticket machine has paid out its whole roll on the floor.
      - Every position has its little sign turned to CLOSED.
    loot: [Blank Travel Passes, City Map]
  toilet: {}
  office: {name: Mayor's office, size: medium, floor: 1}
  meeting: {name: Crisis room, floor: 1}
  staff: {floor: 1}
  cellar:
    name: Fallout shelter
    door: locked
    text:
      - Drums of crackers are stacked under a sign from another emergency.
      - Folding cots were set up for forty. Two were used.
      - A hand-cranked air pump stands in the corner, its handle worn bright.
    loot: [2d6 Food, 2d6 Water]
