tables:
- name: Glovebox
  group: Mine
  dice: d6
  repeats: 'no'
  rows:
    '1': Maps
    '2': '{2d6} Bullets'
    '3': Tyre Iron (d6)
    '4': Mints
    '5': A flare
    '6': Nothing
