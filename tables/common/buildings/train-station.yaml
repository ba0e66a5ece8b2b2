name: Train Station
layout: hall
text:
  - A brick front with a big clock, and rails rusted orange behind it.
  - A train stands half out of the station, with people's bundles still on its roof.
  - The crossing gates are down, and bindweed has tied them there.
rooms:
  floor:
    name: Booking hall
    size: huge
    furniture: [bench rows, 1 counter walls]
    text:
      - The departure board stopped in mid-flip.
      - Long oak benches are strewn with labels, the kind that were tied to children.
      - Pigeons walk about under the high roof, among dropped tickets.
    loot: [Regional Map, Backpack]
  tickets: {}
  store:
    name: Left luggage
    loot: [Clothes, Winter Coat, d3 Food, Bicycle]
  control:
    name: Signal room
    text:
      - Long levers stand in a row, all thrown the same way.
      - A diagram of the line has a magnet for each train. Two share one spot.
      - The signalman's kettle sits on a log book, open at its last page.
    secret:
      - A hand-pumped trolley is in a siding, and the line is clear for twenty miles.
    loot: [Road Flare, Oil Lamp, Crowbar]
  snacks: {}
  toilet: {}
  platform:
    name: Platform
    size: vast
    outdoors: true
    paved: true
    furniture: [1-2 bus back, 2-3 bench rows]
    text:
      - Carriages stand at the platform with their blinds down.
      - Bags are heaped along the yellow line, where people had to choose.
      - Young birches are growing between the rails.
    loot: [d3 Food, Blanket]
    hazard:
      - A crumbling edge, above the rails
