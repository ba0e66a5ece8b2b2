name: Bank
layout: hall
text:
  - Stone columns frame a cash machine that has been torn half out of the wall.
  - Banknotes have blown into the gutter and turned to pulp.
  - A notice on the brass doors limits withdrawals to fifty a day.
rooms:
  floor:
    name: Banking hall
    size: huge
    furniture: [2 counter back, 2-3 desk walls, 1-2 seats centre, 2 plant walls]
    text:
      - Velvet ropes still mark out a line. The tellers' glass is starred, but has held.
      - Deposit slips cover the marble, many with messages on the back.
      - Pens hang on their chains. A burst of purple dye has stained the floor and one wall.
    secret:
      - The alarm buttons under the counter drop steel shutters, by a spring that needs no power.
    loot: [Paper, Bundle of Cash]
  counting:
    name: Counting room
    size: small
    windows: false
    beside: floor
    furniture: [1 table centre, 2 cabinet walls]
    text:
      - Bricks of cash have been laid out as a mattress.
      - Coins are sorted into tubes. A note is stuck halfway through the counter.
      - Canvas bags stand sealed and tagged for a truck that never came.
    loot: [Sack, Bundle of Cash]
  vault:
    name: Vault
    size: small
    dead_end: true
    windows: false
    door: locked
    behind: counting
    furniture: [locker walls, 1 table centre]
    text:
      - Hundreds of little steel doors line the walls. A dozen have been drilled.
      - The air is dead still. Deeds and wills lie where they were flung aside.
      - Someone chose to wait it out in here, and has left a bucket and a row of empty bottles.
    secret:
      - Box 114 was rented by somebody who expected all this.
    loot: [Heavy Pistol, Gold Coins, Baseball Cards, 2d6 Bullets]
  office:
    name: Manager's office
    secret:
      - The vault's combination is written on the back of the framed diploma.
  security: {}
  staff: {}
  toilet: {}
