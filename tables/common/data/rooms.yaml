# Rooms that many kinds of building share. A room with one of these ids, or `like` one, starts from it.
passage:
  name: Corridor
  text:
    - Ceiling tiles have come down in a soggy line, and wires hang where they were.
    - A fire extinguisher lies emptied. Its powder has settled over everything like frost.
    - Someone has sprayed an arrow along the wall, crossed it out, and sprayed another the opposite way.
    - Loose paper covers the floor, stiff from being soaked and dried many times.
    - A single shoe stands in the middle of the floor, still laced.
    - The exit sign dangles by one wire and turns slowly in the draft.
    - A brown smear runs along the wall at hip height, and stops.
    - Water drips into a wastebasket that overflowed long ago.
    - The evacuation plan has been torn out of its frame. The glass crunches underfoot.
    - Photographs of the missing are taped along one side, edge over edge.
    - Paint hangs from the walls in long curls. Every step carries.
    - A suitcase has burst here, and its clothes are trodden flat.
  secret:
    - A loose ceiling panel opens on a crawlway, wide enough for a child.
    - Anything said here can be heard in every room that opens on it.
  hazard:
    - Fishing line at ankle height, tied to a string of cans
    - A sodden ceiling that comes down if a door is slammed
hallway:
  name: Hallway
  text:
    - Pale rectangles on the wallpaper show where the pictures were taken down.
    - The runner is rucked up, as if something heavy had been hauled over it.
    - A child's height is penciled on a door frame. The last mark is about waist high.
    - Coats lie in a heap under a row of torn-out hooks.
    - The boards creak, and the smoke alarm hangs open with no battery.
    - Candle stubs stand in saucers along the baseboard.
    - Damp has drawn a brown map across the ceiling.
    - A dog's leash hangs from a nail, above a dry bowl.
  secret:
    - One floorboard is screwed down, not nailed. The space beneath is lined with plastic.
  hazard:
    - A board studded with nails, under the rug
path:
  name: Path
  outdoors: true
  text:
    - Weeds have closed over the way, but for a strip the width of a foot.
    - Rainwater stands in old wheel ruts, skinned with green.
    - A stroller lies on its side with grass growing through the spokes.
    - Strips of red cloth are tied to sticks every few paces.
    - The ground is churned and has dried hard, full of prints going both ways.
    - Windblown plastic has caught on every stalk.
stairs:
  name: Stairs
  text:
    - The handrail is sticky, and every sound goes up and comes back.
    - Mattress springs and broken chair legs litter the steps.
    - Someone has chalked a number on each riser. The numbers are dates.
    - A dark stain has run down the steps, one to the next.
    - Cigarette ends are heaped on one step, where someone sat for a long time.
    - The edges of the treads are chipped, as if a safe had been bumped down them.
    - Fallen plaster makes the footing soft and gray.
    - A knotted bedsheet is tied to the banister.
  hazard:
    - Steps smeared with cooking oil
    - A banister that has been sawn nearly through
toilet:
  name: Restroom
  size: tiny
  dead_end: true
  windows: false
  furniture: [1-2 toilet back, 1 sink walls]
  text:
    - The bowl is dry, and the lid has been taken off the cistern for the last of the water.
    - Wads of stained paper towel fill the sink.
    - "On the mirror, in soap: IT IS ONLY A SCRATCH."
    - Black mold has followed the grout from floor to ceiling.
    - A wedding ring sits on the edge of the sink, where someone took it off to wash.
    - The drains have backed up and dried. The smell has not gone.
  secret:
    - A sealed bag is taped behind the toilet, with a spare key to this place.
    - The wall behind the pipes is only plasterboard, and could be kicked through.
  loot: [Toilet Paper, Bar of Soap, 1 Water]
