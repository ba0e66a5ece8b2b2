# Scars and Stressful Events from The Dead Are Coming by Diogo Nogueira, in our words.
# In play the damage die picks the row; data/aftermath.yaml holds what each row does.
tables:
  - name: Scars
    id: scars
    fixed: true
    group: Wounds and nerves
    dice: d12
    columns: [Scar, Effect]
    rows:
      1: [Marked, "A scar for all to see. Grows: HP on d6, one score."]
      2: [Shaken, "Once calmed, grows: HP on d6, one score."]
      3: [Hobbled, "Moves or acts, never both, until treated."]
      4: [Battered, "Disadvantage on WIL saves in conversation until treated."]
      5: [Needs stitches, "Deprived until treated. Grows: HP on 2d6, two scores."]
      6: [Organ wound, "Critical Damage kills until it is treated. Then grows: HP on 2d6, two scores."]
      7: [Disfigured, "Disadvantage on WIL saves in conversation, threats aside."]
      8: [Maimed, "A limb is lost."]
      9: [Head blow, "Deprived until a Long Rest with the Personal Item."]
      10: [Humiliated, "On taking revenge, grows: HP on 3d6, every score."]
      11: [Cracked skull, "WIL is rolled anew on 2d6."]
      12: [Mortal wound, "Critical Damage kills until it is treated. Then grows: HP on 3d6, every score."]
  - name: Stressful Events
    id: stressful-events
    fixed: true
    group: Wounds and nerves
    dice: d8
    columns: [Event, Effect]
    rows:
      1: [Steeled, "Advantage on all saves for d6 turns."]
      2: [Unfocused, "Disadvantage on all saves for d6 turns."]
      3: [Fleeing, "Drops everything and runs for an hour."]
      4: [Hallucinating, "Cannot tell what is real for d4 hours."]
      5: [Phobia, "Now fears something that was there: Disadvantage on saves where it matters."]
      6: [Distrustful, "Each new meeting asks a WIL save, or costs d4 WIL."]
      7: [Berserk, "Attacks whoever or whatever is nearest for d6 rounds."]
      8: [Heart attack, "A failed STR save kills; a pass means d6 days unconscious."]
