format: 1
campaign:
  header: {game: battleground, seed: 11, next_id: 21}
  clock: {seconds: 100}
  party:
    counters: {phase: 1}
  fight:
    round: 5
    order:
    - {row: 1, group: living}
    - {row: 2, group: living}
    - {row: 5, group: living}
    - {row: 6, group: supernatural}
    - {row: 10, group: supernatural}
    - {row: 18, group: supernatural}
    - {row: 4, group: fallen}
    - {row: 17, group: fallen}
    - {row: 3, group: fallen}
    started: 60
  roster: [1, 2, 5, 6, 10, 4, 17, 18, 3]
  creatures:
    '1':
      id: 1
      name: Sgt. Hale
      kind: Soldier
      side: party
      row: 1
      values: {morale: 14}
      traits: [human]
      portrait: d8396812b80fbeacb92cd54e8e9689f8e7708c1ed75e4a6912fbd55f2bc19d15
      met: true
    '2':
      id: 2
      name: Cpl. Novak
      kind: Soldier
      side: party
      row: 2
      values: {morale: 12}
      traits: [human]
      note: Knew the miller.
      met: true
    '3':
      id: 3
      name: Pvt. Ortiz
      kind: Soldier
      side: party
      row: 3
      values: {morale: 11}
      conditions:
      - {name: Dead}
      - {name: Rising, until: 170, detail: RD}
      traits: [human]
      met: true
    '4':
      id: 4
      name: Pvt. Lund
      kind: Soldier
      side: party
      row: 4
      values: {morale: 10}
      counters: {flesh: 6, places: 4, eaten: 1}
      conditions:
      - {name: Dead}
      - {name: Rising, until: 120, detail: RD}
      traits: [human]
      met: true
    '5':
      id: 5
      name: Mule
      kind: Animal
      side: party
      row: 5
      traits: [cow, trained]
      met: true
    '6':
      id: 6
      name: RD 1
      kind: RD
      side: enemy
      row: 6
      values: {decay: 18, wounds: 4}
      met: true
    '7':
      id: 7
      name: RD 2
      kind: RD
      side: enemy
      row: 6
      values: {decay: 18, wounds: 0}
      conditions:
      - {name: Feeding, source: 4}
      met: true
    '8':
      id: 8
      name: RD 3
      kind: RD
      side: enemy
      row: 6
      values: {decay: 18, wounds: 1}
      conditions:
      - {name: Prone}
      met: true
    '9':
      id: 9
      name: RD 4
      kind: RD
      side: enemy
      row: 6
      values: {decay: 18, wounds: 0}
      alias: Wounded farmer
      met: true
    '10':
      id: 10
      name: DD 1
      kind: DD
      side: enemy
      row: 10
      values: {decay: 4, wounds: 0}
      conditions:
      - {name: Feeding, source: 17}
      met: true
    '11':
      id: 11
      name: DD 2
      kind: DD
      side: enemy
      row: 10
      values: {decay: 4, wounds: 2}
      met: true
    '12':
      id: 12
      name: DD 3
      kind: DD
      side: enemy
      row: 10
      values: {decay: 4, wounds: 0}
      conditions:
      - {name: Feeding, source: 17}
      met: true
    '13':
      id: 13
      name: DD 4
      kind: DD
      side: enemy
      row: 10
      values: {decay: 4, wounds: 8}
      conditions:
      - {name: Destroyed}
      met: true
    '14':
      id: 14
      name: DD 5
      kind: DD
      side: enemy
      row: 10
      values: {decay: 4, wounds: 0}
      met: true
    '15':
      id: 15
      name: DD 6
      kind: DD
      side: enemy
      row: 10
      values: {decay: 4, wounds: 0}
      met: true
    '17':
      id: 17
      name: Corpse 1
      kind: Soldier
      side: party
      row: 17
      values: {morale: 12}
      counters: {flesh: 5, places: 4, eaten: 1}
      conditions:
      - {name: Dead}
      - {name: Rising, until: 250, detail: RD}
      traits: [human]
      met: true
    '18':
      id: 18
      name: Lurker 1
      kind: RD
      side: enemy
      row: 18
      values: {decay: 18, wounds: 0}
      hidden: true
      met: true
    '19':
      id: 19
      name: Lurker 2
      kind: RD
      side: enemy
      row: 18
      values: {decay: 18, wounds: 0}
      hidden: true
      met: true
  map: {}
  notes:
    '16': {title: Mud, text: Mud halves a move.}
  screen:
    handout: {picture: e5f3fe75c18eaac247b3eeab7e5917365085ba83be8a328e496d90ad4d8a46ed,
      sent: 100, in_fight: true}
