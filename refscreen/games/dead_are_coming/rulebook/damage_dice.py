"""A weapon's die as it is written: `d8`, or `d6+d6` for two of which the higher counts."""

import re

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.dice.notation import parse
from refscreen.model.creature import Attack, Item

PAIRED = "paired"
"""The trait of a weapon that rolls two dice and keeps the higher."""
WRITTEN = re.compile(r"1?d\d+(?:\s*\+\s*1?d\d+)?", re.IGNORECASE | re.ASCII)


def read(text: str) -> tuple[int, tuple[str, ...]]:
    """The die's sides, and the traits that go with it."""
    if not WRITTEN.fullmatch(text):
        raise Refused(f"{quoted(text)} is not a damage die: write d8, or d6+d6.")
    first, *others = parse(text).pools
    if first.digits:
        raise Refused(f"A {first} is not a damage die.")
    if not others:
        return first.sides, ()
    if others != [first]:
        raise Refused(f"A weapon's two dice must be alike, as in d6+d6, and {text} are not.")
    return first.sides, (PAIRED,)


def spelled(weapon: Attack | Item) -> str:
    die = f"d{weapon.die}"
    return f"{die}+{die}" if PAIRED in weapon.traits else die
