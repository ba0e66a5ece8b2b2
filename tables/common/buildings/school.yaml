name: School
words:
  Neglected School: {}
layout: corridor
text:
  - A yellow bus is parked across the doors. The sign says CLOSED UNTIL FURTHER NOT.
  - Saplings have split the playground, and the roof sags like a wet book.
  - EVACUATION POINT C is stenciled over a mural of a rainbow.
rooms:
  lobby:
    name: Entrance hall
    size: medium
    furniture: [2 locker walls, 1 bench walls, 1 cabinet walls]
    text:
      - The trophy case is smashed, and the heavier trophies are missing.
      - Parents' notes cover the wall, each saying where to come.
      - A paper banner for the spring dance has come down at one end.
  classroom: {count: 3-4}
  gym:
    name: Gym
    size: huge
    exit: true
    furniture: [bed rows, 2 bench walls]
    text:
      - Cots stand in rows across the basketball court.
      - Climbing ropes hang from the roof, and a hammock is slung at the top of them.
      - The floor has buckled into waves. The scoreboard was used to count something else.
    loot: [Bat, Rope, Blanket, d4 Water]
  canteen: {}
  office: {name: Principal's office}
  staff: {}
  toilet: {}
  boiler: {count: 0-1}
