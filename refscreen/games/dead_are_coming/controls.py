"""The buttons that the window shows for this game."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal

from refscreen.actions.people import burial, overrides, roster
from refscreen.actions.time import turn_order
from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import Dice, parse
from refscreen.engine.action import BLANK
from refscreen.engine.context import CreatureRef, ref
from refscreen.engine.display import Bar, Control, Strikes
from refscreen.engine.mechanics import Mechanics
from refscreen.games.dead_are_coming.body import advantage, death, saves, scars, stress
from refscreen.games.dead_are_coming.combat import (
    attacks,
    blows,
    fights,
    foes,
    specials,
    stationary,
    volleys,
)
from refscreen.games.dead_are_coming.combat.weapons import UNARMED
from refscreen.games.dead_are_coming.community import communities
from refscreen.games.dead_are_coming.gear import carrying, item_actions, looting, supplies
from refscreen.games.dead_are_coming.people import bands, survivors
from refscreen.games.dead_are_coming.rulebook import bestiary, book, damage_dice
from refscreen.games.dead_are_coming.tactics import exertion, ranges
from refscreen.games.dead_are_coming.time import rests, waiting
from refscreen.games.fear import fear
from refscreen.model import presence, sides
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Attack, Creature

TIME = (
    Control("Turn", waiting.wait.call(1, "turn"), "plus", "Ten minutes pass"),
    Control("Watch", waiting.wait.call(1, "watch"), "plus", "Six hours pass"),
    Control(
        "Rest",
        icon="sleep",
        menu=(
            Control("Short Rest", rests.rest.call("short"), detail="1 turn: d6 HP"),
            Control(
                "Long Rest", rests.rest.call("long"), detail="1 watch: all HP, or d6 of a score"
            ),
            Control(
                "Full Rest", rests.rest.call("full"), detail="1 week, somewhere safe: everything"
            ),
        ),
    ),
)
_EDGES: dict[saves.Circumstance, str] = {
    "advantage": "With Advantage",
    "disadvantage": "With Disadvantage",
}
_CIRCUMSTANCES: dict[saves.Circumstance, str] = {
    "sight": "Needing sight",
    "hearing": "Needing hearing",
    "social": "In conversation",
    "phobia": "Facing the phobia",
}
_OVERCOMINGS: dict[Literal["calm", "revenge"], str] = {
    "calm": "Calms down",
    "revenge": "Takes revenge",
}


def _icon(attacker: Creature, weapon: Attack) -> str:
    if attacker.is_("zombie"):
        return "tooth" if weapon.name == "Bite" else "paw"
    icons = {"once": "bomb", "gun": "pistol", "bow": "bow-arrow", "unarmed": "hand-back-right"}
    return next((icons[trait] for trait in weapon.traits if trait in icons), "axe")


def _weapons(
    rules: Ruleset, campaign: Campaign, creature: Creature
) -> Iterator[tuple[Attack, str]]:
    """Each attack, and the word that names it."""
    own = carrying.attacks(creature)
    yield from ((weapon, weapon.name) for weapon in own)
    armed = any("gun" in weapon.traits for weapon in own)
    if armed and supplies.is_out_of_bullets(rules, campaign, creature):
        yield Attack("Gun as a club", 4), "d4"
    if not creature.attacks:
        yield UNARMED, UNARMED.name


class _WeaponStrikes(Strikes, frozen=True):
    """An attack with one weapon by each of some attackers."""

    variants: Sequence[attacks.Manner]
    attackers: Sequence[CreatureRef]
    weapon_name: str

    @property
    def count(self) -> int:
        return len(self.attackers)

    def call(self, number: int, ticked: Collection[str]) -> Call:
        how = frozenset(each for each in self.variants if each in ticked)
        return attacks.attack.call(self.attackers[number], BLANK, self.weapon_name, how)


def _variants(weapon: Attack) -> list[attacks.Manner]:
    variants: list[attacks.Manner] = ["enhanced", "impaired"]
    if "burst" in weapon.traits:
        variants.append("burst")
    elif "area" not in weapon.traits:
        variants.append("several")
    return variants


def _what_spends_bullets(gun: Attack) -> str:
    if "stationary" in gun.traits:
        return "It fires in bursts, and each spends Bullets."
    if "burst" in gun.traits:
        return "Only a burst, or a 1 on its die, spends Bullets."
    return "Only a 1 on its die spends Bullets."


def _attacks(rules: Ruleset, campaign: Campaign, able: Sequence[Creature]) -> Iterator[Control]:
    attackers = [each for each in able for _ in range(exertion.actions_left(each))] or list(
        able[:1]
    )
    first = attackers[0]
    for weapon, word in _weapons(rules, campaign, first):
        armed = [
            each
            for each in attackers
            if any(word == own for _, own in _weapons(rules, campaign, each))
        ]
        strikes = _WeaponStrikes(_variants(weapon), [ref(each) for each in armed], word)
        label = f"{weapon.name} {damage_dice.spelled(weapon)}"
        icon = _icon(first, weapon)
        minor = weapon is UNARMED and bool(carrying.attacks(first))
        tip = f"{label}: click this, then the target"
        if "gun" in weapon.traits and supplies.counts_bullets(rules, first):
            tip = f"{_what_spends_bullets(weapon)}\n{tip}"
        drawbacks = attacks.drawbacks(rules, campaign, first, weapon)
        warning = ", ".join(blows.weapon_warnings(weapon, drawbacks))
        call = strikes.call(0, ())
        yield Control(label, call, icon, tip, minor=minor, warning=warning, strikes=strikes)
    if len(able) > 1:
        swarms = [
            Control(weapon.name, attacks.swarm.call(ref(first), word))
            for weapon, word in _weapons(rules, campaign, first)
        ]
        yield Control(
            "All", icon="account-group", tip="The whole horde attacks in one step", menu=swarms
        )


def _powers(rules: Ruleset, campaign: Campaign, creature: Creature) -> Iterator[Control]:
    """Specials that take the action, and items with an effect."""
    for key, special in specials.of(rules, creature, "action").items():
        targets = BLANK if special.save and not special.area else ()
        call = specials.use_special.call(ref(creature), key, targets)
        yield Control(special.title, call, "eye", special.help)
    for item in {each.name: each for each in carrying.working(creature)}.values():
        if effect := specials.of_item(rules, item):
            targets = () if effect.area else BLANK
            call = specials.use.call(ref(creature), item.name, targets)
            is_stowed = campaign.fighting and carrying.is_stowed(rules, creature, item.name)
            warning = carrying.STOWED if is_stowed else ""
            yield Control(item.name, call, "flask", effect.help, warning=warning)


def _preparations(rules: Ruleset, campaign: Campaign, creature: Creature) -> Iterator[Control]:
    """What it takes to get a weapon ready."""
    who = ref(creature)
    if stationary.weapon_of(creature) and not stationary.is_set_up(creature):
        yield Control("Set up", stationary.deploy.call(who), tip=stationary.deploy.help)
    portable = (each for each in carrying.attacks(creature) if "stationary" not in each.traits)
    stowed = [each.name for each in portable if carrying.is_stowed(rules, creature, each.name)]
    if stowed and campaign.fighting:
        entries = [Control(name, item_actions.fetch.call(who, name)) for name in stowed]
        yield Control("Fetch", tip="Spend the action to get out a stowed weapon", menu=entries)


def _saves(
    who: Sequence[CreatureRef], *circumstances: saves.Circumstance, item: str | None = None
) -> list[Control]:
    return [
        Control(score.upper(), saves.roll_save.call(who, score, frozenset(circumstances), item))
        for score in book.SCORES
    ]


def _save_menu(game: Mechanics, campaign: Campaign, members: Sequence[Creature]) -> Control:
    who = [ref(each) for each in members]
    first = members[0]
    why = advantage.edge(game, first).why
    plain = [
        Control(each.label, each.call, detail=f"{first.values[score]}  {why}".strip())
        for score, each in zip(book.SCORES, _saves(who), strict=True)
    ]
    matters = {game.condition(each.name).when for each in first.conditions}
    special = _EDGES | {key: title for key, title in _CIRCUMSTANCES.items() if key in matters}
    menus = [Control(title, menu=_saves(who, key)) for key, title in special.items()]
    if first.items and len(members) == 1 and game.rules[book.Numbers].wear:
        names = dict.fromkeys(item.name for item in first.items)
        using = [Control(name, menu=_saves(who, item=name)) for name in names]
        menus.append(Control("Using an item", menu=using))
    if sides.in_party(first):
        party = [ref(each) for each in campaign.living_party()]
        menus.append(Control("The whole party", menu=_saves(party)))
    menus.append(Control("Opposed…", saves.oppose.call(who[0], BLANK, BLANK), form=True))
    menus.append(Control("Several together…", saves.roll_save.call(BLANK, BLANK), form=True))
    return Control("Save", icon="dice-d20", menu=[*plain, *menus])


def care(rules: Ruleset, creature: Creature) -> Iterator[Control]:
    who = ref(creature)
    if scars.needs_treatment(rules, creature):
        yield Control("Treat", scars.treat.call(who), "medical-bag", scars.treat.help)
    for scar in scars.borne(rules, creature):
        for ending, label in _OVERCOMINGS.items():
            if scar.ends == ending:
                yield Control(label, scars.overcome.call(who, ending), tip=scars.overcome.help)
    if creature.has("Broken"):
        yield Control("Rally", bands.rally.call(who), tip=bands.rally.help)
    if creature.has("Burning"):
        yield Control("Wash off", overrides.clear.call(who, "Burning"), "water")
    if creature.has("Distrustful") and rules[book.Numbers].stress:
        meeting = stress.stress.call({who: parse("d4")})
        yield Control("Meets someone", meeting, tip="A WIL save, or d4 WIL")
    yield from fear.controls(creature)


def for_row(game: Mechanics, campaign: Campaign, members: Sequence[Creature]) -> list[Control]:
    living = [each for each in members if each.alive]
    if not living:
        looted = [each for each in members if death.has_loot(game.rules, each)]
        farewells = [*burial.controls(members), *survivors.successor_controls(members)]
        if not looted:
            return farewells
        label = "Share out their things…" if burial.is_mourned(looted[0]) else "Loot"
        loot = Control(label, icon="magnify", page=looting.LIST, subject=looted[0].id)
        return [loot, *farewells]
    living = list(presence.not_set_aside(living))
    if living[0].absence == "benched":
        return [Control("Bring back", roster.unbench.call([ref(living[0])]))]
    if living[0].absence:
        return [Control("Call to arms", communities.muster.call(ref(living[0])), "sword")]
    able = [each for each in living if game.can_act(each)] or living[:1]
    extra = list(care(game.rules, living[0])) if len(members) == 1 else []
    extra.extend(_preparations(game.rules, campaign, able[0]))
    if ranges.of(living[0]) not in (None, "close"):
        nearer = ranges.set_range.call([ref(each) for each in living], "nearer")
        extra.append(Control("Nearer", nearer, "walk", "A Short move: one range nearer the party"))
    return [
        *_attacks(game.rules, campaign, able),
        *_powers(game.rules, campaign, able[0]),
        _save_menu(game, campaign, living),
        *extra,
    ]


def sources(game: Mechanics, campaign: Campaign, target: Creature, bar: Bar) -> list[Control]:
    """The acting opponent's attacks. A bite is likeliest, and then the first listed."""
    acting = campaign.rows().get(campaign.fight_here.active, [])
    able = [each for each in acting if sides.hostile(each, target) and game.can_act(each)]
    if not able or bar.key not in ("hp", "str"):
        return []
    attacker = min(able, key=lambda each: each.states[exertion.Exertion].actions)
    name = attacker.stem if len(acting) > 1 else attacker.name
    weapons = sorted(
        _weapons(game.rules, campaign, attacker), key=lambda each: each[0].name != "Bite"
    )
    weapons += [(each, each.name) for each in volleys.thrown(game.rules, campaign, attacker)]

    def hit(word: str, *how: attacks.OneTargetManner) -> Call:
        return attacks.hit.call(ref(attacker), ref(target), BLANK, word, frozenset(how))

    plain = [Control(f"{name}: {weapon.name}", hit(word)) for weapon, word in weapons]
    _, likeliest = weapons[0]
    return [*plain, Control(f"{name}: enhanced", hit(likeliest, "enhanced"))]


