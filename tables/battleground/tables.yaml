# Dice for Battleground Weird WWII: Zombies. The book asks for these rolls and gives them no tables.
tables:
  - name: Scatter
    group: Battleground
    starred: true
    house: true
    text: "{d6} inches toward {d12} o'clock"
  - name: In a Zombie's Hand
    group: Battleground
    dice: d20
    starred: true
    house: true
    rows:
      1: Whatever it holds goes off
      2: It drops what it holds
      3-20: Nothing happens
  - name: Turns Until Rising
    group: Battleground
    text: "{d20} turns"
