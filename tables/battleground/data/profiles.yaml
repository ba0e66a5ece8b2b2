# The numbers of Battleground Weird WWII: Zombies.
zombies:
  RD: {title: Recently Deceased, decay: 18}
  DD: {title: Decaying Dead, decay: 4}
# Two wounds of one kind make one of the next.
wounds:
  light: {title: Light Wound, points: 1}
  heavy: {title: Heavy Wound, points: 2}
  kia: {title: Killed in Action, points: 4}
  gory: {title: Gory Death, points: 8}
conditions:
  Dead: {help: Takes no more turns., tone: dead, stops: true}
  Heavy Wound: {help: See the base game., tone: bad}
  Immobile: {help: "Cannot move, but fights anyone who touches it, at +10.", tone: bad}
  Light Wound: {help: See the base game.}
  Prone: {help: Knocked down.}
  Rising: {help: Gets up as a zombie when this ends. The players are not shown it., tone: sick, secret: true}
