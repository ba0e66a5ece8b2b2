name: Standing Stone
words:
  Piled Rocks:
    text:
      - A heap of stones stands on the rise, too neat to be natural.
      - Small cairns lead uphill, each in sight of the last, to a big one.
      - A pole with a rag on it sticks out of a mound of rocks.
    rooms:
      stone:
        name: Cairn
        furniture: [4-7 rubble centre]
        text:
          - The lower stones are mossy, and the upper ones are not.
          - Each rock has a name scratched on it.
          - A boot sticks out from the bottom of the pile.
        secret:
          - "The pile hides an ammunition can, with a note: take one thing, leave one thing."
layout: compound
text:
  - One gray stone stands in the open, twice the height of a person.
  - A dark upright on the skyline does not move, however long you watch.
  - Paths through the grass come from all sides to a single stone.
passage: {like: path}
rooms:
  track: {name: Approach}
  stone:
    name: The stone
    size: huge
    outdoors: true
    furniture: [1 rubble centre, 2-3 bush walls]
    text:
      - Spirals are cut in the rock, under travelers' signs in chalk.
      - A chain is fixed around the stone, and the turf is worn in a circle at its full length.
      - The stone is warm on one side. Coins are pushed into every crack.
    secret:
      - The chalk signs mean clean water to the east, and bad people to the south.
    loot: [d3 Food, d4 Bullets, Length of Chain (d4)]
  hollow:
    name: Hollow
    size: medium
    outdoors: true
    furniture: [1 fire centre, 2 rubble walls]
    text:
      - Out of the wind, a ring of stones holds old ashes.
      - Bracken has been cut and heaped for a bed.
      - Rabbit bones are piled tidily on a flat rock.
    loot: [Firewood, Matches]
