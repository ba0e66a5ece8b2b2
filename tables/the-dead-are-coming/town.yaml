# Small town places, features, findings and hazards, from The Dead Are Coming by Diogo Nogueira; tables marked house are ours.
tables:
  - name: Small Town Places
    id: small-town-places
    group: Small Town
    dice: d66
    rows:
      11: Town Square
      12: Shack
      13: Unit House
      14: Prefabricated House
      15: Mess Building
      16: Tenement
      21: Slaughter House
      22: Automobile Repair Shop
      23: Arcade
      24: Car Wash
      25: Convenience Store
      26: Pharmacy
      31: Bar
      32: Fast Food Joint
      33: Brothel
      34: Department Store
      35: Car Dealership
      36: Orphanage
      41: Clinic
      42: Hospice
      43: Sanatorium
      44: Cemetery
      45: Neglected School
      46: Public Swimming Pool
      51: Old Theater
      52: Drive-in Cinema
      53: Church
      54: Prison
      55: Factory
      56: Warehouse
      61: Refinery
      62: Parking Lot
      63: Bus Station
      64: Bridge
      65: Trash Field
      66: Train Station

  - name: Small Town Features
    id: small-town-features
    group: Small Town
    dice: d66
    rows:
      11: Corpses on the Street
      12: Colorful Awnings
      13: Ornamented Balconies
      14: Improvised Barricades
      15: Crumbling Bridge
      16: Flooded Canal
      21: Dried Out Fountain
      22: Broken Doors
      23: Rusty Ladders
      24: Animal Feces Everywhere
      25: Mud Everywhere
      26: Overgrown and Abandoned
      31: Cars Everywhere
      32: Everything is Clean
      33: Bullet Casings Everywhere
      34: Graffitied Walls
      35: Cracked Walls
      36: Gasoline on the Floor
      41: Low Roofed Buildings
      42: Broken Fire Hydrants
      43: Well-tended Gardens
      44: Gnarled Trees
      45: Malfunctioning Lights
      46: Open Sewer
      51: Burned Buildings
      52: Spilled Oil
      53: Recent Crater
      54: Crumbling Walls
      55: Burning Car
      56: Water Puddles
      61: Pamphlets Cover the Floor
      62: Insect Swarm
      63: Trash Covering the Floor
      64: Vandalized Police Cars
      65: Steep Slope
      66: Rubble Everywhere

  - name: Small Town Findings
    id: small-town-findings
    gives: items
    group: Small Town
    dice: d66
    rows:
      11: Dismembered Corpses
      12: Bloody Entrails
      13: "{1d6} Ranged Weapons"
      14: Pile of Burned Bodies
      15: Old Backpack of Porn Magazines
      16: Exploded Zombies
      21: "{1d100} Food"
      22: "Box with {1d20} Bullets"
      23: Small Pond with Ducks
      24: A Scavenging Bear
      25: Working Laptop
      26: Barrel of Rotten Fish
      31: Liquor Store (mostly intact)
      32: Animal Carcass
      33: Electrician's Tools
      34: Mechanical Tools
      35: "{1d4} Scooters"
      36: Empty Bazooka
      41: Desperate Person
      42: "{3d20} Resources"
      43: Fire Truck
      44: Vintage Motorcycle
      45: Old Car without Keys and a Corpse Inside
      46: Barricaded Building
      51: "{1d100} Water"
      52: Wounded Person
      53: Money Everywhere
      54: City Map
      55: Old Jeep with Flat Tires
      56: Mail Truck
      61: Improvised Meth Lab
      62: "{1d6} Pigs Rooting for Food"
      63: Abandoned Limo
      64: Lots of Snails
      65: Mannequins Everywhere
      66: Cleaning Truck

  - name: Small Town Hazards
    id: small-town-hazards
    gives: hazards
    group: Small Town
    dice: d66
    rows:
      11: Crumbling Building
      12: Explosion
      13: Cyclone
      14: Locust Swarm
      15: Gas Leak
      16: Mudflow
      21: Downpour
      22: Shootout
      23: Sinkhole
      24: Zombie Horde
      25: Heavy Rain
      26: Sandstorm
      31: Building on Fire
      32: Heat Wave
      33: Icestorm
      34: Snow
      35: Thunderstorm
      36: Net Trap
      41: Blizzard
      42: Enraged Bees
      43: Dense Fog
      44: Acid Rain
      45: Wires Everywhere
      46: Mudslide
      51: Drizzle
      52: Earthquake
      53: Flooding
      54: Horde of Rats
      55: Rockslide
      56: Sleet
      61: Hail
      62: Hurricane
      63: Tear Gas
      64: Rusty Spikes
      65: Bear Trap
      66: Windstorm

  - name: Small Town Encounters
    id: small-town-encounters
    group: Small Town
    dice: d6
    house: true
    rows:
      1: "{1d4+1} Sluggish pressing against a cracked shop window"
      2: "1 Runner bursting out of a side street, with {1d3} Sluggish trailing behind"
      3: "1 Exploding tottering among {1d3} Sluggish at a gas station"
      4: 1 Collector behind a barricade, and 1 Opportunist who wants help getting past it
      5: "{1d3+1} Death Cultists offering a hot supper and beds for the night"
      6: "1 Hulk and {1d3} Sluggish dragging a school bus by the chains meant to hold them"

  - name: Small Town Omens
    id: small-town-omens
    group: Small Town
    dice: d6
    house: true
    rows:
      1: Slow, uneven thumping on glass, somewhere down the street
      2: Bare, bloody footprints, spaced as far apart as a sprinter's
      3: A splash mark eaten into the pavement, with melted shoes at its center
      4: Every house is stripped bare, and cart tracks all lead the same way
      5: A basket of fresh bread on a doorstep, with a note saying all will rest soon
      6: Metal shrieks on asphalt, and deep gouges run past a row of flattened cars

  - name: A small town place
    group: Small Town
    house: true
    text: "Place: {Small Town Places}. Feature: {Small Town Features}. Finding: {Small Town Findings}. Hazard: {Small Town Hazards}."