bathroom:
  name: Bathroom
  size: tiny
  dead_end: true
  furniture: [1 bath back, 1 toilet walls, 1 sink walls]
  text:
    - The tub was filled to the brim once. A ladder of rings shows how it was rationed.
    - The medicine cabinet hangs open above a sink full of hair clippings.
    - The toothbrushes are still in their cup. The shower curtain has been torn off its rings.
    - Towels, stiff and brown, are piled in the tub.
  secret:
    - The side of the tub unclips. A diary of the first three weeks is hidden there.
  loot: [Toilet Paper, Painkillers, Bandages, d2 Water]
office:
  name: Office
  size: small
  furniture: [1 desk centre, 1-2 cabinet walls]
  text:
    - Every drawer is out. A mug on the desk has grown a gray fur.
    - The desk calendar is crossed off day by day, up to a Thursday.
    - Files have been burned in the wastebasket, and the ceiling above is black.
    - The phone is off its hook, beside a list of numbers with a line through each.
    - A sleeping bag is unrolled under the desk. The family photograph has gone from its frame.
    - A note on the dead monitor says BACK IN TEN MINUTES.
  secret:
    - A ring of keys, taped under the desk, fits any locked door here.
    - A road map in a drawer has one farm circled, and the words "Dad's, if it gets bad".
    - The staff list gives home addresses. Beside one is written "has a generator".
  loot: [Batteries, Flashlight, Paper, Bottle of Whiskey, 1 Food]
staff:
  name: Staff room
  size: small
  exit: true
  furniture: [1 table centre, 1-2 locker walls, 1 fridge walls]
  text:
    - The shift chart has more names crossed out than left.
    - A birthday card lies on the table, signed by half the staff.
    - The lockers have been levered open. A note on the fridge still warns against taking Dana's yogurt.
    - Cards are dealt on the table for four, face down.
    - Work clothes lie where people stepped out of them.
  secret:
    - One locker has a false floor, with a letter that begs its finder to check on an address nearby.
  loot: [d3 Food, Clothes, Boots, Instant Coffee, Magazine]
store:
  name: Storeroom
  size: small
  windows: false
  furniture: [shelf walls, 1-3 crate scattered]
  text:
    - Cartons have been slit open and tipped out in a hurry.
    - The low shelves are swept bare. The high ones are hard to see.
    - Mice have shredded whatever was wrapped in paper.
    - A clipboard on a string counts the stock down, week by week, in shakier and shakier writing.
    - Bleach has leaked across the floor and eaten the color from it.
  secret:
    - "The boxes at the back are mislabeled on purpose: somebody meant to return for them."
  loot: [Batteries, Rope, Duct Tape, Toilet Paper, Sack, d3 Water]
  hazard:
    - An overloaded shelf that topples at a pull
kitchen:
  name: Kitchen
  size: small
  exit: true
  furniture: [1 stove walls, 1 fridge walls, 1 sink walls, 1 table centre]
  text:
    - The fridge has been taped shut, and the tape is bulging.
    - Empty cans are washed and stacked by the sink, dozens of them.
    - A pot has boiled dry on the stove. The knife block is empty.
    - Every cup and bowl has been set out to hold water. Dead flies lie in the bottom of each.
  secret:
    - The kickboard under the sink pulls away from a dry hiding place.
  loot: [d4 Food, d3 Water, Kitchen Knife (d4), Can Opener, Matches]
  hazard:
    - A gas bottle that has been leaking for days
galley:
  name: Kitchen
  size: medium
  exit: true
  furniture: [2-3 stove walls, 1 workbench centre, 1-2 fridge walls, 1 sink walls]
  text:
    - Steel pans hang in order of size. The grease on the stoves has turned white.
    - Order slips curl on their rail, above plates that never went out.
    - Rice is scattered over the tiles, and threaded with the tracks of small feet.
    - A stockpot big enough to bathe in has been scraped through to bright metal.
  secret:
    - The extractor duct is wide enough to crawl along, and comes out behind the building.
  loot: [d6 Food, d4 Water, Cleaver (d6), Cooking Oil, Sack of Salt]
  hazard:
    - A floor slick with rancid fat
    - A cracked gas line behind the stoves
