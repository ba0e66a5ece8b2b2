name: Church
words:
  Cathedral:
    text:
      - Two black towers stand over the roofs, and gargoyles drip on the steps.
      - The great rose window has lost half its glass.
      - Hundreds of stone saints crowd the doorway, above a bank of dead flowers.
    rooms:
      nave:
        size: vast
        text:
          - Pillars go up into darkness. Colored light lies in patches on the pews.
          - Pigeons clatter in the vaults, and the echo lasts a long time.
          - Organ pipes tower over the altar. Thousands sheltered here, and their bedding is still between the pews.
      chapel: {name: Side chapel, count: 2}
      treasury:
        name: Treasury
        size: small
        dead_end: true
        windows: false
        door: locked
        furniture: [cabinet walls]
        text:
          - Gold cups stand in their cases, untouched. The wafers are gone.
          - A saint's finger lies in a crystal box.
          - Jeweled robes hang on headless stands.
        loot: [Silver Chalice, Processional Mace (d6)]
layout: hall
text:
  - A white steeple leans a little. The board says ALL ARE WELCOME, with ALL struck out.
  - The doors are scored with long scratches, up to head height.
  - The bell rope has been led out through a louver and tied to the fence.
rooms:
  nave:
    name: Nave
    size: huge
    furniture: [1 altar back, pew rows]
    text:
      - Hymn numbers are still up on the board. Coats mark people's places in the pews.
      - Names are written over the walls, as high as a person on a pew can reach.
      - The font is dry, with a tin cup chained to it. Wax has buried the altar steps.
    secret:
      - The bell still rings, and can be heard across the whole district.
    loot: [Candles, Blanket, d2 Water]
  vestry:
    name: Vestry
    size: small
    exit: true
    furniture: [1 desk walls, 2 cabinet walls]
    text:
      - Robes hang in a row. The white ones have been cut up for dressings.
      - The burial register has run on into a school exercise book.
      - A sermon lies on the desk, begun five times.
    secret:
      - The register notes which graves were dug deep, and which were not.
    loot: [Bottle of Wine, Candles, Clothes]
  pantry:
    name: Food bank
    size: small
    loot: [2d4 Food, d4 Water]
  crypt:
    name: Crypt
    size: medium
    floor: -1
    windows: false
    furniture: [grave rows]
    text:
      - Stone lids lie in rows under a low vault, each with a sandbag on it.
      - It is cold and perfectly dry. The newer dead were wrapped in curtains.
      - Worn faces look up from the slabs, with their hands together.
    secret:
      - One slab covers steps to a drain that runs out beyond the walls.
    loot: [Crowbar, Oil Lamp]
  office: {name: Parish office, count: 0-1}
  toilet: {}
