name: Office Building
words:
  Skyscraper:
    text:
      - The tower goes up until it hurts to look. Above the fifth story, it is burned hollow.
      - Fallen glass lies in banks around the foot of the tower. Only the lowest floors look sound.
      - A window cleaners' cradle swings far overhead. The floors below it have collapsed on one another.
    rooms:
      trading:
        name: Trading floor
        size: huge
        floor: 2
        furniture: [desk rows]
        text:
          - Each desk has six dead screens. The last prices are on a whiteboard, all falling.
          - Phones dangle by their cords in long rows.
          - The wind comes straight through, and has piled the paper at one end.
        loot: [Batteries, Stash of Drugs]
        hazard:
          - A missing pane, from floor to ceiling
      board: {like: meeting, name: Boardroom, size: large, floor: 3}
      exec: {like: office, name: Corner office, size: medium, floor: 3}
layout: corridor
text:
  - A block of tinted glass, with SOS spelled across one floor in sticky notes.
  - Paper still drifts from a broken window whenever the wind rises.
  - A row of company names stands by the door, none of which says what they did.
rooms:
  reception: {name: Lobby, size: large}
  security: {}
  mail:
    name: Mail room
    size: small
    exit: true
    furniture: [shelf walls, 1 table centre]
    text:
      - Pigeonholes are stuffed with letters that nobody came down for.
      - Every parcel has been opened, and its packing thrown on the floor.
      - A carton of masks, marked URGENT, arrived and was never sent upstairs.
    loot: [Box Cutter (d4), Duct Tape, Paper]
  canteen: {}
  toilet: {}
  open:
    name: Open office
    size: huge
    floor: 1
    furniture: [desk rows, 2 plant walls]
    text:
      - Gray partitions make a maze, just too high to see over.
      - Jackets hang on the chairs. A banner says HAPPY RETIREMENT, PHIL.
      - Cubicles have been roofed with flip charts and lived in.
    loot: [d3 Food, d4 Water, Batteries]
  meeting: {floor: 1}
  office: {floor: 1, count: 1-2}
  server:
    name: Server room
    size: small
    floor: 1
    windows: false
    dead_end: true
    door: locked
    furniture: [machine walls]
    text:
      - Black racks stand silent, and smell of burned dust.
      - Cables hang in colored ropes. Every drive has been pulled.
      - Floor tiles have been lifted, over a space deep enough to lie in.
    loot: [Batteries, Car Battery, Working Laptop]
