# What the buildings of Barnestown may hold. The book has no such lists, so these are ours.
places: [
  House, Duplex, Apartment Building, Tenement, Pharmacy, Convenience Store, Bakery, Pub, Fast Food Joint, Clinic,
  Hospice, School, Church, Library, Office Building, Police Station, Fire Station, Warehouse, Hotel, Automobile Repair Shop,
]
uncounted: {Water: Bottled Water, Bullets: Loose Ammunition, Fuel: Can of Gasoline}
dead:
  - dormant by day, and quick to wake after dusk.
  - facing a wall, and swaying.
  - on the floor, and easily taken for dead.
  - busy with what is left of a dog.
  - still in work clothes, with keys on a belt.
  - tangled in electric cord, which will hold for a moment.
  - soaked through, and only lately come in out of the weather.
  - pressed close to the way in, and listening.
  - in army uniform, with pouches unopened.
  - crawling, and below the line of sight.
  - wearing hospital bracelets.
  - newly turned, and still looking almost well.
living:
  - The survivor here has not eaten for three days, and will trade anything for Food.
  - The survivor here is hiding a bite under a scarf.
  - The survivor here has deserted from a checkpoint, and knows when its guard changes.
  - The survivor here is waiting for a brother, and will not leave without him.
  - The survivor here claims the whole building, and wants a share of whatever is found.
findings: [d3 Food, d4 Food, d6 Food, First Aid Kit, Handgun, Baseball Bat, Toolbox, Police Scanner, Army Ration Card, Map of the Checkpoints]
hazards:
  - Broken glass all over the floor, which makes Stealth harder
  - A tripwire tied to a shelf of pans
  - A smell of gas, and one spark would do it
  - A nest of rats that bite
  - Infected blood on every sharp edge
  - A battery alarm that wakes the street
  - A nail board, hidden under litter
