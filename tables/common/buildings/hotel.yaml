name: Hotel
words:
  Motel: {}
layout: corridor
text:
  - Flags of many nations hang in rags above the entrance.
  - A luggage cart has rolled into the road. The sign says NO VACANCY.
  - Knotted sheets hang from an upper window, well short of the ground.
rooms:
  reception:
    name: Lobby
    size: large
    furniture: [1 counter facing, 2-3 sofa walls, 2 plant walls]
    text:
      - Suitcases stand in a line at the desk, as if keeping their owners' places.
      - Clocks show the time in five cities, and have all stopped.
      - Key cards are strewn over the carpet. A board welcomes a conference of dentists.
    secret:
      - A brass master key hangs under the desk, for power cuts.
  canteen:
    name: Breakfast room
    text:
      - A buffet has rotted under its silver lids.
      - The tables are laid for morning, with tiny jars of jam, all emptied.
      - Room numbers are chalked on the menu board, with a ration against each.
  galley: {}
  laundry: {}
  office: {}
  guest:
    name: Guest room
    size: small
    floor: 1
    count: 4-5
    furniture: [1 double-bed back, 1 cabinet walls, 1 chair walls]
    text:
      - The bed is turned down, with a chocolate on the pillow.
      - Tiny bottles from the minibar are lined up on the carpet, empty.
      - A sample case of buttons lies open. Its owner wrote home on every sheet of notepaper.
      - The mattress bears the dents of a whole family.
      - Wet towels were packed along the foot of the door, and have dried in that shape.
      - A pilot's uniform hangs ready, in dry cleaner's plastic.
    loot: [Clothes, Bar of Soap, 1 Food, 1 Water, Blanket]
  suite:
    name: Suite
    size: medium
    floor: 1
    door: locked
    furniture: [1 double-bed back, 1 sofa walls, 1 table centre]
    text:
      - Rose petals have dried on the bed, in the shape of a heart.
      - Room service trays cover the floor, weeks of them.
      - Camera cases and cables lie about. A news crew made its last report from here.
    loot: [Vintage Champagne, Batteries, Small Handgun]
  store:
    name: Linen room
    size: tiny
    floor: 1
    loot: [Blanket, Toilet Paper, Bar of Soap]