freezer:
  name: Cold store
  size: tiny
  dead_end: true
  windows: false
  furniture: [shelf walls]
  text:
    - The cold is long gone. Whatever was on the shelves has run down them.
    - Swollen plastic tubs stand in rows, their lids domed.
    - The walls are scratched at shoulder height, all around the release handle.
  secret:
    - The inside handle is broken. Whoever lets the door swing shut stays in.
  loot: [d4 Food, Meat Hook (d4)]
  hazard:
    - Air foul enough to make anyone retch
pantry:
  name: Pantry
  size: tiny
  dead_end: true
  windows: false
  furniture: [shelf walls]
  text:
    - Clean circles in the dust show where the jars stood.
    - Moths lift from a split bag of flour.
    - The labels have peeled off the cans and lie on the floor like leaves.
  loot: [d6 Food, d4 Food, d4 Water]
boiler:
  name: Boiler room
  size: small
  windows: false
  exit: true
  furniture: [1 machine back, 1 tank walls]
  text:
    - Lagged pipes crowd the ceiling. Every needle rests on zero.
    - An inch of rusty water covers the floor, with a rainbow on it.
    - The fuse panel is open, and someone has labeled the switches in lipstick.
    - It smells of soot and heating oil. Somewhere a pipe ticks.
  secret:
    - The hot water tank was never drained, and its tap still turns.
    - An hour's work and some fuel would bring the lights on, and every alarm with them.
  loot: [d4 Fuel, d6 Water, Simple Tools, Pipe Wrench (d6)]
  hazard:
    - Oil fumes that a flame would set off
    - An open sump under the standing water
living:
  name: Living room
  size: medium
  exit: true
  furniture: [1 sofa walls, 1 shelf walls, 1-2 chair scattered, 0-1 plant walls]
  text:
    - The sofa faces a dead television. Blankets are nailed up for curtains.
    - A half-packed suitcase lies open on the carpet, with the photo albums on top.
    - Books have been burned a page at a time in a roasting pan.
    - A radio sits in a nest of spent batteries, next to a pad full of frequencies.
  secret:
    - A note under a cushion says where the family went, and when they gave up waiting.
  loot: [Novel, Batteries, Music Album, Bat, Candles]
bedroom:
  name: Bedroom
  size: small
  furniture: [1 double-bed back, 1-2 cabinet walls]
  text:
    - The bed is neatly made. A good suit has been laid out on it.
    - Belts are buckled to the four corners of the bed frame.
    - Hangers litter the floor. Only the summer clothes were left.
    - A bucket and a thermometer stand by the bed, and the sheets are stiff.
    - The mattress has been slit from end to end.
  secret:
    - A shoebox under the bed holds letters from someone in the next town, the last dated after the outbreak.
  loot: [Clothes, Boots, Blanket, Sleeping Pills, d4 Bullets]
nursery:
  name: Child's room
  size: small
  furniture: [1 bed walls, 1 cabinet walls, 1 shelf walls]
  text:
    - Plastic stars on the ceiling give off the last of their glow.
    - Toy animals are lined up on the bed, all facing the door.
    - A crayon drawing shows a house, a sun, and a great many people standing outside.
  loot: [Toy, Comic Book, Backpack, Baseball Cards]
dining:
  name: Dining room
  size: medium
  furniture: [1 table centre, 1 cabinet walls]
  text:
    - The table is laid with the best plates. The meal has dried to a varnish.
    - A road atlas is spread on the table, weighted with salt shakers.
    - Pills have been counted out on the tablecloth into equal heaps.
  loot: [Candles, Silverware, Bottle of Wine]
