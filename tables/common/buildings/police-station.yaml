name: Police Station
layout: corridor
text:
  - Patrol cars are drawn up in a half circle around the door, all burned.
  - A blue lamp hangs over steps that are bright with spent brass.
  - A sheet on the door says WE CAN NO LONGER RESPOND TO CALLS.
rooms:
  reception:
    name: Front desk
    text:
      - Missing person forms have overflowed the tray, the counter and the floor.
      - A riot shield lies before the counter, cracked across.
      - The wanted posters have been papered over with snapshots.
  squad:
    name: Squad room
    size: large
    exit: true
    furniture: [desk rows, 2 cabinet walls]
    text:
      - A street map is shaded in, block by block, up to this one.
      - Badges have been left in a neat row on one desk.
      - Coffee cups and shell boxes cover the desks.
    loot: [d6 Bullets, Manacles, Flashlight, Walkie-Talkie]
  interview:
    name: Interview room
    size: small
    windows: false
    dead_end: true
    furniture: [1 table centre]
    text:
      - A steel table is bolted down, facing a long mirror.
      - A statement lies unsigned. It begins "He was already dead when he".
      - The mirror is cracked from the other side.
  cell: {count: 2-3}
  armory: {}
  store:
    name: Evidence
    door: locked
    loot: [Stash of Drugs, Machete, Small Handgun, Crowbar]
  lockers:
    loot: [Riot Armor, Riot Shield, Boots, Baton (d4)]
  office: {name: Captain's office}
  toilet: {}
