"""The buttons that the window shows for this game."""

from collections.abc import Iterator, Sequence

from refscreen.content.ruleset import Ruleset
from refscreen.engine.display import AMOUNT, TARGET, Bar, Control, Words, ref
from refscreen.engine.mechanics import Mechanics
from refscreen.games.dead_are_coming.body import death, saves, scars
from refscreen.games.dead_are_coming.combat import (
    damage_dice,
    exertion,
    ranges,
    specials,
    stationary,
    volleys,
)
from refscreen.games.dead_are_coming.combat.weapons import UNARMED
from refscreen.games.dead_are_coming.gear import carrying, supplies
from refscreen.games.dead_are_coming.people import bands
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.games.fear import fear
from refscreen.model import presence
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Attack, Creature

SEVERITIES = tuple(
    Control(dice, ("stress", TARGET, dice), detail=detail, tip=tip)
    for dice, detail, tip in (
        ("1", "Stranger\neaten", "A stranger is eaten"),
        ("d4", "Friend\ndies", "A close friend dies, or an acquaintance is eaten"),
        ("d6", "Loved one\ndead", "A loved one is dead, or a close friend is eaten"),
        ("d8", "Loved one\neaten", "A loved one is eaten"),
    )
)
TIME = (
    Control("Turn", ("wait", "1", "turn"), "plus", "Ten minutes pass"),
    Control("Watch", ("wait", "1", "watch"), "plus", "Six hours pass"),
    Control(
        "Rest",
        icon="sleep",
        menu=(
            Control("Short Rest", ("rest", "short"), detail="1 turn: d6 HP"),
            Control("Long Rest", ("rest", "long"), detail="1 watch: all HP, or d6 of a score"),
            Control("Full Rest", ("rest", "full"), detail="1 week, somewhere safe: everything"),
        ),
    ),
)
_CIRCUMSTANCES = {
    "sight": "Needing sight",
    "hearing": "Needing hearing",
    "social": "In conversation",
    "phobia": "Facing the phobia",
}


def _icon(attacker: Creature, weapon: Attack) -> str:
    if attacker.is_("zombie"):
        return "tooth" if weapon.name == "Bite" else "paw"
    icons = {"once": "bomb", "gun": "pistol", "bow": "bow-arrow", "unarmed": "hand-back-right"}
    return next((icons[trait] for trait in weapon.traits if trait in icons), "axe")


def _weapons(campaign: Campaign, creature: Creature) -> Iterator[tuple[Attack, str]]:
    """Each attack, and the word that names it."""
    own = carrying.attacks(creature)
    yield from ((weapon, weapon.name) for weapon in own)
    armed = any("gun" in weapon.traits for weapon in own) and creature.side == "party"
    if armed and not supplies.available(campaign, creature, "bullets"):
        yield Attack("Gun as a club", 4), "d4"
    if not creature.attacks:
        yield UNARMED, UNARMED.name


def _variants(weapon: Attack) -> list[Control]:
    extra = "burst" if "burst" in weapon.traits else "" if "area" in weapon.traits else "several"
    return [Control(how.title(), (how,)) for how in ("enhanced", "impaired", extra) if how]


def _attacks(campaign: Campaign, able: Sequence[Creature]) -> Iterator[Control]:
    attackers = [each for each in able for _ in range(exertion.actions_left(each))] or list(
        able[:1]
    )
    first = attackers[0]
    for weapon, word in _weapons(campaign, first):
        armed = [
            each for each in attackers if any(word == own for _, own in _weapons(campaign, each))
        ]
        words, *rest = (("attack", ref(each), TARGET, word) for each in armed)
        label = f"{weapon.name} {damage_dice.spelled(weapon)}"
        icon = _icon(first, weapon)
        minor = weapon is UNARMED and bool(carrying.attacks(first))
        tip = f"{label}: click this, then the target"
        yield Control(label, words, icon, tip, _variants(weapon), minor=minor, then=rest)
    if len(able) > 1:
        swarms = [
            Control(weapon.name, ("swarm", ref(first), word))
            for weapon, word in _weapons(campaign, first)
        ]
        yield Control(
            "All", icon="account-group", tip="The whole horde attacks in one step", menu=swarms
        )


def _powers(rules: Ruleset, creature: Creature) -> Iterator[Control]:
    """Specials that take the action, and items with an effect."""
    for key, special in specials.of(rules, creature, "action").items():
        aim = (TARGET,) if special.save and not special.area else ()
        yield Control(special.title, ("special", ref(creature), key, *aim), "eye", special.help)
    for item in {each.name: each for each in carrying.working(creature)}.values():
        if effect := specials.of_item(rules, item):
            aim = () if effect.area else (TARGET,)
            yield Control(item.name, ("use", ref(creature), item.name, *aim), "flask", effect.help)


def _preparations(campaign: Campaign, creature: Creature) -> Iterator[Control]:
    """What it takes to get a weapon ready."""
    who = ref(creature)
    if stationary.weapon_of(creature) and not stationary.is_set_up(creature):
        yield Control("Set up", ("deploy", who), tip=stationary.deploy.help)
    portable = (each for each in carrying.attacks(creature) if "stationary" not in each.traits)
    stowed = [each.name for each in portable if carrying.is_stowed(creature, each.name)]
    if stowed and campaign.fighting:
        entries = [Control(name, ("fetch", who, name)) for name in stowed]
        yield Control("Fetch", tip="Spend the action to get out a stowed weapon", menu=entries)


