# The gear of The Dead Are Coming by Diogo Nogueira. Prices are in Resources.
# Any other item takes one slot, and is a weapon if its name ends in a die: Mallet (d6).
rolled_weapons: [Axe, Machete, Spiked Bat, Katana, Heavy Pistol, Crossbow]
# What a bag of grenades can hold.
rolled_grenades: [Blast Grenade, Smoke Grenade, Noise Grenade, Flash Grenade]
shelves:
  - title: Small melee weapons
    price: d6
    starting: true
    items:
      - {name: Dagger, die: 4, reach: short}
      - {name: Hammer, die: 4, reach: short}
      - {name: Bat, die: 4, reach: short}
      - {name: Handaxe, die: 4, reach: short}
  - title: Medium melee weapons
    price: 2d6
    starting: true
    items:
      - {name: Axe, die: 6}
      - {name: Machete, die: 6}
      - {name: Sword, die: 6}
      - {name: Spiked Bat, die: 6}
  - title: Large melee weapons
    price: 3d6
    starting: true
    items:
      - {name: Katana, die: 8, slots: 2, reach: short}
      - {name: Zweihander, die: 8, slots: 2, reach: short}
      - {name: Halberd, die: 8, slots: 2, reach: short}
  - title: Small ranged weapons
    price: d8
    starting: true
    items:
      - {name: Darts, die: 4, reach: medium, traits: [bow]}
      - {name: Small Handgun, die: 4, reach: medium, traits: [gun]}
  - title: Medium ranged weapons
    price: 2d8
    starting: true
    items:
      - {name: Crossbow, die: 6, slots: 2, reach: long, traits: [bow]}
      - {name: Heavy Pistol, die: 6, reach: long, traits: [gun]}
      - {name: Machine Pistol, die: 6, reach: long, traits: [gun, burst]}
  - title: Large ranged weapons
    price: 3d8
    starting: true
    items:
      - {name: Longbow, die: 8, slots: 2, reach: long, traits: [bow]}
      - {name: Shotgun, die: 8, slots: 2, reach: long, traits: [gun]}
      - {name: Automatic Rifle, die: 8, slots: 2, reach: long, traits: [gun, burst]}
  - title: Stationary weapons
    price: 5d10
    items:
      - {name: Mounted Machine Gun, die: 12, slots: 2, reach: long, traits: [gun, stationary, heavy]}
  - title: Grenades
    price: 2d6
    items:
      - {name: Blast Grenade, die: 10, reach: medium, traits: [area, heavy, once]}
      - {name: Smoke Grenade, traits: [smoke, once]}
      - {name: Noise Grenade, traits: [noise, once]}
      - {name: Flash Grenade, traits: [flash, once]}
  - title: Poison, acid and ether
    price: 3d6
    items:
      - {name: Poison, traits: [poison, once]}
      - {name: Acid, traits: [acid, once]}
      - {name: Ether, traits: [ether, once]}
  - {title: Improvised armor, price: d6, items: [{name: Improvised Armor, defense: 1}]}
  - title: Tactical armor
    price: 3d10
    items:
      - {name: Tactical Armor, defense: 2, slots: 2}
      - {name: Riot Armor, defense: 2, slots: 2}
  - {title: Military armor, price: 6d10, items: [{name: Heavy Military Armor, defense: 3, slots: 2}]}
  - title: Packs
    price: 2
    items:
      - {name: Backpack, slots: 0, traits: [pack]}
      - {name: Sack, slots: 0, traits: [pack]}
  - {title: Frivolous things, price: 1, items: [{name: Paper}, {name: Glue}, {name: Magazine}, {name: Toy}]}
  - title: Useful things
    price: d6
    items: [{name: Flashlight}, {name: Rope}, {name: Boots}, {name: Clothes}, {name: Simple Tools}, {name: Batteries}]
  - title: Essential things
    price: 2d6
    items:
      - {name: Toilet Paper}
      - {name: Animal Trap}
      - {name: Shovel}
      - {name: Crowbar}
      - {name: Fishing Pole}
      - {name: Net}
      - {name: Flare Gun}
      - {name: Manacles}
      - {name: GPS}
  - {title: Valuables, price: 3d6, items: [{name: Novel}, {name: Baseball Cards}, {name: Music Album}, {name: Comic Book}]}
# Minutes of light from anything with this word in its name (house rule).
lights: {Flashlight: 360, Headlamp: 360, Lantern: 360, Lamp: 360, Candle: 120, Torch: 60, Glowstick: 240}
favors: {Minor Favor: d6, Reasonable Favor: 2d6, Huge Favor: 5d6}
# speed: times walking. hours: of driving on one Fuel.
vehicles:
  Animal: {speed: 2, price: 2d6}
  Motorcycle: {speed: 10, seats: 2, hours: 8, price: 10d6}
  Small Car: {speed: 10, seats: 4, hours: 6, price: 10d10, closed: true}
  Medium Car: {speed: 10, seats: 6, hours: 4, price: 10d12, closed: true}
  Large Car: {speed: 8, seats: 8, hours: 2, price: 10d20, closed: true}
  Armored Vehicle: {speed: 5, seats: 4, hours: 2, price: 20d20, closed: true}
  Tank: {speed: 2, seats: 4, hours: 1, price: 20d100, closed: true}
  Bicycle: {speed: 2, house: true}
  Boat: {speed: 2, house: true, floats: true}
# Things with no price in the book. Vehicles and animals come along without being carried.
others:
  - {name: Personal Item, traits: [personal]}
  - {name: Chainsaw, die: 10, slots: 2}
  - {name: Bloody Axe, die: 6}
  - {name: Riot Shield, defense: 1, traits: [shield]}
  - {name: Motorcycle, slots: 0, traits: [Motorcycle]}
  - {name: Small Boat, slots: 0, traits: [Boat]}
  - {name: Compact Car, slots: 0, traits: [Small Car]}
  - {name: Mid-Sized Car, slots: 0, traits: [Medium Car]}
  - {name: Old Taxi, slots: 0, traits: [Medium Car]}
  - {name: Van, slots: 0, traits: [Large Car]}
  - {name: Large Car, slots: 0, traits: [Large Car]}
  - {name: Bicycle, slots: 0, traits: [Bicycle]}
  - {name: Boat, slots: 0, traits: [Boat]}
  - {name: Healthy Horse, slots: 0, traits: [Animal]}
  - {name: Scooter, slots: 0, traits: [Motorcycle]}
  - {name: Vintage Motorcycle, slots: 0, traits: [Motorcycle]}
  - {name: Sports Car, slots: 0, traits: [Small Car]}
  - {name: Old Car with Keys, slots: 0, traits: [Medium Car]}
  - {name: Functioning Police Car, slots: 0, traits: [Medium Car]}
  - {name: Abandoned Limo, slots: 0, traits: [Large Car]}
  - {name: Cleaning Truck, slots: 0, traits: [Large Car]}
  - {name: Fire Truck, slots: 0, traits: [Large Car]}
  - {name: Mail Truck, slots: 0, traits: [Large Car]}
  - {name: Tractor, slots: 0}
  - {name: Old Generator, slots: 0}
  - {name: Solar Powered Generator, slots: 0}
  - {name: Small Generator, slots: 0}
  - {name: Dog, slots: 0}
  - {name: Sheepdog, slots: 0}
  - {name: Monkey, slots: 0}
  - {name: Pair of Doves, slots: 0}
