Bog Walker:
  hp: 7
  scores:
  - 12
  - 12
  - 8
  attacks:
  - name: Drown
    die: 8
  traits:
  - zombie
  - fast
  special: Waits under the water.
