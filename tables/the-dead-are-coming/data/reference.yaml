# A quick reference to The Dead Are Coming by Diogo Nogueira, in our words.
# A text may name a house rule: `filled` in content/settings.py says how.
- title: Saves
  group: Dice
  text: |
    Roll d20: the current score or lower passes.
    A 1 never fails and a 20 never passes.
    STR is muscle and stamina, DEX speed and balance, WIL nerve and charm.
    Call for one only when a player chooses a risk, and name the stakes first.
    No score given? Use 10. Most people have 5-15; the human limits are 1 and 18.
    Opposed save: both roll, and the lower of the passing rolls takes it.
    A tie or two failures is a stalemate for you to settle.
- title: Advantage and Disadvantage
  group: Dice
  text: |
    Advantage: 2d20, keep the lower. Give it for a plan, the right tool or a fitting background.
    Disadvantage: 2d20, keep the higher. Give it to the unready, hampered or outclassed.
    Several of one kind count as one.
    With both kinds, however many of each, roll a single d20.
- title: Luck
  group: Dice
  text: |
    When the survivors have no say in what happens, roll d6.
    The higher the better for them: 1 is a disaster, 6 a windfall.
- title: Consequences of a failed save
  group: Dice
  text: |
    Pick what fits the danger you announced.
    Damage: d4 slight, d6 serious, d8 wounding, d12 maybe lethal, d20 deadly.
    A condition, such as {exhaustion=on:Exhausted or }Injured.
    A delay that eats Resources{encounters=on: and risks an encounter}.
    A random item or Resource unit is gone.
    {wear=on:An item gets 1-3 durability marks.}

- title: Initiative
  group: Fights
  text: |
    Let the scene decide who starts. Ambushers who are in on the plan lead.
    If it is unclear, each survivor makes a DEX save.
    The order is passes, then the enemy, then failures, and it holds all fight.
    A latecomer goes last on their side.
    A horde acts together. A blow at it lands on its worst-hurt member.
- title: A round
  group: Fights
  text: |
    Each fighter gets a Short move and one action, or a Medium move alone.
    An action is any one deed: strike, parley, dig out an item, bar a door.
    The Injured and the dead do not act.
    Fleeing: a DEX save gets you away if anyone gives chase.
