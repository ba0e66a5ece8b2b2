# What each row of the Mutations table does. `trait` is a key of specials.yaml.
1: {trait: twice}
2: {trait: spikes}
3: {trait: stench}
4: {score: str, bigger_dice: true}
5: {trait: agile, score: dex}
6: {trait: directs}
7: {trait: drains, attack: {name: Bite, die: 6}}
8: {defense: d4-1}
9: {trait: stare}
10: {trait: tongue}
11: {trait: scream}
12: {trait: regenerates}
