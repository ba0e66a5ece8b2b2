# What creatures and some items can do, from The Dead Are Coming by Diogo Nogueira, in our words.
# when: the moment at which it is due (turn, wounded, death), or `action` if it is chosen.
# area: the range within which the referee ticks who is caught; without it, there is one target.
# A failed `save` brings the damage or the condition; with no save they always come.
zombie: {title: Zombie, help: "{exploding=on:Damage against it explodes. }Only STR 0 stops it{morale=on:, and it never tests morale}.{infection=on: Its {infected_by=bites:bites}{infected_by!=bites:wounds} infect.}"}
band: {title: Band scale, help: "One person's weapons cannot hurt it, and its attacks on one person are enhanced."}
inhuman: {title: Inhuman, help: "No person can become one: those whom it infects turn into Sluggish."}
machine: {title: Machine, help: "Needs no food or rest, and does not scatter."}
twice: {title: Two attacks, help: Attacks twice a round.}
rages: {title: Rage, help: From STR 7 down it is Enraged and attacks twice.}
slow: {title: Slow, help: "Moves or attacks, never both in one round."}
fast: {title: Fast, help: Gets two moves a round.}
agile: {title: Agile, help: Each move takes it one range further.}
fearless: {title: Fearless, help: Never tests morale.}
craven: {title: Craven, help: Tests morale with Disadvantage.}
brave: {title: Brave, help: Tests morale with Advantage.}
inspiring: {title: Inspiring, help: Allies within Medium range test morale with Advantage.}
unlucky: {title: Unlucky, help: Encounter checks are at -1 while they are with the party.}
drains: {title: Drain Blood, help: Its bite heals its STR by half the damage dealt.}
regenerates: {title: Regeneration, help: Regains d4 STR on its turn.}
directs: {title: Intelligent, help: "On its turn, gives another zombie within Short range an extra action."}
howl: {title: Howl, help: "Once a fight, makes a loud noise{encounters=on:{noise_checks=on:, which forces an encounter check}}.", when: action}
spikes: {title: Spikes, help: Whoever attacks it from Close range takes d4., damage: d4}
splash:
  title: Acid splash
  help: When it loses STR, all who are Close save DEX or take d4.
  when: wounded
  area: close
  save: dex
  damage: d4
miasma:
  title: Miasma
  help: On its turn, all within Short range save STR or take d4.
  when: turn
  area: short
  save: str
  damage: d4
rupture:
  title: Rupture
  help: When it is destroyed, all who are Close take d8.
  when: death
  area: close
  damage: d8
stench:
  title: Stench
  help: All within Short range save STR, or have Disadvantage on saves while they stay there.
  when: turn
  area: short
  save: str
  condition: Nauseated
  while_near: true
gaze: {title: Gaze, help: The target saves WIL or loses d6 of it., when: action, save: wil, damage: d6, score: wil}
stare:
  title: Stare
  help: The target saves WIL, or cannot attack it for d4 rounds.
  when: action
  save: wil
  condition: Transfixed
  lasts: d4
  unit: round
tongue: {title: Tongue, help: The target saves DEX or is Held., when: action, save: dex, condition: Held}
scream:
  title: Scream
  help: Those who hear it save DEX, or are Deaf for a turn.
  when: action
  area: earshot
  save: dex
  condition: Deaf
  lasts: 1
  unit: turn
lies:
  title: Lie
  help: The target saves WIL with Disadvantage to see through it.
  when: action
  save: wil
  hindered: true
# Items
smoke: {title: Smoke, help: "All within Short range see nothing for {grenade_turns|turn} (house rule).", item: true, area: short, condition: Blind, lasts: "{grenade_turns}", unit: turn}
noise: {title: Noise, help: "All within Short range are Deaf for {grenade_turns|turn} (house rule).", item: true, area: short, condition: Deaf, lasts: "{grenade_turns}", unit: turn}
flash: {title: Flash, help: "All within Short range are Blind for {grenade_turns|turn} (house rule).", item: true, area: short, condition: Blind, lasts: "{grenade_turns}", unit: turn}
poison: {title: Poison, help: "After a turn, d8 straight to STR.", item: true, condition: Poisoned, lasts: 1, unit: turn}
acid: {title: Acid, help: "d6 at once, and every round until it is washed off.", item: true, damage: d6, condition: Burning}
ether: {title: Ether, help: The target saves STR or is out for an hour., item: true, save: str, condition: Unconscious, lasts: 1, unit: hour}
