name: Ruined Inn
words:
  Inn: {}
layout: house
text:
  - Half the roof has fallen in, and a birch grows through the rest.
  - The signboard hangs by one hook, too weathered to read.
  - One gable has slumped into the road, showing wallpaper to the sky.
passage: {like: hallway}
rooms:
  tap:
    name: Taproom
    size: large
    furniture: [1 counter back, 2-3 round-table scattered, 1-2 rubble scattered]
    text:
      - A beam has come down across the room. Tankards still hang from it.
      - Moss covers the bar, and rain has filled the glasses.
      - Travelers have cut their names and destinations into the tables.
    secret:
      - The newest carving is a week old, and warns against the next bridge.
    loot: [Bottle of Whiskey, Firewood, Darts]
    hazard:
      - A ceiling held up by one cracked post
  kitchen: {}
  pantry: {}
  guest:
    name: Guest room
    size: small
    floor: 1
    count: 2-3
    furniture: [1 bed walls, 1 rubble scattered]
    text:
      - The sky shows through the laths, and the quilt has sprouted.
      - Owl pellets cover the bed.
      - The floor slopes so much that everything loose has rolled to one wall.
      - One dry corner has been swept and slept in.
    loot: [Blanket, Backpack, Candles]
    hazard:
      - Floorboards as soft as cake
  cellar: {}
  yard: {}
