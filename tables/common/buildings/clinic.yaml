name: Clinic
words:
  Doctor's Office: {}
layout: corridor
text:
  - A low brick building with a wheelchair ramp and three names on a brass plate.
  - A note on the door says IF YOU HAVE A FEVER, WAIT IN YOUR CAR. The cars are still there.
  - A red cross has been painted on a sheet and hung from the gutter.
rooms:
  reception:
    name: Waiting room
    furniture: [1 counter facing, seats walls]
    text:
      - Old magazines and a bead maze lie among wads of tissue.
      - The fish tank has dried out. A sign asks you to cover your cough.
      - The appointment book has one word against every name, and then ditto marks.
  exam:
    name: Exam room
    size: small
    count: 2-3
    furniture: [1 bed walls, 1 desk walls, 1 sink walls]
    text:
      - An eye chart hangs over a couch with its paper pulled out in loops.
      - A plastic skeleton has been given a mask.
      - A jar of lollipops stands beside a dish with a human tooth in it.
      - The doctor's coat lies on the desk, with one cuff soaked.
    loot: [Bandages, Stethoscope, Antiseptic, Painkillers]
  dispensary: {}
  records: {}
  staff: {}
  toilet: {}