log:
- seconds: 60
  topic: rulings
  parts:
  - {who: 1}
  - {text: ' joins the battle.'}
  public:
  - {who: 1}
  - {text: ' joins the battle.'}
  about: 1
- seconds: 60
  topic: rulings
  parts:
  - {who: 2}
  - {text: ' joins the battle.'}
  public:
  - {who: 2}
  - {text: ' joins the battle.'}
  about: 2
- seconds: 60
  topic: rulings
  parts:
  - {who: 3}
  - {text: ' joins the battle.'}
  public:
  - {who: 3}
  - {text: ' joins the battle.'}
  about: 3
- seconds: 60
  topic: rulings
  parts:
  - {who: 4}
  - {text: ' joins the battle.'}
  public:
  - {who: 4}
  - {text: ' joins the battle.'}
  about: 4
- seconds: 60
  topic: rulings
  parts:
  - {who: 5}
  - {text: ' is on the table.'}
  public:
  - {who: 5}
  - {text: ' is on the table.'}
  about: 5
- seconds: 60
  topic: rulings
  parts:
  - {who: 6}
  - {text: ' to '}
  - {who: 9}
  - {text: ' are added.'}
- seconds: 60
  topic: rulings
  parts:
  - {who: 10}
  - {text: ' to '}
  - {who: 15}
  - {text: ' are added.'}
- seconds: 60
  topic: fight
  parts:
  - {who: 6}
  - {text: ': '}
  - {text: Killed in Action, tone: bad}
  - {text: .}
  about: 6
- seconds: 60
  topic: fight
  parts:
  - {text: ' Wounds 0 → 4.'}
  about: 6
  follows: true
- seconds: 60
  topic: fight
  parts:
  - {who: 11}
  - {text: ': '}
  - {text: Heavy Wound, tone: bad}
  - {text: .}
  about: 11
- seconds: 60
  topic: fight
  parts:
  - {text: ' Wounds 0 → 2.'}
  about: 11
  follows: true
- seconds: 60
  topic: fight
  parts:
  - {text: Turn 2., tone: strong}
- seconds: 70
  topic: fight
  parts:
  - {who: 2}
  - {text: ', to approach: Morale check'}
  - {text: ' '}
  - {face: 9}
  - {text: ' against 12 '}
  - {text: passes, tone: good}
  - {text: .}
  public:
  - {who: 2}
  - {text: ', to approach: Morale check'}
  - {text: ' '}
  - {face: 9}
  - {text: ' against 12 '}
  - {text: passes, tone: good}
  - {text: .}
  about: 2
- seconds: 70
  topic: fight
  parts:
  - {who: 4}
  - {text: ' '}
  - {face: 17}
  - {text: ' + 2 terror'}
  - {text: ' = 19'}
  - {text: ' fights '}
  - {who: 7}
  - {text: ' '}
  - {face: 6}
  - {text: ' + 2 RD'}
  - {text: ' = 8'}
  - {text: ':'}
  public:
  - {who: 4}
  - {text: ' '}
  - {face: 17}
  - {text: ' + 2 terror'}
  - {text: ' = 19'}
  - {text: ' fights '}
  - {who: 7}
  - {text: ':'}
- seconds: 70
  topic: fight
  parts:
  - {text: ' '}
  - {who: 4}
  - {text: ' is '}
  - {text: killed, tone: bad, moment: death}
  - {text: .}
  public:
  - {text: ' '}
  - {who: 4}
  - {text: ' is '}
  - {text: killed, tone: bad, moment: death}
  - {text: .}
  about: 4
  follows: true
- seconds: 70
  topic: fight
  parts:
  - {text: 'Turns until '}
  - {who: 4}
  - {text: ' rises'}
  - {text: ' '}
  - {face: 5}
  - {text: .}
- seconds: 70
  topic: fight
  parts:
  - {who: 4}
  - {text: ' has'}
  - {text: ' '}
  - {face: 12}
  - {text: ' actions of flesh, for up to'}
  - {text: ' 4 zombies.'}
- seconds: 70
  topic: fight
  parts:
  - {who: 7}
  - {text: ' feeds on '}
  - {who: 4}
  - {text: .}
  public:
  - {who: 7}
  - {text: ' feeds on '}
  - {who: 4}
  - {text: .}
  about: 7
