name: Shopping Mall
layout: corridor
text:
  - A windowless bulk sits in a sea of parked cars. Half the letters of its name have fallen.
  - Bedsheets hang from the roof, painted with ALIVE INSIDE. They are very weathered.
  - Delivery trucks have been parked across most of the doors.
passage:
  name: Concourse
  text:
    - Soft light falls from a dirty skylight on plastic palms.
    - A coin-operated horse waits with its mouth open.
    - Shopping carts are chained into a wall, with a gap forced through it.
    - A map of the stores says YOU ARE HERE. Someone has scratched SO ARE THEY.
    - Sale banners have come down and lie across the tiles.
    - A kiosk of sunglasses has toppled, and crunches for yards around.
    - Birds are nesting in the letters of a shop sign.
    - Scooter tracks loop through the dust.
rooms:
  atrium:
    name: Atrium
    size: huge
    furniture: [1 pond centre, 2-4 bench walls, 3-4 plant scattered]
    text:
      - The fountain has dried to a crust of coins.
      - A giant holiday ornament has fallen from the roof and rolled against the fountain.
      - Stopped escalators rise into the gloom. Every sound comes back twice.
    loot: [d3 Water, Handful of Coins]
  shop:
    name: Store
    size: large
    count: 3-4
    furniture: [1 counter facing, shelf aisles]
    text:
      - It sold phones. The dummies are still tethered to their stands.
      - It sold shoes, and only the left ones were ever on display.
      - It sold toys. Something on a shelf says "Hug me" in a dying voice.
      - It sold scented candles, and is the only place here that smells good.
      - It sold books. The travel section has been burned for warmth.
    loot: [Batteries, Boots, Toy, Candles, Novel, Clothes]
  market:
    name: Supermarket
    size: huge
    exit: true
    furniture: [2 counter facing, shelf aisles, 3 fridge back]
    text:
      - The aisles are bare from end to end, under signs for all that used to be there.
      - The produce has melted into its bins, and potatoes have sprouted from the mess.
      - Full carts stand in line at the checkouts, rotted where they waited.
    loot: [2d6 Food, 2d4 Water]
  canteen: {name: Food court, size: huge, floor: 1}
  outfitter:
    name: Outfitter
    size: large
    floor: 1
    furniture: [1 counter facing, shelf aisles]
    text:
      - A stuffed bear rears over shelves of empty boot boxes.
      - The knife case is smashed, and there is blood on the glass.
      - A canoe hangs from the ceiling, out of everybody's reach.
    loot: [Rope, Machete, Crossbow, Backpack, Water Filter]
  security: {floor: 1}
  dock: {}
  toilet: {}
