name: Warehouse
layout: hall
text:
  - A steel box the size of a field, with a number instead of a name.
  - Trailers are backed up to a row of doors like piglets.
  - PROPERTY OF EMERGENCY MANAGEMENT has been stenciled over the firm's sign.
rooms:
  floor:
    name: Racking
    size: vast
    windows: false
    furniture: [shelf aisles, 4-6 crate scattered]
    text:
      - Racks climb out of sight. The bottom two levels have been picked clean.
      - A forklift has hit an upright, and a whole bay of cartons has slid into the aisle.
      - Thousands of identical boxes hold thousands of identical lampshades.
    secret:
      - The top level, thirty feet up, has never been touched.
    loot: [2d6 Food, 2d6 Water, Toilet Paper, Batteries]
    hazard:
      - A damaged rack, with tons on it
  dock: {}
  cage:
    name: Secure cage
    size: small
    dead_end: true
    windows: false
    door: locked
    furniture: [shelf walls]
    text:
      - Wire mesh surrounds the things that staff were likeliest to steal.
      - Televisions stand in their boxes, worth nothing at all.
      - Each carton has two signatures on its seal.
    loot: [Bag full of Medicine, GPS, Bottle of Whiskey, Small Generator]
  office: {name: Dispatch}
  staff: {}
  toilet: {}
