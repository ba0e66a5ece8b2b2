"""Rolls the dice with which a thing's amount may be written, as in `d6 Bullets`."""

import re

from refscreen.base import remarks
from refscreen.dice.notation import is_dice
from refscreen.engine.context import Context

_AMOUNT = re.compile(r"(?P<dice>\S*d[\d%]\S*(?: [-+x×*] \S+)*) (?P<thing>.+)", re.IGNORECASE)


def _read(text: str) -> re.Match[str] | None:
    match = _AMOUNT.fullmatch(text)
    return match if match and is_dice(match["dice"]) else None


def rolled(ctx: Context, text: str) -> str:
    """Turns "d4 Food" into "3 Food". There is always at least one."""
    match = _read(text)
    if match is None:
        return text
    roll = ctx.roll(match["dice"], remarks.name_in(match["thing"]))
    return f"{max(1, roll.total)} {match['thing']}"


def as_one(text: str) -> str:
    """Turns "d4 Food" into "1 Food", to tell what a thing is before it is rolled."""
    match = _read(text)
    return f"1 {match['thing']}" if match else text
