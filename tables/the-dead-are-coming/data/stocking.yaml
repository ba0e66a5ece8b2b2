# Which rows of the Findings and Hazards tables suit a room of a site. A row that is not listed suits any.
# Weather, disasters, whole buildings, and people, who come from the table of encounters.
never: [
  Acid Rain, Avalanche, Blizzard, Cloudburst, Cyclone, Dense Fog, Downpour, Drizzle, Dust Storm, Earthquake, Eruption,
  Hail, Heat Wave, Heavy Rain, Hurricane, Icestorm, Light Mist, Magma Flow, Meteor Strike, Monsoon, Sandstorm, Sleet,
  Snow, Thunderstorm, Tsunami, Whirlpool, Windstorm, Forest Fire, Building on Fire, Crumbling Building,
  Crumbling Buildings, Explosion, Shootout, Gang of Raiders, Zombie Horde, Horde of Monkey Zombies, Zombie Crocodiles,
  Barricaded Building, Locked Barn full of Zombies, Liquor Store (mostly intact), Science Lab, Old Monoplane,
  Private Pool with Zombies Inside, Helicopter with Zombies Inside, Group of Survivors looking for Food,
  Lost Person, Desperate Person, Wounded Person, Sleeping Person,
]
# Only on open ground.
outdoors: [
  Brushfire, Electric Fence, Locust Swarm, Mudflow, Mudslide, Predator, Quicksand, Rockslide, Stampede,
  Abandoned Bunker, Abandoned Limo, Animal Tracks, A Scavenging Bear, Boat, Cleaning Truck, Fire Truck,
  Functioning Police Car, Healthy Horse, Locked Military Tank, Mail Truck, Old Car with Keys,
  Old Car without Keys and a Corpse Inside, Old Jeep with Flat Tires, Pack of Coyotes, Small Pond with Ducks,
  Something Buried, Sports Car, Tractor, Truck with Flat Tires, Vintage Car with Flat Tires, Vintage Motorcycle,
  Well with a Zombie Inside, Pile of Burned Bodies, "{1d4} Scooters", "{1d6} Motorcycles", "{1d4} Bicycles",
  "{1d6} Animals Fleeing Something", "{1d6} Pigs Rooting for Food",
]
# Not upstairs.
ground: [Flooding, Sinkhole, Barrel of Oil, Barrel of Rotten Fish, Lots of Snails, Old Generator]
# Seen and not carried off. They go in the room's private text.
sights: [
  Abandoned Bunker, Animal Carcass, Animal Tracks, A Scavenging Bear, Blood Puddles Everywhere, Blood Stains,
  Bloody Entrails, Bones, Chopped up Zombies, Dismembered Corpses, Dozens of Animal Carcasses, Exploded Zombies,
  Gnawed Bones, Improvised Infirmary, Improvised Meth Lab, Intact Corpses, Locked Military Tank, Lots of Snails,
  Mannequins Everywhere, Money Everywhere, Old Car without Keys and a Corpse Inside, Old Jeep with Flat Tires,
  Pack of Coyotes, Pile of Beer Cans, Pile of Burned Bodies, Pile of Severed Heads, Small Pond with Ducks,
  Something Buried, Truck with Flat Tires, Vintage Car with Flat Tires, Well with a Zombie Inside,
  Barrel of Rotten Fish, "{1d6} Animals Fleeing Something", "{1d6} Pigs Rooting for Food",
]
