name: Private Arena
words:
  Arena: {}
layout: hall
text:
  - A windowless drum, with a sponsor's name in letters taller than a bus.
  - Two boxers glare from a banner, above lanes of crowd barriers.
  - Army fencing surrounds the doors. Its barbed wire leans inward.
rooms:
  foyer:
    name: Concourse
    size: large
    furniture: [2 barrier facing, 1 counter walls]
    text:
      - The turnstiles are bent outward.
      - Foam hands and plastic cups lie ankle deep.
      - "Confiscated belongings fill a row of bins: knives, bottles, a trumpet."
    loot: [Dagger, Air Horn]
  floor:
    name: Arena floor
    size: vast
    windows: false
    exit: true
    beside: foyer
    furniture: [1 stage centre, seats walls]
    text:
      - A ring stands in the middle of the dark, its canvas stained to the edges.
      - The scoreboard hangs overhead like a black moon. Your steps come back from far away.
      - Odds are chalked by the ring. One side of each bout has a name, and the other only a number.
    loot: [Length of Chain (d4), Spiked Bat]
  lockers: {count: 2}
  infirmary: {}
  box:
    name: Owner's box
    size: medium
    door: locked
    furniture: [2 sofa walls, 1 counter back]
    text:
      - Leather seats, thick glass, and a bowl of fossilized shrimp.
      - Betting slips are spiked on the bar. The stakes are in cans and bullets.
      - Signed jerseys hang in frames, above an ice bucket full of ash.
    loot: [Vintage Champagne, d6 Bullets, d4 Food]
  snacks: {}
  security: {}
  toilet: {}
