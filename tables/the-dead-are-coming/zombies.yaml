# Zombie mutations, from The Dead Are Coming by Diogo Nogueira; tables marked house are ours.
tables:
  - name: Mutations
    id: mutations
    fixed: true
    group: Zombies
    dice: d12
    columns: [Mutation, Effect]
    rows:
      1: [Extra Arms, Makes two attacks every round.]
      2: [Spikes, Whoever attacks it from close range takes d4 damage.]
      3: [Stench, Everyone within short range makes a STR Save; those who fail have Disadvantage on Saves.]
      4: [Strong, "Its damage die is one size larger, and it has {1d4} more STR."]
      5: [Agile, "Each move takes it an extra range band, and it has {1d4} more DEX."]
      6: [Intelligent, One other zombie in short range of it gets an additional action.]
      7: [Drain Blood, "Its bite deals d6, and it regains STR equal to half the damage."]
      8: [Leathery Skin, "Its hide gives it Defense {1d4-1}."]
      9: [Stare, "Its victim makes a WIL Save, and on a failure cannot attack it for d4 rounds."]
      10: [Grasping Tongue, Holds its victim in place unless they pass a DEX Save.]
      11: [Scream, Those who hear it are Deaf unless they pass a DEX Save.]
      12: [Regeneration, Regains d4 STR every round.]

  - name: Any Zombie
    group: Zombies
    dice: d10
    house: true
    rows:
      1: 1 Sluggish
      2: 1 Runner
      3: 1 Hulk
      4: 1 Spitter
      5: 1 Toxic
      6: 1 Exploding
      7: 1 Mass
      8: 1 Master
      9: 1 Z Elephant
      10: 1 Z Dog
