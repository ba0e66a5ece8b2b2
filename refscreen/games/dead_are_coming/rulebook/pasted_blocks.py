"""Makes creatures of this game from stat blocks that were pasted or read from a file."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import parse
from refscreen.games.dead_are_coming.rulebook import bestiary, book, damage_dice
from refscreen.importers.stat_blocks.attacks import FoundAttack
from refscreen.importers.stat_blocks.numbers import SCORES, Stat
from refscreen.importers.stat_blocks.reading import Found, read_blocks
from refscreen.model.creature import Attack
from refscreen.model.own_things import StatBlock

_USUAL = {Stat.HP: 1, Stat.DEFENSE: 0, Stat.STR: 10, Stat.DEX: 10, Stat.WIL: 10}
_BOUNDS = {Stat.HP: (1, 999), Stat.DEFENSE: (0, 20)} | dict.fromkeys(SCORES, (1, 99))
_MOST_SIDES = 100
_SHOOTERS = {
    "gun": re.compile(r"\b(?:(?:hand|shot)?gun|pistol|revolver|rifle|musket|carbine)s?$", re.I),
    "bow": re.compile(r"\b(?:(?:cross|long|short)?bow|sling)s?$", re.I),
}
_ZOMBIE = re.compile(r"\bzombie|^z ", re.IGNORECASE)


class Pasted(NamedTuple):
    """A creature that has been read, but not yet kept."""

    name: str
    """Empty if none was found."""
    block: StatBlock
    doubts: tuple[str, ...]
    """What was assumed, changed or not understood."""


def read(rules: Ruleset, *texts: str) -> list[Pasted]:
    """The creatures in some texts. Refuses if there are none, or past the limits."""
    return [_creature(rules, each) for each in read_blocks(*texts)]


def obstacles(rules: Ruleset, creatures: Sequence[Pasted]) -> list[str | None]:
    """For each creature, why it cannot be kept along with those before it, if it cannot."""
    taken = {name.casefold() for name in bestiary.everything(rules)}
    earlier: set[str] = set()
    found: list[str | None] = []
    for name, block, _ in creatures:
        if not name:
            found.append("It has no name.")
        elif name.casefold() in taken:
            found.append(f"The bestiary already has {name}.")
        elif name.casefold() in earlier:
            found.append(f"An earlier block is also called {name}.")
        else:
            found.append(bestiary.flaw(rules, name, block))
        earlier.add(name.casefold())
    return found


def summary(block: StatBlock) -> str:
    """A block's numbers and attacks, in one line."""
    facts = [f"HP {block.hp}"]
    if block.defense:
        facts.append(f"Def {block.defense}")
    facts += [f"{stat.value} {score}" for stat, score in zip(SCORES, block.scores, strict=True)]
    facts += [f"{each.name} {damage_dice.spelled(each)}" for each in block.attacks]
    return " · ".join(facts)


def _creature(rules: Ruleset, found: Found) -> Pasted:
    body = found.body
    name = (found.name or "").removeprefix("The ")
    doubts = list(body.doubts)
    special = list(body.rest)
    numbers = _USUAL | {stat: _number(stat, each, doubts) for stat, each in body.values.items()}
    if Stat.HP not in body.values:
        doubts.append("No HP given: taken as 1.")
    if missing := [stat.value for stat in SCORES if stat not in body.values]:
        doubts.append(f"No {listed(missing, 'or')} given: taken as 10.")
    attacks: list[Attack] = []
    for each in body.attacks:
        try:
            attacks.append(_attack(rules, each, attacks))
        except Refused as cause:
            doubts.append(f"{each.name} was not read as an attack. {cause}")
            special.append(f"{each.name}: {each.dice}")
        if each.unread:
            special.append(f"{each.name}: {', '.join(each.unread)}")
            doubts.append(f"Left for you to apply: {special[-1]}.")
    traits = ["zombie"] if _ZOMBIE.search(name) else []
    if body.is_band:
        traits.append("band")
    block = StatBlock(
        numbers[Stat.HP],
        (numbers[Stat.STR], numbers[Stat.DEX], numbers[Stat.WIL]),
        tuple(attacks),
        numbers[Stat.DEFENSE],
        tuple(traits),
        " ".join(each if each[-1] in '.!?:"”' else f"{each}." for each in special),
    )
    return Pasted(name, block, tuple(doubts))


def _number(stat: Stat, written: str, doubts: list[str]) -> int:
    """The number, or the average of dice, brought within bounds. A change is added to `doubts`."""
    low, high = _BOUNDS[stat]
    try:
        terms = parse(written).terms
    except Refused:
        number = _USUAL[stat]
    else:
        means = (
            term.pool.count * (term.pool.sides + 1) // 2 if term.pool else term.factor
            for term in terms
        )
        number = min(max(sum(means), low), high)
    if str(number) != written:
        doubts.append(f"{stat.value} {written}: taken as {number}.")
    return number


def _attack(rules: Ruleset, found: FoundAttack, earlier: Sequence[Attack]) -> Attack:
    """The attack, with the range and kind that its name implies. Refuses dice that will not do."""
    sides, further_dice = damage_dice.read(found.dice)
    if sides > _MOST_SIDES:
        raise Refused(f"A weapon's die has at most {_MOST_SIDES} sides.")
    known = known_weapon(rules, found.name)
    traits = (*dict.fromkeys((*known.traits, *found.traits)), *further_dice)
    attack = Attack(found.name, sides, traits, found.reach or known.reach)
    if any(each.name.casefold() == attack.name.casefold() for each in earlier):
        return replace(attack, name=f"{attack.name} {len(earlier) + 1}")
    return attack


def known_weapon(rules: Ruleset, name: str) -> Attack:
    """The range of a weapon of that name, and whether it shoots."""
    for item in rules[book.Gear].items:
        if item.die and item.name.casefold() == name.casefold():
            traits = tuple(each for each in item.traits if each in ("gun", "bow", "burst"))
            return Attack(name, item.die, traits, item.reach)
    for trait, names in _SHOOTERS.items():
        if names.search(name):
            return Attack(name, 0, (trait,), "long")
    return Attack(name, 0)
