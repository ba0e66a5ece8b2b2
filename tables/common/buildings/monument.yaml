name: Monument
layout: compound
text:
  - A stone column stands on a rise, visible for miles.
  - A bronze soldier looks over the fields, with a real scarf around his neck.
  - A brown road sign points to a historic site.
passage: {like: path}
rooms:
  parking:
    name: Pull-off
    size: large
    furniture: [1-2 car rows]
  plinth:
    name: Memorial
    size: huge
    outdoors: true
    paved: true
    furniture: [1 altar centre, 2-4 bench walls]
    text:
      - The names of an old war are carved in the stone. New ones go on in paint, down to the ground.
      - The plinth has become a post office, with letters under pebbles all around it.
      - Wire wreaths lie on the steps. A plaque promises that it will never happen again.
    secret:
      - One letter is addressed to somebody whom the party has met.
    loot: [Paper, Torn Flag]
  visitor:
    name: Visitor hut
    size: small
    furniture: [1 counter facing, 1 shelf walls]
    text:
      - Leaflets explain a battle in which forty people died.
      - A case of buttons and musket balls has been broken for the bayonet.
      - The comments book has turned into a register of who passed, going where.
    loot: [Regional Map, Sword, 1 Water]
  woods: {name: Grove, size: large}