cellar:
  name: Cellar
  size: medium
  floor: -1
  windows: false
  furniture: [shelf walls, 2-4 crate scattered, 0-2 barrel walls]
  text:
    - It smells of wet brick. Roots have come through the mortar.
    - Days are tallied on the wall in bundles of five, forty-odd in all.
    - Boxes of holiday decorations have slumped in the damp.
    - A tide mark runs around the walls at knee height.
  secret:
    - An old coal chute in the darkest corner comes out at ground level.
  loot: [d6 Food, d4 Water, Shovel, Rope, Camping Stove]
  hazard:
    - Bad air, in which a flame shrinks and turns blue
garage:
  name: Garage
  size: medium
  exit: true
  windows: false
  furniture: [1 car centre, 1 workbench walls, 1 shelf walls]
  text:
    - A car sits on flat tires, its roof rack loaded and roped.
    - Every tool has its outline on the pegboard. The heavy ones are gone.
    - A length of garden hose is taped to the car's exhaust pipe.
  loot: [d3 Fuel, Simple Tools, Hammer, Crowbar, Bicycle]
garden:
  name: Garden
  size: large
  outdoors: true
  furniture: [1-2 tree scattered, 2-4 bush walls]
  text:
    - The grass is thigh high, and has been flattened in one winding line.
    - Washing still hangs on the line, bleached to a single color.
    - A flower bed has been dug over to about the length of a person.
    - Tomatoes have gone wild and are climbing everything in reach.
  loot: [d3 Food, Shovel, d3 Water]
  hazard:
    - A rake lying tines up in the long grass
parking:
  name: Parking lot
  size: huge
  outdoors: true
  paved: true
  furniture: [3-6 car rows]
  text:
    - The cars stand with their fuel flaps open, every one.
    - Weeds mark out the spaces better than the paint does.
    - Broken safety glass glitters across the asphalt. A child seat sits by itself in the open.
    - "A message is written in the dust of a windshield: WAITED TILL NOON."
  secret:
    - One car is locked and whole, and its battery has just enough left for the alarm.
  loot: [d3 Fuel, Tire Iron (d4), Road Map, Jumper Cables]
  hazard:
    - A car alarm with a little life left in it
yard:
  name: Yard
  size: large
  outdoors: true
  paved: true
  furniture: [2-4 crate walls, 1-3 barrel scattered]
  text:
    - Pallets have been broken up for firewood, and the nails left in a heap.
    - Trash bags are piled head high, and split by birds.
    - A drain has blocked, and half the ground is a shallow black pond.
    - Somebody has painted HELP on the ground in letters meant for aircraft.
  loot: [d3 Water, Rope, Length of Pipe (d4)]
  hazard:
    - A manhole without its cover, hidden by cardboard
dock:
  name: Loading bay
  size: large
  exit: true
  windows: false
  furniture: [3-6 crate scattered, 1 shelf walls]
  text:
    - A pallet jack stands where it was dropped, its load half unwrapped.
    - Shrink-wrap trails across the concrete and stirs in the draft.
    - The last delivery was never signed for. Its paperwork is still taped on top.
  secret:
    - The delivery note names a depot a day's walk away, and what it had in stock.
  loot: [Crowbar, d4 Food, d4 Water, Box Cutter (d4)]
  hazard:
    - A stack of pallets that leans on a single strap
reception:
  name: Reception
  size: medium
  furniture: [1 counter facing, 1-2 seats walls, 1 plant walls]
  text:
    - A bell stands on the counter, beside a sign that asks you to ring it.
    - The visitors' book lies open. Many signed in on the last day, and nobody signed out.
    - Leaves have blown in and drifted against the counter.
    - A hand-lettered notice says NO ROOM, NO FOOD, NO NEWS.
  secret:
    - A plan of the building is pinned behind the counter.
  loot: [Flashlight, Paper, Umbrella, Batteries]
lockers:
  name: Locker room
  size: medium
  windows: false
  furniture: [locker walls, 1-2 bench centre]
  text:
    - Locker doors stand open all along the wall, with snapshots taped inside.
    - Mildewed towels lie over the bench. One locker has been wired shut.
    - Shoes are lined up in pairs, waiting for their owners to change back.
  loot: [Clothes, Boots, Backpack, Padlock]
