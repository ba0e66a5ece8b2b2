# Luck and reaction rolls, from The Dead Are Coming by Diogo Nogueira; the wording of the luck results is ours.
tables:
  - name: Luck
    id: luck
    group: At the table
    dice: d6
    starred: true
    rows:
      1: "Terrible: the worst that could happen"
      2: "Bad: a real problem"
      3: "Poor: a small setback"
      4: "Fair: a small break"
      5: "Good: things go the survivors' way"
      6: "Great: better than they hoped"

  - name: Reaction
    id: reaction
    group: At the table
    dice: 2d6
    starred: true
    rows:
      2: Hostile
      3-5: Unfriendly
      6-8: Indifferent
      9-11: Friendly
      12: Helpful

  - name: Encounter Distance
    id: encounter-distance
    group: At the table
    dice: d6
    house: true
    rows:
      1: Close range
      2-3: Short range
      4-5: Medium range
      6: Long range

  - name: Indoor Distance
    id: indoor-distance
    group: At the table
    dice: d6
    house: true
    rows:
      1-3: Close range
      4-6: Short range
