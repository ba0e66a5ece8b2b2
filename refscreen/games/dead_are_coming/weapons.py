"""What a weapon rolls against a target, and what stands in its way. The odds ask this too."""

import re
from collections.abc import Collection

from refscreen.dice.notation import Pool, parse
from refscreen.engine.figure import Figure
from refscreen.errors import Refused
from refscreen.games.dead_are_coming import (
    book,
    gear,
    scale,
)
from refscreen.model.creature import Attack, Creature
from refscreen.model.names import pick
from refscreen.phrases import listed, quoted

UNARMED = Attack("Unarmed", 3, ("unarmed",))
IMPAIRED = 4
ENHANCED = (0, 12, 20)
"""The die when enhanced once, and twice."""


def find_weapon(attacker: Creature, typed: str, flags: Collection[str] = ()) -> Attack:
    if re.fullmatch(r"1?d\d+", typed, re.IGNORECASE | re.ASCII):
        pool = parse(typed).pools[0]
        if pool.digits:
            raise Refused(f"A {pool} is not a damage die.")
        return Attack("", pool.sides, ("gun",) if "gun" in flags else (), "distant")
    named = {each.name: each for each in (*gear.attacks(attacker), UNARMED)}
    known = listed([*named, "one die, such as d6"], "or")
    missing = f"{attacker.name} has no {quoted(typed)}: try {known}."
    return pick(typed, named.items(), missing)


def damage_die(
    attacker: Creature, target: Creature, weapon: Attack, flags: Collection[str]
) -> Pool:
    """Enhanced never makes a die smaller, nor impaired larger, and together they cancel."""
    enhanced = max(scale.of(attacker) - scale.of(target), "enhanced" in (*flags, *weapon.traits))
    steps = enhanced - ("impaired" in flags or attacker.has("Engulfed"))
    sides = min(weapon.die, IMPAIRED) if steps < 0 else max(weapon.die, ENHANCED[steps])
    return Pool(1, sides, explodes=target.is_("zombie") and "unarmed" not in weapon.traits)


def can_harm(attacker: Creature, target: Creature, weapon: Attack, flags: Collection[str]) -> bool:
    return scale.reaches(attacker, target, heavy="heavy" in (*flags, *weapon.traits))


def defense(target: Figure) -> int:
    walls = {
        f"{side.title()} ({target[f'wall_{side}']})": target[f"wall_{side}"] for side in book.SIDES
    }
    if not any(walls.values()):
        return gear.defense(target.now)
    side = target.turn.choose(f"From which side is {target.name} attacked?", list(walls))
    return gear.defense(target.now) + walls[side]


def score_hit(weapon: Attack) -> str:
    return next((each for each in book.SCORES if each in weapon.traits), "hp")
