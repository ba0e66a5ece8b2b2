name: Mine
layout: corridor
text:
  - A rusted headframe stands over a black opening in the hill.
  - Narrow rails run out of the rock to a gray spoil heap.
  - Cold air breathes from a timbered tunnel, and an orange stream runs out of it.
passage:
  name: Tunnel
  secret:
    - A draft comes through a crack in the rock, from an older working that reaches daylight.
  windows: false
  text:
    - Timber props bow under the roof, furred with white.
    - Rails run on into the dark, with water between them.
    - A string is tied to a spike, and leads away along the floor.
    - The roof comes down until you must stoop.
    - Grit trickles from above, stops, and trickles again.
    - Arrows have been smoked on the rock with a candle.
  hazard:
    - A prop so rotten that a shoulder would break it
stairs:
  name: Shaft
  hazard:
    - A ladder whose bolts have rusted through
  windows: false
  text:
    - Iron ladders are bolted to wet rock, beside a hanging cable.
    - A dropped pebble takes a long time.
    - The cage is stuck here, and steps have been cut around it.
rooms:
  lamp:
    name: Lamp room
    size: medium
    furniture: [shelf walls, 1 counter facing]
    text:
      - Brass tags hang on a board, to show who is below. Many hooks are bare.
      - Helmets sit in their charging rack, lamps outward.
      - Children's names have been added to the shift list.
    loot: [Headlamp, Batteries, Gas Mask]
  lockers: {}
  generator: {name: Winding room}
  face:
    name: Working
    size: large
    floor: -1
    count: 2-3
    windows: false
    furniture: [rubble scattered, 0-1 machine walls]
    text:
      - A drill is still stuck in the rock face.
      - Pillars of uncut stone hold up a roof that glitters.
      - Black water fills the far end, so still that it looks like a hole.
      - Families camped here. Their chalk drawings are all of the sun.
    loot: [Pickaxe (d6), Shovel, Rope]
    hazard:
      - Dead air, which gives no warning
  powder:
    name: Powder store
    size: tiny
    floor: -1
    dead_end: true
    windows: false
    door: locked
    furniture: [2 crate walls]
    text:
      - Red boxes are stacked clear of the walls, on wooden slats.
      - Fuse hangs in coils, beneath a very large NO SMOKING.
      - The sticks in an open case are beaded with sweat.
    loot: [Blast Grenade]
    hazard:
      - Old dynamite that will not bear a knock
  refuge:
    name: Refuge
    size: small
    floor: -1
    windows: false
    furniture: [2 bench walls, 1 shelf walls]
    text:
      - A steel chamber, rated for twelve people and four days.
      - Messages to wives are written on lunch bags, and lined up on the bench.
      - The telephone's handle has been cranked until it came off.
    loot: [d6 Water, d4 Food, First Aid Kit]