- seconds: 70
  topic: fight
  parts:
  - {who: 1}
  - {text: ' '}
  - {face: 3}
  - {text: ' + 2 terror'}
  - {text: ' = 5'}
  - {text: ' fights '}
  - {who: 8}
  - {text: ' '}
  - {face: 14}
  - {text: ' + 2 RD'}
  - {text: ' = 16'}
  - {text: ':'}
  public:
  - {who: 1}
  - {text: ' '}
  - {face: 3}
  - {text: ' + 2 terror'}
  - {text: ' = 5'}
  - {text: ' fights '}
  - {who: 8}
  - {text: ':'}
- seconds: 70
  topic: fight
  parts:
  - {text: ' '}
  - {who: 1}
  - {text: ' '}
  - {text: wins by 11, tone: good}
  - {text: .}
  public:
  - {text: ' '}
  - {who: 1}
  - {text: ' '}
  - {text: wins by 11, tone: good}
  - {text: .}
  about: 1
  follows: true
- seconds: 70
  topic: fight
  parts:
  - {text: ' '}
  - {who: 8}
  - {text: ' is pushed 1", Prone.'}
  public:
  - {text: ' '}
  - {who: 8}
  - {text: ' is pushed 1", Prone.'}
  about: 8
  follows: true
- seconds: 70
  topic: fight
  parts:
  - {who: 9}
  - {text: ', interior door: Decay roll'}
  - {text: ' '}
  - {face: 9}
  - {text: ' − 1 helping'}
  - {text: ' = 8'}
  - {text: ' against 9'}
  - {text: ' '}
  - {text: passes, tone: good}
  - {text: .}
  public:
  - {who: 9}
  - {text: ', interior door: Decay roll'}
  - {text: ' '}
  - {face: 9}
  - {text: ' − 1 helping'}
  - {text: ' = 8'}
  - {text: ' '}
  - {text: passes, tone: good}
  - {text: .}
- seconds: 70
  topic: fight
  parts:
  - {who: 4}
  - {text: ' is fed on: flesh 12 → 10.'}
- seconds: 70
  topic: fight
  parts:
  - {text: Turn 3., tone: strong}
- seconds: 80
  topic: fight
  parts:
  - {text: Rise., tone: strong}
  - {text: ' The dead whose time has come get up.'}
- seconds: 80
  topic: fight
  parts:
  - {text: Sense., tone: strong}
  - {text: ' Find what each zombie notices. Untrained animals within 15" flee.'}
- seconds: 80
  topic: fight
  parts:
  - {text: Move., tone: strong}
  - {text: ' Those with a target chase it by the shortest way. The rest wander.'}
- seconds: 80
  topic: fight
  parts:
  - {who: 6}
  - {text: ' wanders:'}
- seconds: 80
  topic: fight
  parts:
  - {text: ' '}
  - {face: 2}
  - {text: ' inches'}
  - {text: ' toward'}
  - {text: ' '}
  - {face: 1}
  - {text: ' o''clock'}
  follows: true
- seconds: 80
  topic: fight
  parts:
  - {text: ', then'}
  - {text: ' '}
  - {face: 1}
  - {text: ' inch'}
  - {text: ' toward'}
  - {text: ' '}
  - {face: 8}
  - {text: ' o''clock'}
  follows: true
- seconds: 80
  topic: fight
  parts:
  - {text: .}
  follows: true
- seconds: 80
  topic: fight
  parts:
  - {who: 9}
  - {text: ' wanders:'}
- seconds: 80
  topic: fight
  parts:
  - {text: ' '}
  - {face: 5}
  - {text: ' inches'}
  - {text: ' toward'}
  - {text: ' '}
  - {face: 2}
  - {text: ' o''clock'}
  follows: true
- seconds: 80
  topic: fight
  parts:
  - {text: ', then'}
  - {text: ' '}
  - {face: 3}
  - {text: ' inches'}
  - {text: ' toward'}
  - {text: ' '}
  - {face: 2}
  - {text: ' o''clock'}
  follows: true
- seconds: 80
  topic: fight
  parts:
  - {text: .}
  follows: true
- seconds: 80
  topic: fight
  parts:
  - {who: 10}
  - {text: ' chases:'}
- seconds: 80
  topic: fight
  parts:
  - {text: ' '}
  - {face: 5}
  - {text: ' inches'}
  follows: true
- seconds: 80
  topic: fight
  parts:
  - {text: .}
  follows: true
- seconds: 80
  topic: fight
  parts:
  - {who: 11}
  - {text: ' chases:'}
