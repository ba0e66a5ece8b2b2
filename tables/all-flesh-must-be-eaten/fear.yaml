# The Fear Table of All Flesh Must Be Eaten (Eden Studios), in our words.
# In play the Success Level picks the row; data/fear.yaml holds what each row does.
tables:
  - name: Fear Table
    id: fear-table
    fixed: true
    group: Wounds and nerves
    dice: d7
    columns: [Effect, Meaning]
    rows:
      1: [Shakes, "-2 on rolls for 2 rounds; costs 1 Essence."]
      2: [Flight, "Runs screaming for a round, unless cornered; costs 2 Essence."]
      3: [Physical Reaction, "-1 on rolls for d4 rounds; costs d4 Essence."]
      4: [Paralyzed, "Frozen for d4 rounds, or until someone helps; costs d6 Essence."]
      5: [Faint, "Out cold until a Constitution Test passes; costs d10 x 4 Endurance and d8 Essence."]
      6: [Total Hysterics, "Of no use to anyone for d8 rounds; costs d10 Essence."]
      7: [It Gets Worse, "The referee decides what; costs d10 Essence (house rule)."]
