format: 1
campaign:
  header: {game: jaundice, seed: 11, next_id: 10}
  clock: {seconds: 115200, weather: Rain}
  party:
    values: {food: 9}
    trail:
    - [6, 3]
  fight: {}
  roster: [1, 2, 3, 4, 7, 8]
  creatures:
    '1':
      id: 1
      name: Marta Keel
      kind: Character
      side: party
      row: 1
      values: {strength: 1, agility: 3, stamina: 2, spirit: 3, intelligence: 1, wounds: 0,
        lost_wounds: 0, modifier: 0, food: 1}
      counters: {'rank: Firearms, Handguns.': 3, 'rank: Leadership.': 2, 'rank: Stealth.': 1,
        'progress: Stealth.': 3, rolled: 1}
      conditions:
      - {name: Rested}
      portrait: d8396812b80fbeacb92cd54e8e9689f8e7708c1ed75e4a6912fbd55f2bc19d15
    '2':
      id: 2
      name: Owen Pryce
      kind: Character
      side: party
      row: 2
      values: {strength: 3, agility: 1, stamina: 3, spirit: 1, intelligence: 2, wounds: 2,
        lost_wounds: 0, modifier: 0, food: 0}
      counters: {'rank: Melee, Blunt.': 2, 'rank: Repair, Automotive.': 3, 'progress: strength.': 4}
      conditions:
      - {name: Infected, until: 316800}
      note: Hides the bite from the others.
    '3':
      id: 3
      name: Suri Adler
      kind: Character
      side: party
      row: 3
      values: {strength: 1, agility: 2, stamina: 2, spirit: 1, intelligence: 4, wounds: 2,
        lost_wounds: 0, modifier: 0, food: 2, essence: 9}
      counters: {'rank: Medicine, Wound Care.': 3, 'rank: Survival, Urban.': 2, essence_lost: 1}
      conditions:
      - {name: Limping}
    '4':
      id: 4
      name: Dex
      kind: Follower
      side: party
      row: 4
      values: {strength: 1, agility: 1, stamina: 1, spirit: 1, intelligence: 1, wounds: 0,
        lost_wounds: 0, modifier: 0, food: 0, rating: 2}
      counters: {leader: 1}
    '7':
      id: 7
      name: Ines Vale
      kind: Character
      side: party
      row: 7
      values: {strength: 2, agility: 2, stamina: 2, spirit: 2, intelligence: 2, wounds: 0,
        lost_wounds: 0, modifier: 0, food: 0}
      hidden: true
    '8':
      id: 8
      name: Pip
      kind: Follower
      side: party
      row: 8
      values: {strength: 1, agility: 1, stamina: 1, spirit: 1, intelligence: 1, wounds: 0,
        lost_wounds: 0, modifier: 0, food: 0, rating: 1}
      counters: {leader: 1}
  map:
    columns: 7
    rows: 5
    backdrop: {picture: f98cc3326ddf65f2de98e3450f226f6a2563e284e6a0ba8b62f0e4537628ec00,
      left: 0.5, top: 0, width: 11.0, height: 7.333333333333333}
  notes:
    '6': {title: Rain, text: Rain hides footsteps.}
  screen:
    handout: {picture: e5f3fe75c18eaac247b3eeab7e5917365085ba83be8a328e496d90ad4d8a46ed,
      sent: 115200}