- seconds: 80
  topic: fight
  parts:
  - {text: ' '}
  - {face: 5}
  - {text: ' inches'}
  follows: true
- seconds: 80
  topic: fight
  parts:
  - {text: .}
  follows: true
- seconds: 80
  topic: fight
  parts:
  - {who: 12}
  - {text: ' chases:'}
- seconds: 80
  topic: fight
  parts:
  - {text: ' '}
  - {face: 5}
  - {text: ' inches'}
  follows: true
- seconds: 80
  topic: fight
  parts:
  - {text: .}
  follows: true
- seconds: 80
  topic: rulings
  parts:
  - {who: 1}
  - {text: ' has a new portrait.'}
- seconds: 80
  topic: rulings
  parts:
  - {text: 'Note on '}
  - {who: 2}
  - {text: ': Knew the miller.'}
- seconds: 80
  topic: rulings
  parts:
  - {text: 'Ruling on Mud: Mud halves a move.'}
- seconds: 80
  topic: rulings
  parts:
  - {who: 17}
  - {text: ' lies on the table.'}
  public:
  - {who: 17}
  - {text: ' lies on the table.'}
  about: 17
- seconds: 80
  topic: rulings
  parts:
  - {text: 'Turns until '}
  - {who: 17}
  - {text: ' rises'}
  - {text: ' '}
  - {face: 16}
  - {text: ', after this one'}
  - {text: .}
- seconds: 80
  topic: rulings
  parts:
  - {who: 18}
  - {text: ' and '}
  - {who: 19}
  - {text: ' are added.'}
- seconds: 80
  topic: rulings
  parts:
  - {who: 9}
  - {text: ' is shown as Wounded farmer.'}
- seconds: 80
  topic: fight
  parts:
  - {who: 4}
  - {text: ' is fed on: flesh 10 → 8.'}
- seconds: 80
  topic: fight
  parts:
  - {text: Turn 4., tone: strong}
- seconds: 90
  topic: fight
  parts:
  - {who: 17}
  - {text: ' has'}
  - {text: ' '}
  - {face: 7}
  - {text: ' actions of flesh, for up to'}
  - {text: ' 4 zombies.'}
- seconds: 90
  topic: fight
  parts:
  - {who: 10}
  - {text: ' feeds on '}
  - {who: 17}
  - {text: .}
  public:
  - {who: 10}
  - {text: ' feeds on '}
  - {who: 17}
  - {text: .}
  about: 10
- seconds: 90
  topic: fight
  parts:
  - {who: 12}
  - {text: ' feeds on '}
  - {who: 17}
  - {text: .}
  public:
  - {who: 12}
  - {text: ' feeds on '}
  - {who: 17}
  - {text: .}
  about: 12
- seconds: 90
  topic: fight
  parts:
  - {who: 13}
  - {text: ': '}
  - {text: Gory Death, tone: bad}
  - {text: .}
  about: 13
- seconds: 90
  topic: fight
  parts:
  - {text: ' Wounds 0 → 8.'}
  about: 13
  follows: true
- seconds: 90
  topic: fight
  parts:
  - {text: ' It falls '}
  - {text: Prone, tone: bad}
  - {text: .}
  about: 13
  follows: true
- seconds: 90
  topic: fight
  parts:
  - {who: 13}
  - {text: ' is '}
  - {text: destroyed, tone: bad, moment: death}
  - {text: .}
  public:
  - {who: 13}
  - {text: ' is '}
  - {text: destroyed, tone: bad, moment: death}
  - {text: .}
  about: 13
- seconds: 90
  topic: fight
  parts:
  - {who: 3}
  - {text: ': Fear Test'}
  - {text: ' '}
  - {face: 9}
  - {text: ' + 2 Willpower'}
  - {text: ' − 3 modifier'}
  - {text: ' = 8'}
  - {text: ' against 9 '}
  - {text: fails, tone: bad}
  - {text: .}
  public:
  - {who: 3}
  - {text: ': Fear Test'}
  - {text: ' '}
  - {face: 9}
  - {text: ' + 2 Willpower'}
  - {text: ' − 3 modifier'}
  - {text: ' = 8'}
  - {text: ' against 9 '}
  - {text: fails, tone: bad}
  - {text: .}
  about: 3
