name: Burned Homestead
layout: compound
text:
  - A chimney stands by itself over a black rectangle.
  - The trees on the house side are scorched, and in leaf on the other.
  - Charred rafters stick up like ribs. The gate has been carefully shut.
passage: {like: path}
rooms:
  front:
    name: Front yard
    size: large
    outdoors: true
    furniture: [1 well walls, 1 car scattered, 1 tree walls]
    text:
      - A car has burned down to its wheel rims. Fuel cans lie in the grass.
      - A rocking chair and a sewing machine were carried out, and no more.
      - Fireweed has come up pink all over the yard.
    secret:
      - The doors were nailed shut from outside. The hammer is by the well.
    loot: [d4 Water, Hammer]
  shell:
    name: Burned house
    size: large
    beside: front
    furniture: [1 stove walls, rubble scattered]
    text:
      - The stove stands among the ashes with a kettle on it.
      - Window glass has run down the walls and set.
      - The sky shows through the joists, and everything you touch marks you.
    loot: [Iron Skillet (d4), Box of Nails]
    hazard:
      - A chimney ready to fall
  back:
    name: Burned bedroom
    size: small
    behind: shell
    furniture: [1 bed walls, 1-2 rubble scattered]
    text:
      - The bed is a tangle of springs.
      - One patch of wallpaper has survived, with ducks on it.
      - Cartridges cooked off in here, and have pocked the walls.
    hazard:
      - A floor burned thin
  pantry: {name: Root cellar}
  shed: {}
  garden: {}
