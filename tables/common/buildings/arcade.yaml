name: Arcade
layout: hall
text:
  - A front of dead bulbs spells out FUN, more or less.
  - Spaceships are airbrushed across blacked-out windows.
  - A claw machine has been dragged into the street and broken open.
rooms:
  floor:
    name: Games floor
    size: vast
    windows: false
    furniture: [machine aisles, 1 counter facing]
    text:
      - Cabinets stand in dark rows, each taller than a person. The carpet is printed with planets.
      - Plastic guns hang by their cords before a painted wall of zombies.
      - Prize tickets lie in long, tangled drifts that hiss around your ankles.
    secret:
      - One machine has a backup battery, and plays its tune at full volume if it is bumped.
    loot: [Bag of Tokens, Batteries, Mallet (d4)]
  prizes:
    name: Prize room
    size: small
    furniture: [shelf walls]
    text:
      - Giant plush bears hang by their necks from the ceiling.
      - The candy has gone. The rubber spiders are all still here.
      - A bicycle-shaped gap in the dust is marked 50,000 TICKETS.
    loot: [Toy, Glow Sticks, Walkie-Talkie]
  snacks: {}
  workshop:
    name: Repair room
    size: small
    text:
      - A pinball machine lies open, trailing colored wires.
      - Circuit boards are stacked like plates beside a cold soldering iron.
      - Someone has been building a radio out of a racing game.
  office: {}
  toilet: {}
