# What each row of the Scars and Stressful Events tables does.
# growth: the dice for a new maximum HP, and how many scores are tested for +1.
# ends: what lifts the condition. A growth that `waits` comes then.
scars:
  1:
    places: [forehead, nose, neck, chest, legs, arms]
    growth: {hp: d6, scores: 1}
  2: {condition: Shaken, ends: calm, growth: {hp: d6, scores: 1}, waits: true}
  3: {condition: Hobbled, ends: treatment}
  4: {condition: Battered, ends: treatment}
  5: {condition: Deprived, cause: stitches, ends: treatment, growth: {hp: 2d6, scores: 2}}
  6: {condition: Organ Wound, ends: treatment, growth: {hp: 2d6, scores: 2}, waits: true, grave: true}
  7:
    condition: Disfigured
    places: [lips, eye, nose, thumb, toe, scalp]
  8:
    condition: Maimed
    places: [right arm, left arm, right leg, left leg]
  9: {condition: Deprived, cause: head blow, ends: comfort}
  10: {condition: Humiliated, ends: revenge, growth: {hp: 3d6, scores: 3}, waits: true}
  11: {new_wil: 2d6}
  12: {condition: Mortal Wound, ends: treatment, growth: {hp: 3d6, scores: 3}, waits: true, grave: true}
events:
  1: {condition: Steeled, lasts: d6, unit: turn}
  2: {condition: Unfocused, lasts: d6, unit: turn}
  3: {condition: Fleeing, lasts: 1, unit: hour, drops: true}
  4: {condition: Hallucinating, lasts: d4, unit: hour}
  5: {condition: Phobia}
  6: {condition: Distrustful}
  7: {condition: Berserk, lasts: d6, unit: round}
  8: {condition: Unconscious, lasts: d6, unit: day, deadly: true}
