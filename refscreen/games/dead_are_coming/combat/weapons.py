"""What a weapon rolls against a target, and what stands in its way. The odds ask this too."""

from collections.abc import Collection, Sequence

from refscreen.base.phrases import listed, quoted
from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import Dice
from refscreen.engine.context import CreatureRef
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.rulebook import book, damage_dice, scale
from refscreen.model.creature import Attack, Creature
from refscreen.model.names import pick

UNARMED = Attack("Unarmed", 3, ("unarmed",))
IMPAIRED = 4
ENHANCED = (0, 12, 20)
"""The die when enhanced once, and twice."""


def find_weapon(
    attacker: Creature, typed: str, flags: Collection[str] = (), also: Sequence[Attack] = ()
) -> Attack:
    """One of the attacker's weapons or of `also`, or a bare die."""
    if damage_dice.WRITTEN.fullmatch(typed):
        sides, traits = damage_dice.read(typed)
        return Attack("", sides, (*traits, "gun") if "gun" in flags else traits, "distant")
    named = {each.name: each for each in (*carrying.attacks(attacker), *also, UNARMED)}
    known = listed([*named, "one die, such as d6"], "or")
    missing = f"{attacker.name} has no {quoted(typed)}: try {known}."
    return pick(typed, named.items(), missing)


def damage_die(
    rules: Ruleset, attacker: Creature, target: Creature, weapon: Attack, flags: Collection[str]
) -> Dice:
    """The dice that a weapon rolls against a target.

    Unless their dice are fixed, enhanced never makes a die smaller, nor impaired larger.
    Together they cancel.

    A weapon with several dice rolls only one while it is impaired.
    """
    enhanced = max(scale.of(attacker) - scale.of(target), "enhanced" in (*flags, *weapon.traits))
    steps = enhanced - ("impaired" in flags or attacker.has("Engulfed"))
    numbers = rules[book.Numbers]
    explodes = numbers.exploding and target.is_("zombie") and "unarmed" not in weapon.traits
    if steps and numbers.fixed_dice:
        return Dice.highest_of([IMPAIRED if steps < 0 else ENHANCED[steps]], explodes)
    if steps < 0:
        return Dice.highest_of([min(weapon.die, IMPAIRED)], explodes)
    sides = (max(each, ENHANCED[steps]) for each in damage_dice.sides_of(weapon))
    return Dice.highest_of(sides, explodes)


def infects(rules: Ruleset, weapon: Attack) -> bool:
    """Whether it can infect when a zombie uses it. A bare die is taken for a bite."""
    is_bite = not weapon.name or "bite" in weapon.name.lower()
    return is_bite or rules[book.Numbers].infected_by == "attacks"


def can_harm(attacker: Creature, target: Creature, weapon: Attack, flags: Collection[str]) -> bool:
    return scale.reaches(attacker, target, heavy="heavy" in (*flags, *weapon.traits))


def defense(target: CreatureRef) -> int:
    """The target's Defense. If it has walls, the referee is asked which one counts."""
    values = target.record.values
    heights = {side: values.get(f"wall_{side}", 0) for side in book.SIDES}
    if not any(heights.values()):
        return carrying.defense(target.record)
    walls = {f"{side.title()} ({height})": height for side, height in heights.items()}
    side = target.ctx.choose(f"From which side is {target.name} attacked?", list(walls))
    return carrying.defense(target.record) + walls[side]


def score_hit(weapon: Attack) -> str:
    """The value that the weapon's damage comes off first."""
    return next((each for each in book.SCORES if each in weapon.traits), "hp")
