name: Nursing Home
words:
  Hospice:
    text:
      - A quiet house among rose beds, with wind chimes on the porch.
      - Painted pebbles line the path, each with a name. The last few dozen are blank.
      - A card on the door says WE ARE STAYING WITH THEM.
    rooms:
      chapel: {name: Quiet room}
layout: corridor
text:
  - A single story, with handrails along every path and bird feeders at every window.
  - A minibus waits at the door with its wheelchair lift down.
  - A notice says that visits are suspended for the residents' safety.
rooms:
  reception: {}
  day:
    name: Day room
    size: large
    exit: true
    furniture: [1 piano walls, chair walls, 1-2 round-table centre]
    text:
      - High-backed chairs line the walls, each with its own blanket.
      - A jigsaw of a harbor lacks only the sky.
      - A board says TODAY IS TUESDAY. THE WEATHER IS FINE. THE NEXT MEAL IS LUNCH.
    loot: [Blanket, Music Album, Walking Stick (d4)]
  room:
    name: Bedroom
    size: small
    count: 4-5
    furniture: [1 bed back, 1 cabinet walls, 1 chair walls]
    text:
      - Photographs of grandchildren are labeled with their names.
      - Dentures rest in a dry glass beside the bed.
      - Medals are laid out on the blanket, freshly polished at the time.
      - The call cord has been pulled out of the ceiling.
      - "Knitting lies on the chair: a scarf, about twenty feet long."
      - A small suitcase is packed and labeled, for a son who said he would come.
    loot: [Painkillers, Blanket, Reading Glasses, 1 Food]
  nurses: {}
  dispensary: {}
  galley: {}
  bathroom: {}
  garden: {count: 0-1}
