# Countryside places, findings and hazards, from The Dead Are Coming by Diogo Nogueira; tables marked house are ours.
tables:
  - name: Countryside Landmarks
    id: countryside-landmarks
    group: Countryside
    dice: d66
    rows:
      11: Bog
      12: Butte
      13: Cliff
      14: Lakebed
      15: Mesa
      16: Pass
      21: Crater
      22: Crossing
      23: Field
      24: Pond
      25: Ravine
      26: Rise
      31: Grove
      32: Hollow
      33: Mountain
      34: Rockslide
      35: Swamp
      36: Valley
      41: Boulder Field
      42: Cave
      43: Crag
      44: Marsh
      45: Moor
      46: Pit
      51: Creek
      52: Ditch
      53: Forest
      54: Rapids
      55: Ridge
      56: River
      61: Hill
      62: Hot Spring
      63: Lake
      64: Spring
      65: Thickets
      66: Waterfall

  - name: Countryside Structures
    id: countryside-structures
    group: Countryside
    dice: d66
    rows:
      11: Shrine
      12: Abandoned Camp
      13: Bonfire
      14: Ruined Inn
      15: Mine
      16: Monument
      21: Piled Rocks
      22: Burned Homestead
      23: Prison
      24: Outpost
      25: Industrial Complex
      26: Shack
      31: Ford
      32: Shooting Range
      33: Hedge
      34: Standing Stone
      35: Ransacked Village
      36: Watchtower
      41: Pipeline
      42: Grain Silo
      43: Bridge
      44: Lumber Camp
      45: Monastery
      46: Orchard
      51: Crossroads
      52: Dam
      53: Farm
      54: Pasture
      55: Psychiatric Hospital
      56: Power Tower
      61: Military Base
      62: Graveyard
      63: Hunter's Camp
      64: Religious Temple
      65: Wall
      66: Train Station

  - name: Countryside Findings
    id: countryside-findings
    gives: items
    group: Countryside
    dice: d66
    rows:
      11: Blood Stains
      12: Bones
      13: Bloody Axe
      14: Pile of Severed Heads
      15: Old Backpack
      16: Gnawed Bones
      21: "{2d20} Food"
      22: Chest of Clothes
      23: Well with a Zombie Inside
      24: Healthy Horse
      25: Working Radio
      26: Barrel of Oil
      31: Barrel of Moonshine
      32: Animal Carcass
      33: Farming Tools
      34: Mechanical Tools
      35: "{1d4} Bicycles"
      36: Chainsaw
      41: Sleeping Person
      42: "{1d20} Resources"
      43: Torn Flag
      44: Animal Tracks
      45: Old Car with Keys
      46: Something Buried
      51: "{2d20} Water"
      52: Lost Person
      53: Truck with Flat Tires
      54: Regional Map
      55: Old Monoplane
      56: Old Generator
      61: Smuggling Goods
      62: Pack of Coyotes
      63: Abandoned Bunker
      64: Box of Nails
      65: Locked Barn full of Zombies
      66: Tractor

  - name: Countryside Hazards
    id: countryside-hazards
    gives: hazards
    group: Countryside
    dice: d66
    rows:
      11: Avalanche
      12: Brushfire
      13: Cyclone
      14: Locust Swarm
      15: Meteor Strike
      16: Mudflow
      21: Downpour
      22: Dust Storm
      23: Eruption
      24: Predator
      25: Heavy Rain
      26: Sandstorm
      31: Forest Fire
      32: Heat Wave
      33: Icestorm
      34: Snow
      35: Thunderstorm
      36: Whirlpool
      41: Blizzard
      42: Cloudburst
      43: Dense Fog
      44: Magma Flow
      45: Monsoon
      46: Mudslide
      51: Drizzle
      52: Earthquake
      53: Flooding
      54: Quicksand
      55: Rockslide
      56: Sleet
      61: Hail
      62: Hurricane
      63: Light Mist
      64: Stampede
      65: Tsunami
      66: Windstorm

  - name: Countryside Encounters
    id: countryside-encounters
    group: Countryside
    dice: d6
    house: true
    rows:
      1: "{1d3} Sluggish tangled in a wire fence that is about to give"
      2: "{1d2} Sluggish plodding after 1 Lost Survivor who is too tired to run"
      3: "{1d2} Sluggish and 1 Z Dog feeding on a deer in a ditch"
      4: 1 Repentant Priest burying the dead that 1 Avenger has just cut down
      5: "1 Recruiter leading {1d3+1} Lost Survivors to a refuge that sounds too good"
      6: "{1d2+1} Cannibal Bikers herding a riderless horse as bait for travelers"

  - name: Countryside Omens
    id: countryside-omens
    group: Countryside
    dice: d6
    house: true
    rows:
      1: Fence wire twangs and creaks, though there is no wind
      2: Sneaker prints weave along the verge, with drag marks on top of them
      3: Crows circle without landing, and a hoarse howl carries over the fields
      4: Fresh graves with stick crosses, and a crossbow bolt in a tree nearby
      5: Newly painted arrows on the road promise beds and hot meals
      6: Motorcycle tracks ring a cold fire pit full of long, sawn bones

  - name: A countryside place
    group: Countryside
    house: true
    text: "Landmark: {Countryside Landmarks}. Structure: {Countryside Structures}. Finding: {Countryside Findings}. Hazard: {Countryside Hazards}."
