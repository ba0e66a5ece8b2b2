# Adventure ideas and hooks, from The Dead Are Coming by Diogo Nogueira, retold in our own words; tables marked house are ours.
tables:
  - name: Adventure Ideas
    group: Adventures
    dice: d20
    columns: [Survivor, Problem, Complication]
    rows:
      1: ["Clara, a nurse", Raiders are on their trail, Something ugly lies buried in their past]
      2: ["Eduardo, a mechanic", They have nowhere safe to sleep, They cannot resist setting fires]
      3: ["Alan, a professor", They cannot do without their books, Thieves got there first]
      4: ["Carl, a farmer", A zombie got its teeth into them, They leave out what really happened]
      5: ["Barbara, a firefighter", Somebody out there was calling to be saved, They listen to voices nobody else can hear]
      6: ["Jorge, a bartender", They have a foe they mean to see dead, Friends are mixed up in it]
      7: ["Kim, a hunter", There is a rich hoard to track down, The dead are packed in wall to wall]
      8: ["Victor, a drug dealer", Withdrawal is setting in, Their word is worth nothing]
      9: ["Donald, a businessman", They were robbed and want their property back, They staged the whole affair]
      10: ["Aziz, an artist", Abductors have taken someone close to them, They have a wound they will not survive]
      11: ["Natasha, an architect", They must get hold of an antidote, A second personality sometimes takes over]
      12: ["Fiona, a writer", They have no idea of the way back, What they are hauling is worth killing for]
      13: ["Tim, a military officer", Someone has just ambushed them, Cultists who eat people have a hand in it]
      14: ["LeBron, a cook", Their recipe calls for things that are hard to find, The trail leads to the heart of the city]
      15: ["Ronald, a reporter", Their laptop is in someone else's hands, A hoarder who parts with nothing is in the way]
      16: ["Hannah, a child", Their pet has gone missing, The dead strike partway through]
      17: ["Gustav, a photographer", They are hunting for a certain map, They have the location wrong]
      18: ["Mizuhu, a politician", The cause is short of followers, They are never sober]
      19: ["Yusuf, a realtor", Someone dear to them is still out there, The infection is already in their blood]
      20: ["Verena, a magician", They are ready for their life to end, Only one particular spot will do]

  - name: Things To Do
    group: Adventures
    dice: d100
    rows:
      1: Somebody's relative never made it out, and it is time to go back for them.
      2: A good set of wheels sits abandoned, waiting for whoever dares to fetch it.
      3: The pantry is bare, and the nearest supermarket may still have stocked shelves.
      4: A friend's quick errand has become a search and rescue.
      5: Newcomers putting down roots nearby cannot hold their refuge without help.
      6: The dead arrive in force, and the walls have to hold.
      7: Home belongs to someone else now, so the hunt is on for another.
      8: Every tank is dry, and nothing moves until somebody scrounges gas.
      9: An army post's armory could be worth the risk of breaking in.
      10: Travelers keep talking about a camp that takes in anyone, if only it can be located.
      11: Scattered across downtown, everyone has to reach the meeting point alive.
      12: Sickness in camp forces a run on a drugstore in the closest city.
      13: Something glows on the horizon after dark, and nobody knows who keeps it lit.
      14: Gunfire among the trees suggests the group has living neighbors.
      15: A companion has lost all hope and must be reached before they take their own life.
      16: The recent deaths in camp are the work of one of its own, who calls them mercy.
      17: Through the static come voices, and one of them is in trouble.
      18: The stranger saved last week has slipped away, perhaps to guide enemies to the door.
      19: That building could make a home, once every room has been checked.
      20: The defenses are too flimsy to last, and shoring them up cannot wait.
      21: The engine dies on open highway, with hours of repairs ahead.
      22: A companion shows a fresh bite, and everyone must decide whether to wait for the turn.
      23: The knock at the gate is a child, alone and shaking with fear.
      24: While the survivors stalk game, the dead are stalking them.
      25: A companion freezes on recognizing a beloved face among the dead.
      26: The strangers who came to the rescue now present their bill.
      27: Another party comes up the road, heading for the very place the survivors just left.
      28: Rival scavengers reach the same prize downtown just as the dead cut off the exits.
      29: Strangers at the door insist the place was theirs first and order everyone to pack.
      30: A self-declared savior arrives with a flock and means to add the survivors to it.
      31: A supply run passes strangers ringed by the dead, and it would be easy to keep walking.
      32: With several still missing after a raid, the camp is torn between searching and leaving.
      33: The convoy pulled out without the survivors, who now have to catch up.
      34: Word is going around that the plague never reached one island off the eastern shore.
      35: The neighbors have sent a messenger to talk terms.
      36: The hosts are generous with their beds, yet nothing about them feels right.
      37: Loaded with groceries, the scavengers find an empty space where they parked.
      38: Too many dead to fight or outrun will soon pass through camp, so everyone must get out of sight.
      39: The first frost finds the group without coats or stores.
      40: Puffs of smoke rise over the woods, too regular to be an accident.
      41: Quite by accident, the survivors draw off the dead that had some strangers trapped.
      42: A voice finally answers the weeks-old mayday, and its first question is the camp's location.
      43: A living, unbitten companion insists they have already turned.
      44: The kindly people who took the group in eat human flesh.
      45: Kidnappers snatch a companion on a supply run and name their price.
      46: The enemy retreats, abandoning a wounded fighter who pleads not to be left to die.
      47: A stranger with no memory of the outbreak keeps making deadly mistakes.
      48: The rescuers wear convict jumpsuits, and they have room for a few more.
      49: Old acquaintances from before the fall come face to face on opposite sides.
      50: Engines circle in the distance as a motorcycle gang sizes up the camp for a raid.
      51: Squatters moved in while everyone was out scavenging.
      52: The scavengers come home to the dead roaming the halls and their friends nowhere to be found.
      53: The commanders of an army refuge plan to execute all its guests as a precaution.
      54: Besieged indoors, the survivors signal to passing strangers, whose help has a price.
      55: The new hideout has been swept for the dead everywhere but the one spot nobody thought of.
      56: The sentry dozed off, and now the dead are inside.
      57: Overnight, every drop of stored water has vanished.
      58: Something foul has gotten into the well.
      59: The companion they once abandoned has survived, and has not forgiven them.
      60: Bandages will not save a badly hurt friend, but hospital gear might.
      61: Castoffs from another band are holed up in a megastore, and one of them carries a bite.
      62: Contestants step out of a sealed reality TV set to learn the world ended without them.
      63: A quarrel hardens into two factions that will no longer share a roof.
      64: A scavenged stash of narcotics is getting its hooks into the camp.
      65: One companion's daily drinking bouts are loud enough to bring the dead.
      66: Whoever crawled out of the wreck bled all the way to the tree line, and not long ago.
      67: Life behind the town's walls looks perfect until someone asks its ruler for permission to leave.
      68: An old man's last request is a grave in the family plot, back where he grew up.
      69: A few well-wishers sneak off to loot gifts for a birthday party.
      70: Old foes come asking a favor and hold out a pact as payment.
      71: The only physician for miles works for the other side.
      72: Taken prisoner, the survivors are thrown into an arena with the dead while a crowd cheers.
      73: One companion's growing brutality is making trouble for all the rest.
      74: A schemer in camp plays friend against friend for gain, whatever the danger.
      75: Files in a deserted army lab show how the plague was made.
      76: Notes left in a deserted army lab point the way toward a cure.
      77: A distant blast rattles the windows and begs to be investigated.
      78: Travelers coming from the promised haven swear it is empty, but they may be lying.
      79: With the stores rotting and the water turning, fresh sources must be found.
      80: Bandits move into the area just as the last magazines run low.
      81: Two young sweethearts slip off to be alone, and then someone screams in the distance.
      82: To be free for a lover in camp, an unfaithful partner arranges an accident with the dead.
      83: The kids have gone over the fence with real guns to play zombie hunter.
      84: A couple want to marry, and only a real chapel will do.
      85: A researcher and a military escort need guards for the trip to a hidden laboratory.
      86: Old neighbors, at their wits' end, keep their turned relatives shackled at home.
      87: Companions who left months ago are back, and it is the supplies they missed.
      88: Companions who left months ago have fallen into enemy hands and plead for rescue.
      89: The guide confesses to inventing the army safe zone to get an escort to his family.
      90: Bodies start turning up in a walled town, and the newly arrived survivors get the blame.
      91: A dog leads the way to several people lying senseless among the trees, without a mark on them.
      92: Hoping to become somebody among the rivals, a companion tells them where the camp is.
      93: Overnight guests are gone by dawn, leaving their two-year-old behind.
      94: Nursing a grudge, one of the camp's own opens the gate to the dead.
      95: The one medic the group has insists on an escort home for a last farewell to family.
      96: A raid on a precinct's gun locker turns up two inmates wasting away in the cells.
      97: The scavengers get back to a camp stripped of every crate and every soul.
      98: Fame as the camp's heroes brings endless requests and jealous enemies.
      99: "Outsiders promise rich rewards for one small thing: directions to the refuge."
      100: The island at the end of the voyage is run by pirates, who land the dead on it when protection goes unpaid.

  - name: An adventure
    group: Adventures
    house: true
    text: "Who: {Adventure Ideas: Survivor}. Problem: {Adventure Ideas: Problem}. Complication: {Adventure Ideas: Complication}."
