# The conditions of The Dead Are Coming. edge: 1 is Advantage on saves, -1 Disadvantage.
# A help may name a house rule: `filled` in content/settings.py says how.
Battered: {help: Disadvantage on WIL saves in conversation until treated., edge: -1, when: social}
Berserk: {help: Attacks whoever or whatever is nearest., tone: bad}
Blind: {help: Disadvantage on saves that need sight., edge: -1, when: sight}
Broken: {help: Cannot act until its leader rallies it with a WIL save., tone: bad, stops: true}
Dead: {help: Takes no more turns. Clear it to overrule the death., tone: dead, stops: true, down: true}
Deaf: {help: Disadvantage on saves that need hearing., edge: -1, when: hearing}
Deprived: {help: Rests restore nothing until the lack is made good.}
Disfigured:
  help: Disadvantage on WIL saves in conversation, threats aside. Permanent.
  tone: dead
  edge: -1
  when: social
Distrustful: {help: "Each new meeting asks a WIL save, or costs d4 WIL."}
Encumbered: {help: "Carries too much: cannot run, and has Disadvantage on all saves.", edge: -1}
Enraged: {help: Attacks twice a round., tone: bad, unmasks: true}
Exhausted: {help: Disadvantage on all saves until a Long Rest., edge: -1}
Fleeing: {help: Runs from the scene as fast as they can., bars: [act]}
Hallucinating: {help: Cannot tell what is real.}
Hobbled: {help: "Moves or acts, never both, until treated."}
Humiliated: {help: Grows tougher on taking revenge.}
Infected:
  help: "{infection=on:A STR save each dawn; the {infection_failures|th} failure turns them.}{infection=off:Does nothing while infection is off.} It is secret unless you make it public."
  tone: sick
  secret: true
  odds: infection
Injured:
  help: "Cannot act. {bleeding=on:Dies after {bleed_turns|turn} unless treated, and then needs}{bleeding=off:Needs treatment and then} a rest to stand."
  tone: bad
  stops: true
  down: true
Maimed: {help: Has lost a limb., tone: dead}
Mortal Wound: {help: Critical Damage kills until it is treated., tone: bad}
Organ Wound: {help: Critical Damage kills until it is treated., tone: bad}
Phobia: {help: Disadvantage on saves where the phobia matters., edge: -1, when: phobia}
Shaken: {help: Grows tougher once something calms them.}
Steeled: {help: Advantage on all saves., tone: good, ails: false, edge: 1}
Unconscious: {help: Cannot act., tone: bad, stops: true, senseless: true}
Unfocused: {help: Disadvantage on all saves., edge: -1}
Bonding: {help: "After a week, the chosen item becomes their Personal Item.", tone: good, ails: false}
Burning: {help: "Takes d6 from acid every round, in a fight or out of one. Clear it when it is washed off.", tone: bad}
Dispersed: {help: The group has scattered., tone: dead, stops: true, gone: true}
Engulfed: {help: "Cannot move, and attacks are impaired. A STR save on each of their turns gets free.", tone: bad, bars: [move]}
Extra Action: {help: Has one more action this round., secret: true, ails: false}
Held: {help: Cannot move. A DEX save on each of their turns gets free., tone: bad, bars: [move]}
Nauseated: {help: Disadvantage on all saves while near the stench., edge: -1}
Poisoned: {help: Takes d8 to STR when this ends., tone: sick, secret: true}
Routed: {help: "Has lost the will to go on: flees, yields or leaves.", tone: dead, stops: true, gone: true}
Transfixed: {help: Cannot attack the one whose stare did this.}
Winded: {help: Loses its next turn., stops: true, unmasks: true}
