# Big city places, features, findings and hazards, from The Dead Are Coming by Diogo Nogueira; tables marked house are ours.
tables:
  - name: Big City Places
    id: big-city-places
    group: Big City
    dice: d66
    rows:
      11: Skyscraper
      12: Duplex
      13: Villa
      14: Flat Building
      15: Apartment Building
      16: Mansion
      21: Loft Building
      22: Bakery
      23: Bank
      24: Beauty Salon
      25: Hobby Shop
      26: Shopping Mall
      31: Pub
      32: Fancy Restaurant
      33: Convention Center
      34: Hotel
      35: Office Building
      36: Movie Theater
      41: Hospital
      42: Nursing Home
      43: College
      44: University
      45: Private Arena
      46: Opera House
      51: Amphitheater
      52: Museum
      53: Library
      54: Cathedral
      55: City Hall
      56: Police Station
      61: Fire Station
      62: Embassy
      63: Courthouse
      64: Military Base
      65: Garage Building
      66: Airport

  - name: Big City Features
    id: big-city-features
    group: Big City
    dice: d66
    rows:
      11: Insect Hives
      12: Large Balconies
      13: Hidden Basement
      14: Well Lit
      15: Poorly Lit
      16: Burned Furniture
      21: Broken Glass
      22: Chopped Down Furniture
      23: Ransacked Stores
      24: Trash Everywhere
      25: Rotting Corpses
      26: Seepage on Ceilings
      31: Mold on Walls
      32: Burn Marks
      33: Broad Streets
      34: Opulent Buildings
      35: Hidden Crawlspace
      36: Blood-stained Clothes
      41: Extravagantly Decorated
      42: Crumbling Walls
      43: Narrow Passages
      44: False Mirrors
      45: Sewer Entrance
      46: Secret Passages
      51: Panic Room with a Zombie
      52: Security Locks
      53: Skylights
      54: Dust Covered
      55: Faction Symbols
      56: Echoing Halls
      61: Rustling Chains
      62: Bullet Holes
      63: Grated Windows
      64: Intact Bookshelves
      65: Crumbling Staircases
      66: Erotic Paintings

  - name: Big City Findings
    id: big-city-findings
    gives: items
    group: Big City
    dice: d66
    rows:
      11: Intact Corpses
      12: Blood Puddles Everywhere
      13: "{2d6} Ranged Weapons"
      14: Pile of Beer Cans
      15: Backpack with a Laptop
      16: Chopped up Zombies
      21: "{2d100} Food"
      22: "Closet with {1d100} Bullets"
      23: Private Pool with Zombies Inside
      24: Group of Survivors looking for Food
      25: Solar Powered Generator
      26: Stash of Drugs
      31: "{1d6} Riot Armor Sets"
      32: Dozens of Animal Carcasses
      33: Torture Instruments
      34: Mechanical Tools
      35: "{1d6} Motorcycles"
      36: Locked Military Tank
      41: Lost Person
      42: "{5d20} Resources"
      43: Functioning Police Car
      44: Vintage Car with Flat Tires
      45: Bag of Grenades
      46: Barricaded Building
      51: "{2d100} Water"
      52: Improvised Infirmary
      53: Money Everywhere
      54: Sewer Map
      55: Helicopter with Zombies Inside
      56: Sports Car
      61: Science Lab
      62: "{1d6} Animals Fleeing Something"
      63: Bag full of Medicine
      64: Bag full of Cockroaches
      65: "{1d6} Gas Cylinders"
      66: Boat

  - name: Big City Hazards
    id: big-city-hazards
    gives: hazards
    group: Big City
    dice: d66
    rows:
      11: Crumbling Buildings
      12: Explosion
      13: Cyclone
      14: Zombie Crocodiles
      15: Gas Leak
      16: Crumbling Walls
      21: Downpour
      22: Shootout
      23: Sinkhole
      24: Gang of Raiders
      25: Heavy Rain
      26: Sandstorm
      31: Building on Fire
      32: Heat Wave
      33: Icestorm
      34: Snow
      35: Thunderstorm
      36: Net Trap
      41: Blizzard
      42: Killer Hornets
      43: Dense Smoke
      44: Acid Rain
      45: Gas Everywhere
      46: Electric Fence
      51: Drizzle
      52: Earthquake
      53: Flooding
      54: Horde of Monkey Zombies
      55: Alarms
      56: Sleet
      61: Hail
      62: Hurricane
      63: Sleeping Gas Trap
      64: Sharp Glass Everywhere
      65: Blade Trap
      66: Electrifying Trap

  - name: Big City Encounters
    id: big-city-encounters
    group: Big City
    dice: d6
    house: true
    rows:
      1: "{2d4+1} Sluggish spilling up the stairs of a subway station"
      2: "{1d2+1} Runners vaulting the gridlocked cars ahead of {1d4} Sluggish"
      3: "1 Toxic and {1d3} Sluggish in an underpass, with 1 Spitter on the ledge above"
      4: "1 Warlord and {2d4} Raiders taking a toll at a wall of buses"
      5: 1 Mass heaving itself out of a parking garage
      6: "1 Master riding 1 Z Elephant, with {1d4} Sluggish marching in step behind"

  - name: Big City Omens
    id: big-city-omens
    group: Big City
    dice: d6
    house: true
    rows:
      1: A low moan rises through the sidewalk gratings, and rats pour out
      2: Car alarms go off in turn, each closer than the last
      3: Dead pigeons lie in a green haze, under a street sign pitted by acid
      4: A freshly painted emblem on every corner, and a body hung from a traffic light
      5: A wet smear as wide as the street, and no corpses left anywhere along it
      6: Huge round footprints, flanked by shuffling tracks in perfectly straight files

  - name: A big city place
    group: Big City
    house: true
    text: "Place: {Big City Places}. Feature: {Big City Features}. Finding: {Big City Findings}. Hazard: {Big City Hazards}."
