name: University
words:
  College:
    text:
      - "A concrete block with a bright sign: YOUR FUTURE STARTS HERE."
      - Tables for enrollment day are still set up along the path.
      - A student's car is wedged in the entrance, covered in stickers.
    rooms:
      workshop: {name: Trade shop, size: large}
      lab: {count: 1}
  Barnes University: {}
layout: corridor
text:
  - Ivy covers the stone, and a statue of the founder wears a gas mask.
  - "Banners from a sit-in hang over the steps: TELL US THE TRUTH."
  - Hundreds of bicycles rust in their racks.
rooms:
  lobby:
    name: Foyer
    size: large
    furniture: [2-3 sofa walls, 1 counter facing]
    text:
      - Flyers for bands and rooms to rent are buried under flyers for people.
      - A Latin motto is set into the floor, under a crust of mud.
      - Students ran a relief desk here. Their sign-up sheets are full.
  lecture:
    name: Lecture hall
    size: huge
    exit: true
    furniture: [1 desk back, seats rows]
    text:
      - A curve is chalked on the board, and goes off the top onto the wall.
      - Laptops sit open along the rows, gray with dust.
      - Exam papers lie face down at every other seat.
    loot: [Backpack, Working Laptop, 1 Water]
  canteen: {}
  toilet: {}
  reading:
    size: large
    floor: 1
    furniture: [shelf aisles, 1 table walls]
  lab: {floor: 1, count: 1-2}
  office: {name: Professor's office, floor: 1, count: 2}
  meeting: {name: Seminar room, floor: 1}
