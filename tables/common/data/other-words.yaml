# What else a referee might call an action or a page of the rules. The search finds them by these
# words too. Actions are listed by their commands, and pages by their titles.
every-game:
  actions:
    set: edit change stats override hit points
    condition: status effect afflict
    clear: cure remove status
    portrait: token avatar face photo
    side: ally enemy neutral friend foe allegiance
    bench: absent missing player away
    hide: invisible stealth conceal unseen
    reveal: unhide spotted
    alias: disguise nickname incognito
    remove: delete
    move: reorder initiative
    clock: date hour
    event: schedule alarm reminder appointment timer
    countdown: progress clock threat doom
    jot: memo scribble remember quick note
    new page: note journal lore wiki
    faction: gang cult organisation
    new evening: session
    roll: dice random oracle
    ruling: house rule homebrew
    dice: physical real manual
    odds: chance probability likely
    announce: message banner tell players
    picture: image photo illustration
    handout: clue letter prop
    heal: restore recover hit points
    bury: funeral grave
    split: separate scout ahead
    join: reunite regroup
    wait: skip advance pass time
    weather: rain snow storm fog
    place: teleport
    fear: panic horror terror scare
    next: initiative
  rules:
    What fear does: panic horror terror scare
the-dead-are-coming:
  actions:
    add survivor: character pc player pregen
    add: monster zombie npc enemy spawn
    rise: reanimate undead
    give: equip weapon inventory
    mark: break durability
    search: loot corpse
    price: cost value worth
    buy: shop merchant trade purchase
    barter: swap trade
    loot: treasure supplies
    save: check test skill sneak climb jump persuade
    oppose: contest grapple wrestle versus
    morale: flee rout surrender run away
    stress: sanity horror shock
    consequence: trap hazard
    fight: combat battle initiative ambush surprise
    attack: shoot stab strike melee
    swarm: mob gang up
    damage: hurt fall fire burn trap
    range: distance
    treat: first aid bandage medic stabilise stabilize
    forecast: balance difficulty deadly simulate
    recruit: hire hireling henchman
    add community: settlement base haven
    week: downtime
    rest: sleep camp night recover
    check encounter: noise loud gunshot alarm attract wandering monster
    travel: walk drive journey march
    forage: scavenge hunt gather food water
  rules:
    Saves: check test skill sneak climb jump persuade
    Initiative: surprise ambush turn order
    Attacks: shoot melee cover
    Critical Damage: dying death unconscious
    Ranges: distance movement
    Morale: flee rout surrender
    Reactions: attitude parley talk
    Bullets and burst fire: ammo ammunition gun reload
    Grenades: explosion bomb blast
    Infection: bite bitten virus
    Stress: sanity horror
    Creating a survivor: character creation
    Inventory and retrieving items: encumbrance carry slots backpack
    Durability: break wear repair
    Armour: armor defence
    Resources, barter and favours: money trade shop
    Hunger and thirst: starve starving rations
    Rests: sleep camp healing
    Exhaustion: tired fatigue
    Hexes: travel journey
    Random encounters: noise loud gunshot wandering monster
    Foraging: scavenge hunt
    Vehicles and fuel: car truck drive petrol gas
    Followers: hireling henchman
    Communities: settlement base haven
jaundice:
  actions:
    add character: pc player survivor
    check: test save attack shoot sneak scavenge
    train: learn study experience
    practice: experience xp
    wound: damage hurt injure
    impair: maim cripple
    bind: first aid bandage medic
    bite: infect infection
    sleep: rest camp
    stash: loot supplies rations
  rules:
    Checks: test save difficulty
    Results: success failure critical fumble
    Characters: creation stats
    Training: experience xp advance level
    Turns and sleep: rest tired fatigue
    Food: hunger starve starving rations
    Wounds: damage dying death
    Bites: infection bitten virus
battleground:
  actions:
    add: monster undead spawn
    add squad: unit section platoon
    wound: damage shoot shot
    destroy: kill explosion
    notice: noise loud gunshot hear see smell spot
    shamble: walk advance
    melee: attack fight hand to hand
    feed: eat devour
    morale: flee rout fear panic
    gut: loot
  rules:
    Senses: noise loud gunshot hear see smell spot
    Moving: speed distance shamble
    Close combat: melee attack hand to hand
    Feeding: eat devour
    The Turning: rise reanimate infection bitten
    Morale and Gut: flee rout fear panic