showers:
  name: Showers
  size: small
  dead_end: true
  windows: false
  furniture: [shower walls]
  text:
    - The drain is stopped with hair and gauze.
    - A sign says STRIP AND SHOW YOUR ARMS. The tiles smell of bleach even now.
    - Buckets stand under every shower head, each with a dry crust in it.
  loot: [Bar of Soap, d2 Water]
laundry:
  name: Laundry
  size: small
  windows: false
  exit: true
  furniture: [2 machine walls, 1 shelf walls]
  text:
    - A load has rotted in the drum, behind its round glass.
    - Sheets have been torn into strips and rolled, hundreds of them.
    - Soap powder has spilled and set like concrete.
  loot: [Clothes, Bleach, Blanket, Bandages]
canteen:
  name: Cafeteria
  size: large
  exit: true
  furniture: [1 counter back, table grid]
  text:
    - Trays sit on the tables with the forks still in the food.
    - The menu board has been wiped, and says only ONE LADLE EACH.
    - The vending machine has been smashed and licked clean. Coins lie everywhere.
    - Masking tape on the floor marks where the line was to stand, six feet apart.
  loot: [d6 Food, d4 Water, Instant Coffee]
meeting:
  name: Meeting room
  size: medium
  furniture: [1-2 table centre, 1 cabinet walls]
  text:
    - The whiteboard has two columns, STAY and GO, with names under each.
    - A map of the district is stuck with red pins, until the pins ran out.
    - Paper cups stand all around the table. One chair lies on its back.
  secret:
    - The last minutes record where the emergency stores were sent.
  loot: [Paper, d2 Water, Regional Map]
security:
  name: Security office
  size: small
  windows: false
  door: locked
  furniture: [1 desk back, 1-2 locker walls]
  text:
    - A bank of gray monitors reflects you, many times over.
    - The incident log has a line an hour, then a line a minute, then none.
    - Radios sit in their charging rack, with two slots empty.
  secret:
    - The key cabinet holds a labeled key for every lock in the place.
  loot: [Walkie-Talkie, Flashlight, Baton (d4), d6 Bullets, Manacles]
records:
  name: Records
  size: small
  windows: false
  furniture: [cabinet walls, 1 shelf centre]
  text:
    - Folders have slid out of the cabinets and lie ankle deep.
    - The shredder jammed halfway through a very thick file.
    - The air is dry and smells of old paper. One drawer is labeled only with a date.
  secret:
    - An hour's reading turns up a survey of the district's wells and storm drains.
  loot: [Paper, City Map]
  hazard:
    - Dry paper everywhere, which one spark would set alight
workshop:
  name: Workshop
  size: medium
  exit: true
  furniture: [1-2 workbench walls, 1 machine centre, 1 shelf walls]
  text:
    - A lawn mower blade is clamped in the vise, half sharpened.
    - Screws are sorted into jam jars. Metal filings sparkle on the floor.
    - Someone was cutting road signs into plates, and punching holes for straps.
  loot: [Simple Tools, Hammer, Crowbar, Improvised Armor, Box of Nails]
shed:
  name: Shed
  size: tiny
  dead_end: true
  windows: false
  furniture: [1 shelf walls, 1 barrel walls]
  text:
    - It smells of creosote and cut grass. Cobwebs hang thick as rags.
    - Seed packets are pinned to the wall, all of them emptied.
    - Daylight comes through the boards in stripes.
  loot: [Shovel, Handaxe, Rope, d2 Fuel, Animal Trap]
outhouse:
  name: Outhouse
  size: tiny
  dead_end: true
  windows: false
  furniture: [1 toilet back]
  text:
    - Flies drone under the seat. Half a phone book hangs on a nail.
    - A bag of lime stands in the corner with a cup in it.
    - Wasps have built a nest the size of a head under the roof.
  loot: [Toilet Paper, Magazine]
  hazard:
    - Rotten boards over the pit
