name: Watchtower
layout: house
text:
  - A cabin on tall legs looks out over the treetops.
  - "Something flashes at the top of the tower: glass, turning in the wind."
  - The lower walls have been sheathed in roofing tin, too smooth to climb.
passage: {like: hallway}
rooms:
  base:
    name: Tower base
    size: medium
    furniture: [2 barrel walls, 1 shelf walls]
    text:
      - A bucket hangs on a rope from a hatch far above.
      - Empty cans, dropped from overhead, have made a cone.
      - Fire rakes and beaters stand in a rack.
    loot: [Rope, Shovel, d4 Water]
  store: {size: tiny}
  quarters:
    name: Quarters
    size: small
    floor: 1
    furniture: [1 bunk walls, 1 stove walls]
    text:
      - The bunk's legs stand in glass jars, against lightning.
      - A shelf of paperbacks has been read to pieces.
      - The whole room sways a little with the wind.
    loot: [d4 Food, Novel, Blanket]
  top:
    name: Lookout
    size: small
    floor: 2
    furniture: [1 table centre]
    text:
      - The country lies open on all sides, over a round map with a brass sight.
      - A log gives each smoke that was seen, with its bearing. They grow fewer.
      - A mirror and a card of Morse code lie on the map table.
    secret:
      - The log tracks a great herd of the dead, which passes every nineteen days.
    loot: [Binoculars, Regional Map, Flare Gun, Working Radio]