- title: Attacks
  group: Fights
  text: |
    There is no roll to hit. Damage is the weapon die less Defense, never below 0.
    Unarmed d3, small weapon d4, medium d6, large d8, mounted gun d12.
    Enhanced (high ground, a daring trick): d12{fixed_dice=off:, or the weapon's die if bigger}.
    Impaired (cover, held in a grapple): d4{fixed_dice=off:, or the weapon's die if smaller}.
    Enhanced and impaired at once: the weapon's own die.
    When several gang up on one target, settle the attacks one by one.
- title: Damage
  group: Fights
  text: |
    HP (Hit Protection) goes first, and whatever is left over comes off STR.
    {scars=on:An attack that empties HP with nothing left over gives a Scar.}
    {critical_damage=on:Any loss of STR calls for a save against Critical Damage.}
    STR 0 is death, DEX 0 paralysis{stress=on:, WIL 0 a Stressful Event}.
    Bring a dead survivor's player back in with a new one straight away.
- title: Critical Damage
  group: Fights
  text: |
    {critical_damage=on:After losing STR, save against the STR {critical_save=after:that remains}{critical_save!=after:from before the loss}. A pass fights on.}{critical_damage=off:Nobody saves against it. Only you can make someone Injured.}
    {critical_damage=on:A failure is Critical Damage: Injured, down and unable to act.}
    {bleeding=on:Without treatment, death comes {bleed_turns|turn} later.}{bleeding=off:The Injured stay down until treated, but do not die of it.}
    Treatment needs no roll{bleeding=on: and halts that countdown}.
    Once treated, a Short Rest gets them up, even if Deprived.
    {critical_damage=on:People on both sides make this save. Zombies do not.}
- title: Scars
  needs: scars
  group: Fights
  text: |
    A survivor or follower scars when an attack drops HP to exactly 0 and spares STR.
    Read the row from the damage {scar_row=die:die before}{scar_row!=die:after} Defense; anything over 12 is row 12.
    There is no save for Critical Damage or infection.
    Only Scars improve a survivor: rows 1 and 5 at once, 2 when calmed, 6 and 12 when treated, 10 on revenge.
    Reroll maximum HP and keep the better: d6 on rows 1-2, 2d6 on 5-6, 3d6 on 10 and 12. Current HP stays put.
    Then choose as many scores as you rolled dice, and roll d20 for each.
    A roll above the score's maximum adds 1 to it, up to 18.
- title: Ranges
  group: Fights
  text: |
    From near to far: Close, Short, Medium, Long, Distant.
    In a fight, Close is a step or two, and Distant is beyond nearly every weapon.
    On the road, Close is minutes away and Distant a day.
    Melee reaches Close. Large melee weapons reach Short, as do small ones thrown.
    Small ranged weapons reach Medium; bigger ones reach Long.
    House rule: range is measured from the party. A Short move changes it by one step, a Medium move by two.
- title: Morale
  needs: morale
  group: Fights
  text: |
    Thinking enemies make a WIL save, and run or give up if it fails.
    Test when they begin the fight plainly outclassed, or outnumbered {outmatched_by} to 1.
    {critical_damage=on:Test those still standing when their side first takes Critical Damage.}
    Test when they see one of their own die or run.
    Roll once per group for each cause, on the best WIL of those who are there and can act.
    Any member's Advantage or Disadvantage on morale counts for the group. Nobody inspires themselves.
- title: Reactions
  group: Fights
  text: |
    Unsure how strangers take to the party? Roll 2d6.
    2 hostile, 3-5 unfriendly, 6-8 indifferent, 9-11 friendly, 12 helpful.
- title: Bullets and burst fire
  group: Fights
  text: |
    {bullets=on:A 1 on a gun's first damage die costs 1 Bullets. The shot still does its damage.}
    {bullets=on:Extra dice from exploding cost nothing, and neither do bows or darts.}
    {bullets=on:With no Bullets left, a gun is a d4 club.}
    Burst: an automatic weapon {bullets=on:pays exactly 1 Bullets to hit}{bullets=off:hits} d6 targets, all Close to one another.
    Roll damage for each target. Spare hits are wasted.
    A mounted gun must be set up, and can only fire bursts.
- title: Grenades
  group: Fights
  text: |
    No grenade allows a save.
    Blast: d10 to everyone Close to it, rolled for each.
    Smoke: nobody can see, out to Short range.
    Noise: everyone within Short is Deaf.
    Flash: everyone within Short is Blind.
    House rule: smoke, deafness and blindness pass after {grenade_turns|turn}.
- title: Poison, acid and ether
  group: Fights
  text: |
    Poison: 1 turn (10 minutes) later, lose d8 STR. HP and Defense are no help.
    Acid: d6 ordinary damage every round until it is washed off. It eats through most things.
    Ether: a STR save, or unconscious for an hour.

- title: Zombie traits
  group: Zombies
  text: |
    They never eat rations, drink, rest or test morale.
    They ignore Critical Damage: only STR 0 stops them.
    {exploding=on:Damage dice against them explode: on the top face, roll again and add, as often as it comes up.}
    {exploding=on:That includes enhanced and impaired dice, grenades and bands. Take Defense off the total once.}
    {exploding=on:Unarmed attacks never explode, even when enhanced.}
    {exploding=on:A zombie's dice do not explode against people.}
- title: Infection
  needs: infection
  group: Zombies
  text: |
    Losing STR to a zombie's attack means a save against infection on the lowered STR{critical_damage=on:, after the one against Critical Damage}.
    {infected_by=bites:Only bites infect.}{infected_by!=bites:Bites, claws, slams and spit all infect.} Fumes, spikes, death bursts and hits that only cost HP do not.
    Fail it and you are Infected. There is no cure.
    From the next dawn on, make a STR save each dawn. Disadvantage counts.
    Failed dawn saves never wear off. The {infection_failures|th} makes you the kind of zombie that infected you, or else a Sluggish.
    Of those who die, only the Infected can rise.
- title: Mutations (d12), 1-6
  needs: mutations
  group: Zombies
  text: |
    Roll only when you want a stranger zombie.
    1 Extra arms: two attacks a round.
    2 Spikes: whoever attacks it from Close takes d4.
    3 Stench: within Short, a STR save or Disadvantage on saves until out of range.
    4 Strong: +d4 STR, and the next damage die up (d4, d6, d8, d10, d12).
    5 Agile: +d4 DEX, and its moves go one range further.
    6 Intelligent: one other zombie within Short gets an extra action.
- title: Mutations (d12), 7-12
  needs: mutations
  group: Zombies
  text: |
    7 Drain Blood: a d6 bite heals its STR by half the damage dealt, rounded down.
    8 Leathery Skin: Defense d4-1, unless it already has better.
    9 Stare: fail a WIL save and you cannot attack it for d4 rounds.
    10 Grasping Tongue: a DEX save or be held fast; try again each round.
    11 Scream: a DEX save or Deaf for 1 turn (10 minutes).
    12 Regeneration: d4 STR back each round, up to its maximum, but not from 0.
    Stare, tongue and scream each use up its action.

- title: Stress
  needs: stress
  group: Nerves
  text: |
    Every witness to a horror, even an Injured one, makes a WIL save.
    A failure costs WIL by their tie to the victim. HP and Defense are no help.
    1: a stranger is eaten.
    d4: an acquaintance is eaten, or a close friend dies.
    d6: a close friend is eaten, or a loved one is dead.
    d8: a loved one is eaten.
    To begin with, the party are close friends to each other.
- title: Stressful Events
  needs: stress
  group: Nerves
  text: |
    When WIL hits 0, read the whole roll that did it: a flat 1 is row 1, over 8 is row 8.
    1 Steeled: Advantage on saves for d6 turns. 2 Unfocused: Disadvantage for d6 turns.
    3 Fleeing: drops everything and runs for an hour. 4 Hallucinating for d4 hours.
    5 Phobia of something at hand: Disadvantage when it matters, until you lift it.
    6 Distrustful: on meeting anyone, a WIL save or lose d4 WIL, until you lift it.
    7 Berserk: attacks whoever, or else whatever, is nearest for d6 rounds.
    8 Heart attack: a failed STR save kills; a pass means Unconscious for d6 days.
    They can still act at WIL 0, but until rest restores some, every loss brings another event.
- title: Personal Item
  group: Nerves
  text: |
    Each survivor has one keepsake, chosen by the player.
    {personal_item=nobody:Rests restore WIL with it or without.}{personal_item!=nobody:No rest restores WIL without it, not even a Full Rest.}{personal_item=followers: That goes for followers too.}
    If it is lost, get it back or spend a week growing attached to another.
- title: What fear does
  group: Fear
  text: |
    1 Shakes: Disadvantage on saves for 2 rounds. Lose 1 Essence.
    2 Flight: bolts screaming for 1 round, but may fight if trapped. Lose 2 Essence.
    3 Physical Reaction: Disadvantage on saves for d4 rounds. Lose d4 Essence.
    4 Paralyzed: no move or action for d4 rounds, or until someone snaps them out of it. Lose d6 Essence.
    5 Faint: lose d10 x 4 Endurance and d8 Essence. Each minute or when shaken, d10 + Constitution wakes on 9+.
    6 Total Hysterics: useless for d8 rounds. Lose d10 Essence.
    7+: something worse, of your own devising.
    House rule: level 7+ also costs d10 Essence.
- title: Fear scores, Essence and Endurance
  group: Fear
  text: |
    House rule: unless typed in, Willpower comes from maximum WIL, Constitution from STR, Dexterity from DEX.
    House rule: a score up to 7 converts to 1, 8-10 to 2, 11-12 to 3, 13-14 to 4, 15+ to 5.
    House rule: Essence is 2 x (Constitution + Dexterity + Willpower).
    House rule: Endurance is 3 x (2 x Constitution + Willpower) + 5.
    House rule: a Long Rest refills both, except for the Deprived.
    Either can go below 0 with no further effect, and losing Essence leaves WIL alone.

- title: Creating a survivor
  group: Survivors
  text: |
    Roll 2d6+3 for STR, DEX and WIL in that order. You may swap one pair.
    Roll d6 for HP, and d6 for Resource units to share among the four kinds.
    Those two dice pick the background and its two items. Or invent a job and two items.
    Add a backpack, a flashlight, a Personal Item and any hand-held weapon.
    No score above 9: roll a second background and take one of its items. None above 7: take both.
    Finish with a name, pronouns, a look (d66) and a personality (d66).
    A starting vehicle or animal fills no slot, and a vehicle comes without Fuel.
    House rule: a dog has 2 HP, 10 in each score and a d6 bite.
- title: Inventory and retrieving items
  group: Survivors
  text: |
    Slots: maximum STR + {extra_slots} with a backpack, maximum STR without.
    An item fills 1 slot; a two-handed weapon or anything bulky fills 2. Resources fill none.
    {encumbrance=on:Over the limit is Encumbered: no running, and Disadvantage on every save.}
    {fetching=on:In an encounter, digging something out takes your action.}
    {fetching=on:Roll 2d6: its position in the inventory or higher finds it.}
    {fetching=on:Miss, and your next action finds it without a roll.}
    {fetching=on:Anything in hand or worn needs no roll.}
    {fetching=on:A 2-slot item goes by the lower of its two numbers.}
- title: Durability
  needs: wear
  group: Survivors
  text: |
    Most items are broken or used up at the third mark.
    Mark one when a save that uses it comes up 20 (on the die you keep).
    Mark one as it runs down, or when you judge it has had hard use.
    Attacking does not mark a weapon unless you say so.
    A repair, recharge or refill wipes the marks.
- title: Armour
  group: Survivors
  text: |
    Defense comes off the damage of every attack.
    Improvised: Defense 1, 1 slot.
    Tactical or riot: Defense 2, 2 slots.
    Heavy military: Defense 3, 2 slots.
    Only one suit counts, but a riot shield adds 1.
- title: Resources, barter and favours
  group: Survivors
  text: |
    Food, Water, Bullets and Fuel are both supplies and money.
    Any Bullets fit any gun, and any Fuel any engine.
    Survivors draw on their own units first, then on the party's stash.
    Units swap one for one, but a trader may turn down a kind they have plenty of.
    Minor favour (a meal cooked, a cut stitched): d6 units.
    Reasonable favour (an easy errand, a few hours on guard): 2d6 units.
    Huge favour (a hiding place, the loan of a car): 5d6 units.
- title: Hunger and thirst
  needs: rations
  group: Survivors
  text: |
    {ration_days=1:Each dawn}{ration_days!=1:Every {ration_days|th} dawn}, every survivor{allies_eat=on: and ally} uses 1 Food and 1 Water.
    Miss either and you are Deprived: rests heal nothing.
    Thirst deals d6 a day from the {thirst_days|th} day missed, hunger from the {hunger_days|th}. Both can apply.
    It comes off HP, then STR with the usual save. Defense is no help, and it leaves no Scar.
    Eating restarts the hunger count; drinking restarts the thirst count.

- title: Rounds, turns and watches
  group: Time
  text: |
    Round: 10 seconds, for fights.
    Turn: 10 minutes, enough for one room or one sizeable task.
    Watch: 6 hours or 36 turns, for travel. Four make a day.
    A fight is rounded up to whole turns, and takes at least one.
    Dawn is 06:00.{rations=on: Rations come first.}{infection=on: The Infected save.}{daily_weather=on: The day's weather comes last.}
    The clock stops for an encounter, a death, a turning, or one of the party starting to die.
- title: Rests
  group: Time
  text: |
    Short Rest, 1 turn: regain d6 HP. Take as many as time allows.
    Long Rest, 1 watch: regain all HP.{fights_spoil_rests=on: A fight ruins it.}
    Begin a Long Rest at full HP to regain d6 in one score instead.
    Full Rest, a week in a safe place: regain all HP and scores. Rations and daily saves go on.
    It also ends Exhausted, Injured and Scars that can be treated, but not infection or a lost body part.
    Days somewhere safe include {safe_nights=on:a Long Rest at each dawn, before its saves}{safe_nights=off:sleep, but no healing}. Waiting by the watch is staying awake.
    Healing arrives at the end of a rest, and costs no extra rations.
    The Deprived heal nothing{personal_item!=nobody:, and a survivor's WIL needs the Personal Item}.
- title: Exhaustion
  needs: exhaustion
  group: Time
  text: |
    Go {exhaustion_hours|hour} from the end of a Long Rest without another and you are Exhausted.
    The Exhausted have Disadvantage on every save.
    A Long Rest ends it, unless they are Deprived.
    Sleeping while Deprived does restart the {exhaustion_hours|hour}.

- title: Hexes
  group: Travel
  text: |
    A hex is {hex_miles|mile} across. A watch on foot covers 12 miles.
    Entering swamp, hills, mountains or thick forest takes twice as long.
    Stop partway and the ground covered still counts.
    {weather_saves=on:Each six hours on the move, in one trip or many, bring saves if the weather is dangerous.}
    {encounters=on:Each six hours on the move bring an encounter check.}
    {roads=on:House rule: rough ground with a road through it takes no longer.}
- title: Weather
  group: Travel
  text: |
    {daily_weather=on:Each dawn, roll}{daily_weather=off:When you want a change, roll} 2d6 for the season's weather.
    {weather_saves=on:It is dangerous on 2 in spring, 2-5 in summer and fall, and 2-8 in winter (our reading of the table).}
    {weather_saves=on:In dangerous weather, each traveller makes a STR save every watch.}
    {weather_saves=on:A failure means {exhaustion=on:{weather_cost=exhausted:Exhausted, or else }}whichever consequence you prefer.}
    {weather_saves=on:No save for those in camp, foraging or Exhausted already.}
    {weather_saves=on:{vehicles_shelter=on:House rule: a closed vehicle spares the save too.}}
- title: Random encounters
  needs: encounters
  group: Travel
  text: |
    Check with d6: {encounter_on} or less is an encounter, and the next number an omen of one.
    Check every watch and every {encounter_turns|turn} of exploring.{noise_checks=on: Check after loud noise too (gunfire: once a fight).}
    {fight_turns_count=on:A fight's turns count among them. }A safe place needs no checks.
    Within a watch, another d6 gives the hour, and the party halts there.
    Lost Survivors in the party give -1 to the check, however many there are.
    An area's d6 table runs 1-3 everyday, 4-5 unusual, 6 weird and deadly.
- title: Foraging
  needs: foraging
  group: Travel
  text: |
    A watch spent searching likely ground gives each forager {forage_die} Resource units.
    The player picks the kinds; otherwise split them evenly between Food and Water.
- title: Vehicles and fuel
  group: Travel
  text: |
    Speeds are times walking, halved on rough ground.{encounters=on: Encounter checks stay at one a watch.}
    Motorcycle: 2 seats, speed 10{fuel=on:, 8 hours per Fuel}. A mount has speed 2.
    Small car: 4 seats, speed 10{fuel=on:, 6 hours}. Medium car: 6 seats, speed 10{fuel=on:, 4 hours}.
    Large car: 8 seats, speed 8{fuel=on:, 2 hours}.
    Armoured vehicle: 4 seats, speed 5{fuel=on:, 2 hours}. Tank: 4 seats, speed 2{fuel=on:, 1 hour}. Both fight at band scale.
    {fuel=on:Hours add up across trips; without Fuel a vehicle stays put. A generator gets 8 hours per Fuel.}
    House rule: a boat or bicycle has speed 2.

- title: Followers
  group: Groups
  text: |
    To recruit someone, offer d6 Resources and make a WIL save. Pay only if it passes.
    A follower has d4 HP, 2d6 in each score and a random background, and plays like a survivor.
    {morale=on:In a tight spot, short of food or water, or feeling exploited, a follower or band makes a WIL save.}
    {morale=on:On a failure they walk out, and may turn on you.}
    {morale=on:Good treatment gives them Advantage on that save.}
- title: Bands
  group: Groups
  text: |
    Twenty people under a survivor: d6 HP, 10 in each score, a d6 attack.
    Twenty followers can form one.
    {morale=on:Leader dead, fled or on the other side: a WIL save or they run.}
    {critical_damage=on:Critical Damage leaves it Broken, unable to act until a leader rallies it with a WIL save.}
    {morale=on:The first time STR falls to half or less: after the Critical save, a WIL save or it scatters.}
    STR 0 destroys it. Short of that, lost STR costs no heads.
    It rests as a survivor does, and cannot be infected.
    Gear changes its stats only if there are 20 of the item.
- title: Scale
  group: Groups
  text: |
    A band attacking one person is enhanced: d12.
    A community cell rolls d12 against a band and d20 against one person.
    Attacks on a larger scale do nothing, unless made with explosives, heavy weapons or the like.
    Nor do specials, poison, acid and ether. Grenades of every kind work.
    Ordinary zombies attack one by one, so no number of them harms a band.
    House rule: a horde can fight as a band that has the zombie traits.
- title: Communities
  group: Groups
  text: |
    A community needs a secure home and a group of survivors to lead it.
    Every full 100 people make a cell: d6 HP, 10 in each score, a d6 attack.
    {morale=on:Last leader gone: a WIL save or the community falls apart.}
    A cell breaks, rallies, scatters, dies and rests just as a band does.
    Gear changes its stats only if there are 100 of the item.
- title: Upkeep
  needs: upkeep
  group: Groups
  text: |
    A band's quiet week: 50 Food and 50 Water.
    A band's week of fighting: 100 Food, 100 Water, 50 Bullets, 10 Fuel.
    A community's month (4 weeks), per 100 people: 1,500 Food, 1,500 Water, 100 Bullets, 100 Fuel.
    {rations=off:Food and Water are waived. }{bullets=off:Bullets are waived. }{fuel=off:Fuel is waived.}
    Adjust for the real head count. A community's own bands cost nothing more.
    House rule: a band in its community's hex takes what the stash lacks from the stores.
    {rations=on:Fall short and they are Deprived{morale=on:, and make a WIL save for morale}.}
    {rations=on:Gathering alone will not keep a cell: by the book that takes about 33 activities a month, and it gets 20.}
- title: Community activities
  group: Groups
  text: |
    A cell fields 5 bands, each with one job a week. Several may do the same job.
    Save on the cell's scores. A failure brings in nothing.
    Water: DEX, d6 x 100. Food: STR, d6 x 100.
    Bullets: WIL, d4 x 10. Fuel: DEX, d4 x 10.
    Recruits: WIL, d20 people.
    Walls: STR, +1 Defense on the north, east, south or west side, up to 3.
    A band can also scout, or try any job the players think up.
- title: Scouting
  group: Groups
  text: |
    Roll d6 for the days a band can range, pick a hex within that, then roll d6 for luck.
    1: all 20 are lost.
    2: 10 are lost and nothing is learned. 3: 10 are lost, but some news comes back.
    4: all safe, some news. 5: all safe, a full report. 6: all safe, a full report and something extra.
    Take any losses off the population.
    House rule: scouts cover {scout_miles|mile} a day.