bunks:
  name: Bunk room
  size: medium
  furniture: [bunk walls, 1 locker walls]
  text:
    - The blankets are thrown back on every bunk, all at the same angle.
    - Postcards are tucked into the slats above each pillow.
    - One bunk has been screened off with plastic sheet and tape.
    - Socks hang on a string from bunk to bunk, stiff as card.
  secret:
    - An unsent letter under a mattress says who ran off, and what they took along.
  loot: [Blanket, Boots, Clothes, Deck of Cards, d2 Food]
armory:
  name: Armory
  size: small
  dead_end: true
  windows: false
  door: locked
  furniture: [locker walls, 1-2 crate scattered]
  text:
    - The racks are numbered, and most of the numbers have nothing under them.
    - It smells of gun oil. The sign-out sheet ends with the word EVERYONE.
    - Empty ammunition boxes have been stamped flat and kicked aside.
  loot: [2d6 Bullets, Shotgun, Heavy Pistol, Tactical Armor, Smoke Grenade]
  hazard:
    - A shotgun wired to the nearest locker
infirmary:
  name: Infirmary
  size: small
  furniture: [1-2 bed walls, 1 cabinet walls, 1 sink walls]
  text:
    - The paper sheet on the bed is torn and spotted.
    - A chart of temperatures is taped to the wall. Each line climbs, then drops off the bottom.
    - The bin has overflowed with gloves, all inside out.
  loot: [Bandages, Painkillers, First Aid Kit, Antiseptic]
dispensary:
  name: Dispensary
  size: small
  windows: false
  door: locked
  furniture: [shelf walls, 1 workbench centre, 1 fridge walls]
  text:
    - White boxes are shelved from A to Z, with gaps where the painkillers were.
    - Paper bags wait in a tray, each stapled shut with a name on it.
    - Pills crunch underfoot. A counting tray still holds half a dose.
  secret:
    - The controlled drugs are in a floor safe. Its number is penciled inside the fridge door.
    - The prescription file shows who nearby kept insulin, oxygen or morphine at home.
  loot: [Bag full of Medicine, Antibiotics, Painkillers, Ether]
ward:
  name: Ward
  size: large
  furniture: [bed walls, 1 cabinet walls]
  text:
    - Curtains are drawn around some of the beds. The drip bags hang flat and yellow.
    - Each bed has a number on tape, and some of the numbers are circled in red.
    - The bed rails are bent outward, with torn bandages knotted to them.
    - Get-well cards stand along the wall. The flowers are sticks.
    - The mattresses have been stripped, and each bears the same long stain.
    - Charts lie all over the floor. The same word is stamped on every one.
  secret:
    - One chart records a bitten patient who was still well after nine days, and a transfer address.
  loot: [Bandages, Blanket, Saline Bags, Crutch (d4)]
  hazard:
    - Used needles scattered among the bedding
nurses:
  name: Nurses' station
  size: small
  furniture: [1 counter facing, 1-2 cabinet walls]
  text:
    - Every call button on the panel has been taped over.
    - The handover notes begin in neat blue ink and end in marker pen.
    - A cardigan lies on the counter, with a watch pinned to it.
  secret:
    - The key to the drugs is in a mug marked WORLD'S OKAYEST NURSE.
  loot: [Painkillers, Bandages, Flashlight, 1 Food]
lab:
  name: Laboratory
  size: medium
  furniture: [2-3 workbench rows, 1 fridge walls, 1 sink walls]
  text:
    - Racks of sample tubes have dried to black beads.
    - A slide is still under the microscope. The notebook beside it says "again?"
    - Brown bottles stand along the benches. One has eaten a hole through to the floor.
  secret:
    - The notebook times the change from bite to rising in eleven cases.
  loot: [Acid, Ether, Rubber Gloves, d3 Water]
  hazard:
    - Spilled chemicals whose fumes burn the throat