def for_turn(campaign: Campaign) -> list[Control]:
    if campaign.fighting:
        tip = "End the fight"
        return [
            Control("End", fights.end_fight.call(), tip=tip),
            Control("Next", turn_order.next_turn.call(), "play", "Next turn"),
        ]
    starts = (
        Control("DEX saves decide", fights.fight.call()),
        Control("The party goes first", fights.fight.call("party")),
        Control("The enemy goes first", fights.fight.call("enemy")),
    )
    return [Control("Fight", icon="sword", tip="Start a fight", menu=starts)]


def additions(rules: Ruleset, count: int, hidden: bool) -> list[Control]:
    creatures = [
        Control(
            kind,
            foes.add.call(Dice.of(count), kind, hidden=hidden),
            "skull" if "zombie" in block.traits else "account-alert",
            block.special,
            detail=f"HP {block.hp} · STR {block.scores[0]}",
        )
        for kind, block in bestiary.everything(rules).items()
    ]
    return [
        Control(
            "Roll a survivor",
            survivors.add_survivor.call(hidden=hidden),
            "dice-multiple",
            "Rolls a whole survivor",
        ),
        Control("Survivor, step by step…", icon="account", page=survivors.CREATION_FORM),
        Control("Survivor from a paper sheet…", icon="account", page="paper sheet"),
        *creatures,
        Control("Band…", bands.add_band.call(BLANK), "account-group", form=True),
    ]
