name: Museum
layout: corridor
text:
  - A banner of a golden mask hangs between the columns, torn across the eyes.
  - Crates stand on the steps, beside a truck that was never loaded.
  - A bronze horseman points at nothing. Admission is free on Sundays.
rooms:
  reception:
    name: Great hall
    size: huge
    furniture: [1 counter facing, 1 stage centre, 2 bench walls]
    text:
      - A dinosaur stands on its platform, with pigeons along its spine.
      - A whale's skeleton has dropped from its wires and lies in pieces over the plinth.
      - The donation box is full to the slot. Audio guides hang in rows.
  arms:
    name: Arms and armor
    size: large
    furniture: [cabinet walls, 1 bench centre]
    text:
      - Suits of armor stand along the walls. One stand is empty.
      - The cases are smashed, and little cards describe what is now out there in use.
      - A tapestry shows skeletons dancing with a king.
    loot: [Halberd, Sword, Zweihander, Improvised Armor]
  gallery:
    name: Gallery
    size: large
    count: 2-3
    furniture: [2 bench centre, 3-4 cabinet walls]
    text:
      - Stuffed wolves and deer look out of painted forests with glass eyes.
      - Wax settlers sit around a wax supper. Someone has tried a bite.
      - Mold has given all the portraits the same complexion.
      - A mummy lies in its case. Someone has put a bullet in its head, to be sure.
    loot: [Flint Knife (d4), Gold Coins, Oil Lamp]
  gifts:
    name: Gift shop
    size: small
    furniture: [1 counter facing, shelf walls]
    text:
      - Postcards have spun off their rack across the floor.
      - Rubber dinosaurs fill a bin. The astronaut ice cream is gone.
      - Umbrellas printed with water lilies stand in a tub.
    loot: [Toy, Compass, 1 Food]
  workshop:
    name: Conservation
    text:
      - A painting lies half cleaned, bright on one side.
      - Potsherds are laid out in a tray of sand, beside dental picks.
      - A hand loom has been taken off display and put back to work.
  security: {}
  toilet: {}
