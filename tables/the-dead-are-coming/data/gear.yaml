# The items that the rules of The Dead Are Coming by Diogo Nogueira know.
# Any other item takes one slot, and is a weapon if its name ends in a die: Mallet (d6).
starting_weapons: [Axe, Machete, Spiked Bat, Katana, Heavy Pistol, Crossbow]
items:
  - {name: Backpack, slots: 0, traits: [pack]}
  - {name: Sack, slots: 0, traits: [pack]}
  - {name: Personal Item, traits: [personal]}
  - {name: Flashlight}
  - {name: Dagger, die: 4}
  - {name: Hammer, die: 4}
  - {name: Bat, die: 4}
  - {name: Handaxe, die: 4}
  - {name: Axe, die: 6}
  - {name: Machete, die: 6}
  - {name: Sword, die: 6}
  - {name: Spiked Bat, die: 6}
  - {name: Katana, die: 8, slots: 2}
  - {name: Halberd, die: 8, slots: 2}
  - {name: Chainsaw, die: 10, slots: 2}
  - {name: Darts, die: 4, traits: [bow]}
  - {name: Small Handgun, die: 4, traits: [gun]}
  - {name: Crossbow, die: 6, slots: 2, traits: [bow]}
  - {name: Heavy Pistol, die: 6, traits: [gun]}
  - {name: Longbow, die: 8, slots: 2, traits: [bow]}
  - {name: Shotgun, die: 8, slots: 2, traits: [gun]}
  - {name: Improvised Armor, defense: 1}
  - {name: Tactical Armor, defense: 2, slots: 2}
  - {name: Heavy Military Armor, defense: 3, slots: 2}
  # These come along without being carried.
  - {name: Motorcycle, slots: 0}
  - {name: Small Boat, slots: 0}
  - {name: Compact Car, slots: 0}
  - {name: Mid-Sized Car, slots: 0}
  - {name: Old Taxi, slots: 0}
  - {name: Van, slots: 0}
  - {name: Large Car, slots: 0}
  - {name: Dog, slots: 0}
  - {name: Sheepdog, slots: 0}
  - {name: Monkey, slots: 0}
  - {name: Pair of Doves, slots: 0}
