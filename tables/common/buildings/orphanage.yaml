name: Orphanage
layout: corridor
text:
  - A stern gray house, with paper flowers stuck in the windows.
  - Swings turn on their chains behind an iron railing.
  - A banner of small handprints says 31 CHILDREN HERE.
rooms:
  reception:
    name: Front hall
    furniture: [2 bench walls, 1 cabinet walls]
    text:
      - Low pegs run along the wall, each with a picture of an animal.
      - Small boots stand in pairs, with luggage labels tied to them.
      - Group photographs go back sixty years.
  canteen:
    name: Dining hall
    text:
      - The tables are low, and the bowls have been licked clean.
      - A chart gives out the chores. Toward the end, no adult's name is on it.
      - Plastic cups are set out in rows, with a line drawn a third of the way up.
  galley: {}
  classroom: {}
  office:
    name: Matron's office
    secret:
      - The register says that a bus took the children to a summer camp, and gives the road.
  bunks:
    name: Dormitory
    size: large
    floor: 1
    count: 2
    text:
      - Blankets have been pegged between the bunks to make one great tent.
      - A soft toy is tucked into every bed.
      - A string runs from bunk to bunk, so that one tug would wake them all.
    secret:
      - The children kept a hoard behind the baseboard, and a map of their ways out.
    loot: [Toy, Comic Book, Blanket, d3 Food]
  infirmary: {floor: 1}
  bathroom: {floor: 1}
