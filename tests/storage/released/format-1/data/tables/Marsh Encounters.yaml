tables:
- name: Marsh Encounters
  group: Mine
  dice: d4
  rows:
    1-2: '{d4} Runners'
    '3': 1 Bog Walker
    '4': A boat, holding {Glovebox}