def _saves(who: Words, *flags: str) -> list[Control]:
    return [Control(score.upper(), ("save", *who, score, *flags)) for score in book.SCORES]


def _save_menu(game: Mechanics, members: Sequence[Creature]) -> Control:
    who = tuple(map(ref, members))
    first = members[0]
    why = saves.edge(game, first).why
    plain = [
        Control(each.label, each.words, detail=f"{first.values[each.label.lower()]}  {why}".strip())
        for each in _saves(who)
    ]
    matters = {game.condition(each.name).when for each in first.conditions}
    special = {"advantage": "With Advantage", "disadvantage": "With Disadvantage"}
    special |= {key: title for key, title in _CIRCUMSTANCES.items() if key in matters}
    menus = [Control(title, menu=_saves(who, key)) for key, title in special.items()]
    if first.items and len(members) == 1:
        names = dict.fromkeys(item.name for item in first.items)
        using = [Control(name, menu=_saves(who, "using", name)) for name in names]
        menus.append(Control("Using an item", menu=using))
    if first.side == "party":
        menus.append(Control("The whole party", menu=_saves(("party",))))
    menus.append(Control("Opposed…", ("oppose", who[0]), form=True))
    menus.append(Control("Several together…", ("save",), form=True))
    return Control("Save", icon="dice-d20", menu=[*plain, *menus])


def care(rules: Ruleset, creature: Creature) -> Iterator[Control]:
    who = ref(creature)
    if scars.needs_treatment(rules, creature):
        yield Control("Treat", ("treat", who), "medical-bag", scars.treat.help)
    for scar in scars.borne(rules, creature):
        if scar.ends in ("calm", "revenge"):
            label = "Calms down" if scar.ends == "calm" else "Takes revenge"
            yield Control(label, ("overcome", who, scar.ends), tip=scars.overcome.help)
    if creature.has("Broken"):
        yield Control("Rally", ("rally", who), tip=bands.rally.help)
    if creature.has("Burning"):
        yield Control("Wash off", ("clear", who, "Burning"), "water")
    if creature.has("Distrustful"):
        yield Control("Meets someone", ("stress", who, "d4"), tip="A WIL save, or d4 WIL")
    yield from fear.controls(creature)


def for_row(game: Mechanics, campaign: Campaign, members: Sequence[Creature]) -> list[Control]:
    living = [each for each in members if each.alive]
    if not living:
        looted = [each for each in members if death.has_loot(game.rules, each)]
        return [Control("Search", ("search", ref(each)), "magnify") for each in looted[:1]]
    living = list(presence.not_set_aside(living))
    if living[0].absence == "benched":
        return [Control("Bring back", ("unbench", ref(living[0])))]
    if living[0].absence:
        return [Control("Call to arms", ("muster", ref(living[0])), "sword")]
    able = [each for each in living if game.can_act(each)] or living[:1]
    extra = list(care(game.rules, living[0])) if len(members) == 1 else []
    extra.extend(_preparations(campaign, able[0]))
    if ranges.of(living[0]) not in (None, "close"):
        nearer = ("range", *map(ref, living), "nearer")
        extra.append(Control("Nearer", nearer, "walk", "A Short move: one range nearer the party"))
    return [
        *_attacks(campaign, able),
        *_powers(game.rules, able[0]),
        _save_menu(game, living),
        *extra,
    ]


def sources(game: Mechanics, campaign: Campaign, target: Creature, bar: Bar) -> list[Control]:
    """The acting opponent's attacks. A bite is likeliest, and then the first listed."""
    acting = campaign.rows().get(campaign.fight.active, [])
    able = [each for each in acting if each.side != target.side and game.can_act(each)]
    if not able or bar.key not in ("hp", "str"):
        return []
    attacker = min(able, key=lambda each: each.states[exertion.Exertion].actions)
    name = attacker.stem if len(acting) > 1 else attacker.name
    weapons = sorted(_weapons(campaign, attacker), key=lambda each: each[0].name != "Bite")
    weapons += [(each, each.name) for each in volleys.thrown(game.rules, campaign, attacker)]
    start = ("hit", ref(attacker), ref(target), AMOUNT)
    plain = [Control(f"{name}: {weapon.name}", (*start, word)) for weapon, word in weapons]
    return [*plain, Control(f"{name}: enhanced", (*plain[0].words, "enhanced"))]


def for_turn(campaign: Campaign) -> list[Control]:
    if campaign.fighting:
        tip = "End the fight"
        return [
            Control("End", ("end", "fight"), tip=tip),
            Control("Next", ("next",), "play", "Next turn"),
        ]
    starts = (
        Control("DEX saves decide", ("fight",)),
        Control("The party goes first", ("fight", "party")),
        Control("The enemy goes first", ("fight", "enemy")),
    )
    return [Control("Fight", icon="sword", tip="Start a fight", menu=starts)]


def additions(rules: Ruleset) -> list[Control]:
    foes = [
        Control(
            kind,
            ("add", AMOUNT, kind),
            "skull" if "zombie" in block.traits else "account-alert",
            block.special,
            detail=f"HP {block.hp} · STR {block.scores[0]}",
        )
        for kind, block in bestiary.everything(rules).items()
    ]
    return [
        Control("Roll a survivor", ("add", "survivor"), "dice-multiple", "Rolls a whole survivor"),
        Control("Survivor, step by step…", icon="account", page="new survivor"),
        Control("Survivor from a paper sheet…", icon="account", page="paper sheet"),
        *foes,
        Control("Band…", ("add", "band"), "account-group", form=True),
    ]
