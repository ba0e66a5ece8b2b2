"""A weapon's die as it is written: `d8`, or `d8+d6` for several of which the highest counts."""

import math
import re

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.dice.notation import parse
from refscreen.model.creature import Attack, Item

PAIRED = "paired"
"""The trait of a weapon that rolls one more die like its largest. It has one for each such die."""
MOST_DICE = 4
WRITTEN = re.compile(r"1?d\d+(?:\s*\+\s*1?d\d+)*", re.IGNORECASE | re.ASCII)
_SMALLER = re.compile(r"\+d([2-9]|[1-9][0-9]{1,3})")
"""The trait of a weapon that also rolls a smaller die, such as `+d6`."""


def read(text: str) -> tuple[int, tuple[str, ...]]:
    """The largest die's sides, and the traits that stand for the other dice."""
    if not WRITTEN.fullmatch(text):
        raise Refused(f"{quoted(text)} is not a damage die: write d8, or d6+d6.")
    pools = parse(text).pools
    if len(pools) > MOST_DICE:
        raise Refused(f"A weapon rolls at most {MOST_DICE} dice.")
    for pool in pools:
        if pool.digits:
            raise Refused(f"A {pool} is not a damage die.")
    largest, *others = sorted((pool.sides for pool in pools), reverse=True)
    return largest, tuple(PAIRED if sides == largest else f"+d{sides}" for sides in others)


def is_a_die(trait: str) -> bool:
    """Whether the trait stands for one of a weapon's further dice."""
    return trait == PAIRED or _SMALLER.fullmatch(trait) is not None


def sides_of(weapon: Attack | Item) -> list[int]:
    """The sides of each die that the weapon rolls."""
    further = [each for each in weapon.traits if is_a_die(each)][: MOST_DICE - 1]
    sides = (weapon.die if each == PAIRED else int(each.removeprefix("+d")) for each in further)
    return [weapon.die, *sides]


def spelled(weapon: Attack | Item) -> str:
    return "+".join(f"d{sides}" for sides in sides_of(weapon))


def average(weapon: Attack) -> float:
    """What the highest of its dice shows on average."""
    dice = sides_of(weapon)
    return sum(1 - math.prod(min(1, face / sides) for sides in dice) for face in range(max(dice)))