classroom:
  name: Classroom
  size: large
  furniture: [desk rows, 1 cabinet walls]
  text:
    - The date is still on the board, above a sum that nobody finished.
    - Bags hang from the backs of the chairs.
    - Name cards lie on the desks, each with a pickup time. A few were never ticked.
    - Bean seedlings in paper cups have grown long and white, and died.
    - The board lists rules for keeping quiet, with a gold star beside some names.
  loot: [Backpack, Paper, Glue, Novel, 1 Food]
reading:
  name: Library
  size: medium
  furniture: [shelf walls, 1 table centre]
  text:
    - The books have swollen with damp and wedged themselves in.
    - Everything on medicine and gardening is gone. The novels remain.
    - A book lies face down on the table, a few pages from its end.
  loot: [Novel, Regional Map, Field Guide to Plants]
chapel:
  name: Chapel
  size: medium
  furniture: [1 altar back, pew rows]
  text:
    - Candle wax has run off the altar and pooled on the floor.
    - Slips of paper, each with a name, are pushed into every crack.
    - The kneelers have been laid end to end to make a bed.
  loot: [Candles, d2 Water, Bottle of Wine]
cell:
  name: Cell
  size: tiny
  dead_end: true
  windows: false
  door: locked
  furniture: [1 bunk walls, 1 toilet walls]
  text:
    - The paint is worn off the door at the height of a fist.
    - A chess set made of soap is laid out on the bunk.
    - Toothpaste tubes have been slit and licked clean.
    - A calendar is scratched into the wall, and runs well past the last meal.
    - The mattress has been eaten open at one corner.
    - A child's drawing is stuck above the pillow with chewed bread.
  secret:
    - The mortar around the toilet has been scraped out and replaced with paper.
  loot: [Shiv (d4), Cigarettes, Novel]
guard:
  name: Guard post
  size: tiny
  furniture: [1 desk walls]
  text:
    - A clipboard lists who may pass. The last page says NOBODY.
    - Spent cases roll underfoot, and a thermos stands with its cup poured.
    - Instructions for spotting a bite are taped up, with photographs.
  loot: [d4 Bullets, Flashlight, Binoculars, Walkie-Talkie]
control:
  name: Control room
  size: small
  furniture: [1 machine back, 1-2 desk walls]
  text:
    - Rows of switches have each been tagged and turned off, in order.
    - A binder lies open at the page for emergency shutdown. The last step is not ticked.
    - The dials are dead, and a hard hat full of cigarette ends sits among them.
  secret:
    - The log says that one engineer stayed behind, and where she meant to go afterward.
  loot: [Batteries, Walkie-Talkie, Simple Tools]
generator:
  name: Generator shed
  size: small
  windows: false
  furniture: [1 machine centre, 1-3 barrel walls]
  text:
    - The generator is cold, and the floor around it black with diesel.
    - Cables run out in every direction, labeled with tape.
    - Quilts have been nailed over the walls to deaden the noise.
  secret:
    - It would start on the third pull, and be heard a mile off.
  loot: [d6 Fuel, Simple Tools, Extension Cord]
  hazard:
    - Spilled fuel, soaked into everything
tickets:
  name: Ticket office
  size: tiny
  furniture: [1 desk walls, 1 cabinet walls]
  text:
    - A roll of tickets has unwound across the floor.
    - The cash drawer is open and full. Nobody wanted it.
    - A card propped on the desk says NO REFUNDS, and under that, in pen, SORRY.
  loot: [Batteries, Paper, Flashlight]
snacks:
  name: Snack bar
  size: small
  furniture: [1 counter facing, 1 fridge walls, 1 shelf walls]
  text:
    - The popcorn case has been emptied by mice, who left plenty in exchange.
    - Syrup has leaked from the soda taps and trapped a carpet of ants.
    - Paper cups are stacked to the ceiling. The candy rack is bare wire.
  loot: [d4 Food, d4 Water]
