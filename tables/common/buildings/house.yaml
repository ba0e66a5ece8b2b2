name: House
words:
  Unit House: {}
  Duplex:
    text:
      - Two front doors share one porch. One half was boarded up, and the other was not.
      - A house split down the middle, blue on the left and peeling on the right.
      - Two mailboxes lean together on one post.
    rooms:
      upper: {like: living, name: Upstairs living room, floor: 1}
      galley: {like: kitchen, name: Upstairs kitchen, floor: 1}
  Prefabricated House:
    text:
      - A vinyl box on cinder blocks, with its skirting kicked in.
      - The seam where the two halves were joined has opened by a hand's width.
      - Thin walls, a flat roof, and a plastic flamingo.
    rooms:
      bedroom: {floor: 0, count: 1}
      nursery: {floor: 0}
      bathroom: {floor: 0}
      cellar: {count: 0}
      dining: {count: 0}
      garage: {count: 0}
layout: house
text:
  - An ordinary house, with the mail spilling out of its box.
  - A search team's orange cross is sprayed by the door. The number under it has run.
  - The gutters have sprouted grass, and a tricycle waits on the step.
passage: {like: hallway}
rooms:
  living: {}
  kitchen: {}
  dining: {count: 0-1}
  garage: {count: 0-1}
  bedroom: {floor: 1, count: 1-2}
  nursery: {floor: 1}
  bathroom: {floor: 1}
  cellar: {count: 0-1}
  garden: {count: 0-1}
