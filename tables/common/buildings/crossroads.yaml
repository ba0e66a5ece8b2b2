name: Crossroads
layout: compound
text:
  - Two roads meet under a signpost with too many boards on it.
  - A dead traffic light swings over an empty junction.
  - Wrecks have been dragged to all four corners.
passage: {like: path}
rooms:
  cross:
    name: Junction
    size: huge
    outdoors: true
    paved: true
    furniture: [2-3 car scattered, 1 barrier scattered]
    text:
      - "Each arm of the signpost has a review: BURNED, SICK, TOLL, and a question mark."
      - Two cars met here at speed, with the whole country to themselves.
      - Messages in jars are set around the foot of the sign.
    secret:
      - The signpost has been turned, to send travelers toward an ambush.
    loot: [Regional Map, d3 Fuel]
  shelter:
    name: Bus shelter
    size: tiny
    furniture: [1 bench back]
    text:
      - A timetable promises two buses a day.
      - A row of dates is scratched in the bench, under the words WAITING FOR JO.
      - Someone has left a blanket, folded, for whoever comes next.
    loot: [Blanket, 1 Water]
  snacks: {name: Roadside stand}
  ditch: {}
  track: {name: Side road}