dressing:
  name: Dressing room
  size: small
  windows: false
  furniture: [1 counter walls, 1 locker walls, 1-2 chair scattered]
  text:
    - Wigs sit on faceless heads before a mirror ringed with dead bulbs.
    - Good-luck cards are tucked around the mirror. A sleeve has been cut off a costume for a bandage.
    - Greasepaint has been used to try out a very convincing gray.
  loot: [Clothes, Makeup Kit, Sewing Kit]
projection:
  name: Projection room
  size: small
  windows: false
  dead_end: true
  furniture: [1 machine back, 1 shelf walls]
  text:
    - The projector points through its little port like a gun.
    - Someone lived here a while, on candy, and folded every wrapper into a bird.
    - "Old posters have been turned to the wall and written on: a diary, in marker."
  loot: [Batteries, Simple Tools, d2 Food]
barn:
  name: Barn
  size: large
  windows: false
  exit: true
  furniture: [3-5 crate walls, 1 workbench walls, 1-2 barrel scattered]
  text:
    - The hay has gone black, and is warm if you put a hand in it.
    - Halters hang from the posts, still buckled.
    - Swallows flick in and out under the roof. Chains stir on a beam.
  loot: [Pitchfork (d6), Rope, Sack, d4 Food, d3 Fuel]
  hazard:
    - A hayloft ready to come down
woods:
  name: Trees
  size: huge
  outdoors: true
  furniture: [5-9 tree scattered, 2-4 bush scattered]
  text:
    - The trunks stand close, and the leaf mold swallows every footstep.
    - A blaze has been cut in the bark at eye height. The sap is dry.
    - Shreds of a jacket hang in the brambles.
    - A tarp has been strung between two trunks, and has filled with leaves.
  secret:
    - A game trail leads off unseen, and rejoins the road a mile on.
  loot: [d3 Food, Firewood, Animal Trap]
  hazard:
    - A wire snare, set for something as heavy as a person
track:
  name: Track
  size: large
  outdoors: true
  furniture: [1-3 bush walls, 0-1 tree walls]
  text:
    - Grass grows down the middle of the track, and nothing has bent it lately.
    - A shopping cart has been pushed this far, and no farther.
    - "A road sign has been painted over with a single word: NO."
    - Belongings lie along the verge in order of weight, the heaviest first.
  loot: [Backpack, Boots, 1 Water]
ditch:
  name: Ditch
  size: medium
  outdoors: true
  furniture: [2-4 bush scattered, 1 rubble scattered]
  text:
    - Nettles stand chest high over a trickle of brown water.
    - A bicycle wheel sticks up from the mud.
    - The bank is scored with marks where something tried again and again to climb out.
  loot: [Backpack, Boots, Length of Pipe (d4)]
  hazard:
    - Mud that takes a leg to the thigh
camp:
  name: Campsite
  size: huge
  outdoors: true
  furniture: [1 fire centre, 3-5 tent walls, 1-2 crate scattered]
  text:
    - Canvas sags beside a ring of wet ashes.
    - A pot hangs over the dead fire, with a spoon standing in it.
    - Cans on a string run all around the camp. In one place the string is broken.
    - Sleeping bags have been dragged out into the open and left inside out.
  secret:
    - The ashes are dry underneath. Somebody was here two days ago.
  loot: [d3 Food, d3 Water, Blanket, Matches, Fishing Pole]
gate:
  name: Gate
  size: large
  outdoors: true
  furniture: [1-2 barrier facing]
  text:
    - The barrier has been rammed, and its striped paint is on the ground in flakes.
    - Notices are wired to the barrier one over another, each stricter than the last.
    - A cut chain lies in the road, with the padlock still shut.
    - Tire marks swing in a hard circle here and go back the way they came.
  loot: [Length of Chain (d4), Road Flare]
  hazard:
    - Razor wire, sunk in the weeds