- seconds: 90
  topic: fight
  parts:
  - {text: ' Fear Table'}
  - {text: ' '}
  - {face: 1}
  - {text: ' '}
  - {face: 1}
  - {text: ' '}
  - {face: 7}
  - {text: ' counts as -5'}
  - {text: ' − 2 Willpower'}
  - {text: ' + 3 penalty'}
  - {text: ' = -4'}
  - {text: ': only a moment''s fright.'}
  public:
  - {text: ' Fear Table'}
  - {text: ' '}
  - {face: 1}
  - {text: ' '}
  - {face: 1}
  - {text: ' '}
  - {face: 7}
  - {text: ' counts as -5'}
  - {text: ' − 2 Willpower'}
  - {text: ' + 3 penalty'}
  - {text: ' = -4'}
  - {text: ': only a moment''s fright.'}
  about: 3
  follows: true
- seconds: 90
  topic: fight
  parts:
  - {who: 4}
  - {text: ' is fed on: flesh 8 → 6.'}
- seconds: 90
  topic: fight
  parts:
  - {who: 17}
  - {text: ' is fed on: flesh 7 → 5.'}
- seconds: 90
  topic: fight
  parts:
  - {text: Turn 5., tone: strong}
- seconds: 100
  topic: fight
  parts:
  - {who: 3}
  - {text: ': '}
  - {text: Killed in Action, tone: bad, moment: death}
  - {text: .}
  public:
  - {who: 3}
  - {text: ': '}
  - {text: Killed in Action, tone: bad, moment: death}
  - {text: .}
  about: 3
- seconds: 100
  topic: fight
  parts:
  - {text: 'Turns until '}
  - {who: 3}
  - {text: ' rises'}
  - {text: ' '}
  - {face: 7}
  - {text: .}
- seconds: 100
  topic: fight
  parts:
  - {text: Rise., tone: strong}
  - {text: ' The dead whose time has come get up.'}
- seconds: 100
  topic: rulings
  parts:
  - {text: A picture is sent to the players.}
- seconds: 100
  topic: tables
  parts:
  - {text: d20}
  - {text: ' '}
  - {face: 20}
  - {text: ' = '}
  - {text: '20', tone: strong}
  offers:
  - id: 20
    label: Show players
    words: [announce, d20 = 20]
- seconds: 100
  topic: fight
  parts:
  - {who: 8}
  - {text: ': '}
  - {text: Light Wound, tone: bad}
  - {text: .}
  about: 8
- seconds: 100
  topic: fight
  parts:
  - {text: ' Wounds 0 → 1.'}
  about: 8
  follows: true
readings:
- {seconds: 60, who: 1, value: 12}
- {seconds: 60, who: 2, value: 12}
- {seconds: 60, who: 3, value: 12}
- {seconds: 60, who: 4, value: 12}
- {seconds: 80, who: 17, value: 12}
- {seconds: 90, who: 3, value: 12, event: fear}
pictures: {d8396812b80fbeacb92cd54e8e9689f8e7708c1ed75e4a6912fbd55f2bc19d15: iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAIAAACQkWg2AAAAyklEQVR42mM4EaVxKkbrTJzOuQS9C0kGl1KMrqSZXMswu5FlcSvH6k6ezb0CuwdFDo9KnJ6UuTyrcGM4Ga15Olb7bLzu+UT9i8mGl1ONr6abXs80v5lteTvX+m6+7f1C+4fFjo9LnZ+Wuz6vdGcgyfgXVR4MJBn/stqTgSTjX9V4MZBk/OtabwaSjH9T58NAkvFv630ZSDL+XYMfA0nGv2/0ZyDJ+A9NAQwkGf+xOZCBJOM/tQQxkGT859ZgBpKM/9IWwkCS8V/bQwG/rY2QoGlMWAAAAABJRU5ErkJggg==,
  e5f3fe75c18eaac247b3eeab7e5917365085ba83be8a328e496d90ad4d8a46ed: iVBORw0KGgoAAAANSUhEUgAAABgAAAAOCAIAAAC6mkspAAAA50lEQVR42q3OhUFCARAA0JuEbvh016e7m53oNkgFAwxSSSXUtVzi3gQPKJQcjVZgMEosVoXDqfF4DYGgJRJdi8W3UmlHLu8plQO1+l6rHen1j0bjs9k8sVhebbZ3h2Pmci08npXP9xkIbIBKzdPpRSazzGZXudw6n98UCq8I4kYiactkXYWir1LdaTRDne7BYHgymcYk+WK1vtntU6dz7nYvvd4Pv38dDG4BpRMK7QClEw7vAaUTiRwApRONfgFKJxb7BpROPH4ElE4icQKUTjJ5BpROKnUBlE46/QMonUzmF1A62ezfP8j2erjKWMucAAAAAElFTkSuQmCC}
