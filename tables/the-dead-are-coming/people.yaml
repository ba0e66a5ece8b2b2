# What people carry, from The Dead Are Coming by Diogo Nogueira; tables marked house are ours.
tables:
  - name: Carrying
    id: carrying
    gives: items
    group: People and names
    dice: d100
    starred: true
    rows:
      1: Walking Stick
      2: Backpack full of Comics
      3: Hard Hat
      4: Chicken
      5: Six-pack of Beer
      6: Bag of Marbles
      7: Diary and Colorful Pens
      8: Keychain
      9: Movie Replica Sword (d6)
      10: Bag full of Coins
      11: Fanny pack full of Gum
      12: Climbing Boots
      13: RPG Books
      14: Red Flag
      15: "{1d6} Food"
      16: "{1d6} Bullets"
      17: Car Keys
      18: Harmonica
      19: Bottle of Moonshine
      20: Magic Cube
      21: Blowtorch
      22: Zombie Costume
      23: Bag full of Teeth
      24: Binoculars
      25: Compass
      26: USB Flash Drive
      27: Drone
      28: Scotch Tape Roll
      29: Human Skull
      30: Bear Trap
      31: Carton of Eggs
      32: Plastic Container with Cooked Food
      33: First Aid Kit
      34: Walkie Talkie (no battery)
      35: Riot Shield
      36: Street Drugs
      37: Big Magnet
      38: Needle and Thread
      39: "{1d6} Permanent Markers"
      40: Fishing Net
      41: Playing Cards
      42: Mirror
      43: Blood Stained Apron
      44: Recently Picked Flowers
      45: Dark Cloak
      46: Wedding Ring
      47: "{1d6} Sticks of Deodorant"
      48: Instant Camera
      49: "{1d10} Cereal Bars"
      50: Box of Rubber Bands
      51: Cat in a Carrier
      52: Swiss Army Knife
      53: Small Dog in a Purse
      54: Hand Fork
      55: Bottle of Wine
      56: Cage with a Small Lizard
      57: Box of Jewelry
      58: Crowbar
      59: Peanut Butter Jar
      60: 30' Rope
      61: Basketball
      62: Military Miniatures
      63: Bag full of Dice
      64: "{1d4} Fuel"
      65: "{1d6} Water"
      66: Improvised Spear (d6)
      67: Trumpet
      68: Beef Jerky
      69: Manacles without a Key
      70: Wheelbarrow
      71: Baby Wipes
      72: "{1d6} Cans of Spray Paint"
      73: Bottle Cap Collection
      74: Night Vision Goggles
      75: Old Photos
      76: Teddy Bear
      77: Boom Box
      78: Telescope
      79: Bag of Vegetables
      80: Backpack full of Candy
      81: Pack of Cigarettes
      82: Scientific Paper on the Zombie Plague
      83: MP3 Player with Headphones
      84: Paint Can and a Brush
      85: 10' Chain
      86: Prescription Drugs
      87: Oil Lantern
      88: Chronometer
      89: Fishing Rod
      90: Gardening Shears
      91: Portable Console
      92: Religious Book
      93: Smithing Hammer
      94: Branding Iron
      95: Purifying Water Bottle
      96: Bag with Human Eyes
      97: Pliers
      98: Flare Gun
      99: "{1d6} Energy Drinks"
      100: Sleeping Bag

  - name: Any Name
    id: any-name
    group: People and names
    dice: d2
    house: true
    rows:
      1: "{Masculine Names}"
      2: "{Feminine Names}"

  - name: A stranger
    id: a-stranger
    group: People and names
    starred: true
    house: true
    text: "{Any Name}, former {Backgrounds: Background}. Looks: {Physical Details}. Personality: {Personality Traits}. Carrying: {Carrying}. Reaction: {Reaction}."