hexes:
  '0101': {terrain: forest, fog: seen}
  '0102': {terrain: forest, fog: seen}
  '0103': {terrain: forest, fog: seen}
  '0104': {terrain: water, fog: seen}
  '0105': {terrain: water, fog: seen}
  '0201': {terrain: forest, fog: seen}
  '0202': {terrain: city, fog: seen, label: Brighton, note: 'Conservative and churchgoing,
      beside woods with a bad name'}
  '0203': {terrain: city, fog: seen, label: Edgarton, note: 'The oldest quarter, run
      down and hard policed'}
  '0204': {terrain: swamp, fog: seen}
  '0205': {terrain: water, fog: seen}
  '0301': {terrain: forest, fog: seen}
  '0302': {terrain: city, fog: seen, label: Barnes University, note: A liberal arts
      campus among cafes and bookshops}
  '0303': {terrain: city, fog: seen}
  '0304': {fog: seen, label: River Checkpoint, marker: fort, note: 'Soldiers who let
      nothing cross the water, living or dead'}
  '0305': {terrain: water, fog: seen}
  '0401': {fog: seen, label: Staging Post, marker: fort, note: Soldiers who hold the
      interstate shut}
  '0402': {terrain: town, fog: seen}
  '0403': {terrain: city, fog: visited, label: Downtown, note: 'Offices, smart shops
      and streets jammed with cars'}
  '0404': {terrain: city, fog: seen}
  '0405': {terrain: water, fog: seen}
  '0501': {fog: seen}
  '0502': {terrain: city, fog: seen, label: Whitewood, note: 'Once Irish, now Middle
      Eastern: mosques, halal shops and the odd pub'}
  '0503': {terrain: city, fog: seen}
  '0504': {terrain: city, fog: seen, label: Bellbank, note: 'Parks, trees and a lighthouse
      for the tourists'}
  '0505': {terrain: water, fog: seen}
  '0601': {fog: seen}
  '0602': {fog: seen}
  '0603': {terrain: city, fog: visited, label: Ochreville, note: 'Overlooked and elderly:
      flats, hospices and medical suppliers'}
  '0604': {terrain: forest, fog: seen}
  '0605': {terrain: water, fog: seen}
  '0701': {terrain: farmland, fog: seen}
  '0702': {fog: seen, label: Rally Point, marker: fort, note: 'Soldiers at a barricade,
      promised a way out'}
  '0703': {fog: seen}
  '0704': {fog: seen}
  '0705': {terrain: swamp, fog: seen}
log:
- seconds: 28800
  topic: rulings
  parts:
  - {who: 1}
  - {text: ' joins the party.'}
  public:
  - {who: 1}
  - {text: ' joins the party.'}
  about: 1
- seconds: 28800
  topic: rulings
  parts:
  - {who: 2}
  - {text: ' joins the party.'}
  public:
  - {who: 2}
  - {text: ' joins the party.'}
  about: 2
- seconds: 28800
  topic: rulings
  parts:
  - {who: 3}
  - {text: ' joins the party.'}
  public:
  - {who: 3}
  - {text: ' joins the party.'}
  about: 3
- seconds: 28800
  topic: rulings
  parts:
  - {who: 1}
  - {text: ': Firearms, Handguns 0 → 3.'}
  about: 1
- seconds: 28800
  topic: rulings
  parts:
  - {who: 1}
  - {text: ': Leadership 0 → 2.'}
  about: 1
- seconds: 28800
  topic: rulings
  parts:
  - {who: 1}
  - {text: ': Stealth 0 → 1.'}
  about: 1
- seconds: 28800
  topic: rulings
  parts:
  - {who: 2}
  - {text: ': Melee, Blunt 0 → 2.'}
  about: 2
- seconds: 28800
  topic: rulings
  parts:
  - {who: 2}
  - {text: ': Repair, Automotive 0 → 3.'}
  about: 2
- seconds: 28800
  topic: rulings
  parts:
  - {who: 3}
  - {text: ': Medicine, Wound Care 0 → 3.'}
  about: 3
- seconds: 28800
  topic: rulings
  parts:
  - {who: 3}
  - {text: ': Survival, Urban 0 → 2.'}
  about: 3
- seconds: 28800
  topic: travel
  parts:
  - {who: 4}
  - {text: ' follows '}
  - {who: 1}
  - {text: .}
  public:
  - {who: 4}
  - {text: ' follows '}
  - {who: 1}
  - {text: .}
  about: 4
- seconds: 28800
  topic: travel
  parts:
  - {text: 'The stash: Food 0 → 4.'}
- seconds: 28800
  topic: fight
  parts:
  - {who: 2}
  - {text: ': trains Strength'}
  - {text: ' '}
  - {face: 74}
  - {text: ': '}
  - {text: Great Success, tone: good}
  - {text: .}
  public:
  - {who: 2}
  - {text: ': trains Strength'}
  - {text: ' '}
  - {face: 74}
  - {text: ': '}
  - {text: Great Success, tone: good}
  - {text: .}
  about: 2
- seconds: 28800
  topic: fight
  parts:
  - {text: ' Progress 4 of 16.'}
  public:
  - {text: ' Progress 4 of 16.'}
  about: 2
  follows: true
- seconds: 28800
  topic: fight
  parts:
  - {who: 1}
  - {text: ': trains Stealth'}
  - {text: ' '}
  - {face: 58}
  - {text: ' + 2 for rank 1'}
  - {text: ' = 60'}
  - {text: ': '}
  - {text: Strong Success, tone: good}
  - {text: .}
  public:
  - {who: 1}
  - {text: ': trains Stealth'}
  - {text: ' '}
  - {face: 58}
  - {text: ' + 2 for rank 1'}
  - {text: ' = 60'}
  - {text: ': '}
  - {text: Strong Success, tone: good}
  - {text: .}
  about: 1
- seconds: 28800
  topic: fight
  parts:
  - {text: ' Progress 3 of 6.'}
  public:
  - {text: ' Progress 3 of 6.'}
  about: 1
  follows: true
- seconds: 28800
  topic: fight
  parts:
  - {who: 3}
  - {text: ': Survival, Urban'}
  - {text: ' '}
  - {face: 88}
  - {text: ' + 4 for rank 2'}
  - {text: ' = 92'}
  - {text: ': '}
  - {text: Great Success, tone: good}
  - {text: .}
  public:
  - {who: 3}
  - {text: ': Survival, Urban'}
  - {text: ' '}
  - {face: 88}
  - {text: ' + 4 for rank 2'}
  - {text: ' = 92'}
  - {text: ': '}
  - {text: Great Success, tone: good}
  - {text: .}
  about: 3
- seconds: 28800
  topic: fight
  parts:
  - {text: ' 4 progress.'}
  public:
  - {text: ' 4 progress.'}
  about: 3
  follows: true
- seconds: 57600
  topic: travel
  parts:
  - {text: 'Day 1, Dusk turn.', tone: strong}
  - {text: ' Zombies stir as the light fails. Some rolls suffer.'}
  public:
  - {text: 'Day 1, Dusk turn.', tone: strong}
- seconds: 57600
  topic: travel
  parts:
  - {text: 'Weather: '}
  - {text: Rain, tone: strong}
  - {text: . Easier to hide and harder to work. Zombies grow restless and look for
      cover.}
  public:
  - {text: 'Weather: '}
  - {text: Rain, tone: strong}
  - {text: . Easier to hide and harder to work. Zombies grow restless and look for
      cover.}
- seconds: 57600
  topic: travel
  parts:
  - {text: 'The party is placed in Ochreville (0603, city).'}
- seconds: 57600
  topic: fight
  parts:
  - {who: 1}
  - {text: ': Firearms, Handguns'}
  - {text: ' '}
  - {face: 61}
  - {text: ' + 6 for rank 3'}
  - {text: ' = 67'}
  - {text: ': '}
  - {text: Strong Success, tone: good}
  - {text: .}
  public:
  - {who: 1}
  - {text: ': Firearms, Handguns'}
  - {text: ' '}
  - {face: 61}
  - {text: ' + 6 for rank 3'}
  - {text: ' = 67'}
  - {text: ': '}
  - {text: Strong Success, tone: good}
  - {text: .}
  about: 1
- seconds: 57600
  topic: fight
  parts:
  - {text: ' 3 progress.'}
  public:
  - {text: ' 3 progress.'}
  about: 1
  follows: true
- seconds: 57600
  topic: travel
  parts:
  - {who: 1}
  - {text: ': follower roll (scavenge)'}
  - {text: ' '}
  - {face: 44}
  - {text: ' + 4 Leadership'}
  - {text: ' − 3 for 1 follower'}
  - {text: ' = 45'}
  - {text: ': '}
  - {text: Success, tone: good}
  - {text: .}
  public:
  - {who: 1}
  - {text: ': follower roll (scavenge)'}
  - {text: ' '}
  - {face: 44}
  - {text: ' + 4 Leadership'}
  - {text: ' − 3 for 1 follower'}
  - {text: ' = 45'}
  - {text: ': '}
  - {text: Success, tone: good}
  - {text: .}
  about: 1
- seconds: 57600
  topic: travel
  parts:
  - {text: ' 2 progress.'}
  public:
  - {text: ' 2 progress.'}
  about: 1
  follows: true
- seconds: 57600
  topic: fight
  parts:
  - {who: 2}
  - {text: ': Melee, Blunt'}
  - {text: ' '}
  - {face: 1}
  - {text: ' + 4 for rank 2'}
  - {text: ' = 5'}
  - {text: ': '}
  - {text: Critical Failure, tone: bad}
  - {text: .}
  public:
  - {who: 2}
  - {text: ': Melee, Blunt'}
  - {text: ' '}
  - {face: 1}
  - {text: ' + 4 for rank 2'}
  - {text: ' = 5'}
  - {text: ': '}
  - {text: Critical Failure, tone: bad}
  - {text: .}
  about: 2
  offers:
  - id: 5
    label: In danger? Bitten
    words: [bite, '#2']
- seconds: 57600
  topic: fight
  parts:
  - {who: 2}
  - {text: ': '}
  - {text: Stab to the shin, tone: bad}
  - {text: .}
  public:
  - {who: 2}
  - {text: ': '}
  - {text: Stab to the shin, tone: bad}
  - {text: .}
  about: 2
- seconds: 57600
  topic: fight
  parts:
  - {text: ' Wounds 0 → 0.5 of 5.'}
  public:
  - {text: ' Wounds 0 → 0.5 of 5.'}
  about: 2
  follows: true
- seconds: 57600
  topic: fight
  parts:
  - {who: 2}
  - {text: ': '}
  - {text: Bleedout, tone: bad}
  - {text: ', until Wound Care makes 2 progress.'}
  public:
  - {who: 2}
  - {text: ': '}
  - {text: Bleedout, tone: bad}
  - {text: ', until Wound Care makes 2 progress.'}
  about: 2
- seconds: 57600
  topic: fight
  parts:
  - {who: 2}
  - {text: ' is '}
  - {text: bitten, tone: bad}
  - {text: ', and turns in 9 turns.'}
  about: 2
- seconds: 57600
  topic: fight
  parts:
  - {who: 3}
  - {text: ': Fear Test'}
  - {text: ' '}
  - {face: 3}
  - {text: ' + 1 Willpower'}
  - {text: ' − 4 modifier'}
  - {text: ' = 0'}
  - {text: ' against 9 '}
  - {text: fails, tone: bad}
  - {text: .}
  public:
  - {who: 3}
  - {text: ': Fear Test'}
  - {text: ' '}
  - {face: 3}
  - {text: ' + 1 Willpower'}
  - {text: ' − 4 modifier'}
  - {text: ' = 0'}
  - {text: ' against 9 '}
  - {text: fails, tone: bad}
  - {text: .}
  about: 3
- seconds: 57600
  topic: fight
  parts:
  - {text: ' Fear Table'}
  - {text: ' '}
  - {face: 7}
  - {text: ' − 1 Willpower'}
  - {text: ' + 4 penalty'}
  - {text: ' = 10'}
  - {text: ': '}
  - {text: Shakes, tone: bad}
  - {text: . -2 on rolls for 2 rounds; costs 1 Essence.}
  public:
  - {text: ' Fear Table'}
  - {text: ' '}
  - {face: 7}
  - {text: ' − 1 Willpower'}
  - {text: ' + 4 penalty'}
  - {text: ' = 10'}
  - {text: ': '}
  - {text: Shakes, tone: bad}
  - {text: . -2 on rolls for 2 rounds; costs 1 Essence.}
  about: 3
  follows: true
- seconds: 57600
  topic: fight
  parts:
  - {text: ' Essence'}
  - {text: ' 10 → 9.'}
  public:
  - {text: ' Essence'}
  - {text: ' 10 → 9.'}
  about: 3
  follows: true
- seconds: 57600
  topic: rulings
  parts:
  - {who: 1}
  - {text: ' has a new portrait.'}
- seconds: 57600
  topic: travel
  parts:
  - {text: A picture lies under the map.}
- seconds: 57600
  topic: rulings
  parts:
  - {text: 'Note on '}
  - {who: 2}
  - {text: ': Hides the bite from the others.'}
- seconds: 57600
  topic: rulings
  parts:
  - {text: 'Ruling on Rain: Rain hides footsteps.'}
- seconds: 57600
  topic: fight
  parts:
  - {who: 3}
  - {text: ': Wound Care'}
  - {text: ' '}
  - {face: 95}
  - {text: ' + 6 for rank 3'}
  - {text: ' − 2 Shakes'}
  - {text: ' = 99'}
  - {text: ': '}
  - {text: Critical Success, tone: good}
  - {text: .}
  public:
  - {who: 3}
  - {text: ': Wound Care'}
  - {text: ' '}
  - {face: 95}
  - {text: ' + 6 for rank 3'}
  - {text: ' − 2 Shakes'}
  - {text: ' = 99'}
  - {text: ': '}
  - {text: Critical Success, tone: good}
  - {text: .}
  about: 3
- seconds: 57600
  topic: fight
  parts:
  - {text: ' Bleedout: '}
  - {who: 2}
  - {text: ' '}
  - {text: stops bleeding, tone: good}
  - {text: . Surgery may still be needed.}
  public:
  - {text: ' Bleedout: '}
  - {who: 2}
  - {text: ' '}
  - {text: stops bleeding, tone: good}
  - {text: . Surgery may still be needed.}
  about: 2
  follows: true
- seconds: 57600
  topic: travel
  parts:
  - {text: 'The stash: Food 4 → 9.'}
- seconds: 57620
  topic: travel
  parts:
  - {who: 3}
  - {text: ': Shakes wears off.'}
  public:
  - {who: 3}
  - {text: ': Shakes wears off.'}
  about: 3
- seconds: 86400
  topic: travel
  parts:
  - {who: 1}
  - {text: ' eats.'}
  public:
  - {who: 1}
  - {text: ' eats.'}
  about: 1
- seconds: 86400
  topic: travel
  parts:
  - {who: 2}
  - {text: ' eats.'}
  public:
  - {who: 2}
  - {text: ' eats.'}
  about: 2
- seconds: 86400
  topic: travel
  parts:
  - {who: 3}
  - {text: ' eats.'}
  public:
  - {who: 3}
  - {text: ' eats.'}
  about: 3
- seconds: 86400
  topic: travel
  parts:
  - {text: 'Day 2, Night turn.', tone: strong}
  - {text: ' Zombies are at their busiest and people lie low. Some rolls need a light.'}
  public:
  - {text: 'Day 2, Night turn.', tone: strong}
- seconds: 86400
  topic: travel
  parts:
  - {who: 1}
  - {text: ' sleeps through this turn.'}
  public:
  - {who: 1}
  - {text: ' sleeps through this turn.'}
  about: 1
- seconds: 86400
  topic: rulings
  parts:
  - {who: 7}
  - {text: ' joins the party.'}
  public:
  - {who: 7}
  - {text: ' joins the party.'}
  about: 7
- seconds: 86400
  topic: rulings
  parts:
  - {who: 7}
  - {text: ' is hidden from the players.'}
- seconds: 86400
  topic: travel
  parts:
  - {who: 8}
  - {text: ' follows '}
  - {who: 1}
  - {text: .}
  public:
  - {who: 8}
  - {text: ' follows '}
  - {who: 1}
  - {text: .}
  about: 8
- seconds: 86400
  topic: rulings
  parts:
  - {who: 3}
  - {text: ': Limping.'}
  about: 3
- seconds: 115200
  topic: travel
  parts:
  - {who: 1}
  - {text: ' wakes '}
  - {text: Rested, tone: good}
  - {text: .}
  public:
  - {who: 1}
  - {text: ' wakes '}
  - {text: Rested, tone: good}
  - {text: .}
  about: 1
- seconds: 115200
  topic: travel
  parts:
  - {text: 'Day 2, Day turn.', tone: strong}
  - {text: ' Zombies are at their quietest and people are about.'}
  public:
  - {text: 'Day 2, Day turn.', tone: strong}
- seconds: 115200
  topic: fight
  parts:
  - {who: 3}
  - {text: ': '}
  - {text: Stab to the shin, tone: bad}
  - {text: .}
  public:
  - {who: 3}
  - {text: ': '}
  - {text: Stab to the shin, tone: bad}
  - {text: .}
  about: 3
- seconds: 115200
  topic: fight
  parts:
  - {text: ' Wounds 0 → 0.5 of 4.'}
  public:
  - {text: ' Wounds 0 → 0.5 of 4.'}
  about: 3
  follows: true
- seconds: 115200
  topic: rulings
  parts:
  - {text: A picture is sent to the players.}
- seconds: 115200
  topic: tables
  parts:
  - {text: d100}
  - {text: ' '}
  - {face: 52}
  - {text: ' = '}
  - {text: '52', tone: strong}
  offers:
  - id: 9
    label: Show players
    words: [announce, d100 = 52]
- seconds: 115200
  topic: fight
  parts:
  - {who: 1}
  - {text: ': Stealth'}
  - {text: ' '}
  - {face: 70}
  - {text: ' + 2 for rank 1'}
  - {text: ' = 72'}
  - {text: ': '}
  - {text: Great Success, tone: good}
  - {text: .}
  public:
  - {who: 1}
  - {text: ': Stealth'}
  - {text: ' '}
  - {face: 70}
  - {text: ' + 2 for rank 1'}
  - {text: ' = 72'}
  - {text: ': '}
  - {text: Great Success, tone: good}
  - {text: .}
  about: 1
- seconds: 115200
  topic: fight
  parts:
  - {text: ' 4 progress.'}
  public:
  - {text: ' 4 progress.'}
  about: 1
  follows: true
readings:
- {seconds: 28800, who: 1, value: 16}
- {seconds: 28800, who: 2, value: 10}
- {seconds: 28800, who: 3, value: 10}
- {seconds: 28800, who: 4, value: 6}
- {seconds: 57600, who: 3, value: 9}
- {seconds: 57600, who: 3, value: 9}
- {seconds: 57600, who: 3, value: 9, event: fear}
- {seconds: 86400, who: 7, value: 12}
- {seconds: 86400, who: 8, value: 6}
pictures: {d8396812b80fbeacb92cd54e8e9689f8e7708c1ed75e4a6912fbd55f2bc19d15: iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAIAAACQkWg2AAAAyklEQVR42mM4EaVxKkbrTJzOuQS9C0kGl1KMrqSZXMswu5FlcSvH6k6ezb0CuwdFDo9KnJ6UuTyrcGM4Ga15Olb7bLzu+UT9i8mGl1ONr6abXs80v5lteTvX+m6+7f1C+4fFjo9LnZ+Wuz6vdGcgyfgXVR4MJBn/stqTgSTjX9V4MZBk/OtabwaSjH9T58NAkvFv630ZSDL+XYMfA0nGv2/0ZyDJ+A9NAQwkGf+xOZCBJOM/tQQxkGT859ZgBpKM/9IWwkCS8V/bQwG/rY2QoGlMWAAAAABJRU5ErkJggg==,
  e5f3fe75c18eaac247b3eeab7e5917365085ba83be8a328e496d90ad4d8a46ed: iVBORw0KGgoAAAANSUhEUgAAABgAAAAOCAIAAAC6mkspAAAA50lEQVR42q3OhUFCARAA0JuEbvh016e7m53oNkgFAwxSSSXUtVzi3gQPKJQcjVZgMEosVoXDqfF4DYGgJRJdi8W3UmlHLu8plQO1+l6rHen1j0bjs9k8sVhebbZ3h2Pmci08npXP9xkIbIBKzdPpRSazzGZXudw6n98UCq8I4kYiactkXYWir1LdaTRDne7BYHgymcYk+WK1vtntU6dz7nYvvd4Pv38dDG4BpRMK7QClEw7vAaUTiRwApRONfgFKJxb7BpROPH4ElE4icQKUTjJ5BpROKnUBlE46/QMonUzmF1A62ezfP8j2erjKWMucAAAAAElFTkSuQmCC,
  f98cc3326ddf65f2de98e3450f226f6a2563e284e6a0ba8b62f0e4537628ec00: iVBORw0KGgoAAAANSUhEUgAAABgAAAAQCAIAAACDRijCAAAA+klEQVR42q3OB0IBABQA0H8cI0lFy957771HhXa0lybR0KYIpSKR+7nEfyd4QEgxSRvsoS3u8A5/ZE84eiAeP5IyjuWTp8rpczUzq2Vf6rkFI//aLLy1iu/s0gen/MmtfPGqy37tW1BfDRtrUXNjFohpFnmTQ9nmUXcFtH3R2KGEnpFNnCimzlQzFxpWTsfJG3hXJsGNRVS0Se4dskeX4tmjKvk0rwFdJWR4j5jqMcvHHKB0rJ/zgNKxNeOA0rF/JQCl4/hOAkrH+bMAKB1XaxFQOu72EqB0PL/LgNLxdlYApeP7WwWUjr+7BiidQG8dUDrB/xSgdEL99AC6t9NQdHQXOwAAAABJRU5ErkJggg==}
