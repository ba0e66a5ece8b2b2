"""Reads the titles of tables and columns: the die that they name, and the name that is left."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from refscreen.base.errors import Refused
from refscreen.dice.notation import parse
from refscreen.importers.tables.found import Found

_DIE = re.compile(r"(?<![\w.])(\d{0,2}[dw](?:\d{1,5}|%)(?:\s?[-+]\s?\d{0,3}d?\d+)?)(?![\w%])", re.I)
_BRACKETED_DIE = re.compile(rf"\(\s*(?:roll )?{_DIE.pattern}\s*\)", re.I)
_ONLY_NOTATION = re.compile(r"\d{0,2}d\d[-+\dxdkhl]{2,20}")
_LABEL = re.compile(r"^\s*(table|dice)\s*[-–:]", re.I)
_ROLL = re.compile(r"roll(s|ed)?|die|dice|range|index|#|no\.?|number", re.I)
_RESULT = re.compile(r"results?|names?|items?|entry|entries|text|outcomes?|description", re.I)


def our_notation(dice: str) -> str:
    """Dice as we write them, even the German `3W6`; nothing, if we cannot roll them."""
    with suppress(Refused):
        return str(parse(dice.lower().replace("w", "d")))
    return ""


def die_in(text: str) -> str:
    """The first die that the text names, as we write it, or nothing."""
    whole = [text] if _ONLY_NOTATION.fullmatch(text) else []
    return first_die(map(our_notation, (*whole, *_DIE.findall(text))))


def first_die(dice: Iterable[str]) -> str:
    return next(filter(None, dice), "")


def without_die(title: str) -> str:
    bare = _DIE.sub("", _BRACKETED_DIE.sub("", title), count=1)
    return " ".join(_LABEL.sub("", bare).split()).strip(" :-–#")


def is_roll_title(cell: str) -> bool:
    """Whether a cell is the title of a column of rolls, such as `d6` or `Roll`."""
    is_mostly_die = bool(die_in(cell)) and len(without_die(cell)) < 8
    return is_mostly_die or bool(_ROLL.fullmatch(cell))


def is_result_title(cell: str) -> bool:
    return bool(_RESULT.fullmatch(cell))


def entitle(found: Found, titles: Sequence[str]) -> None:
    """Names a table and its columns by the titles over its results."""
    if len(titles) > 1 and any(titles):
        found.columns = tuple(title or f"Column {at}" for at, title in enumerate(titles, 1))
    if len(titles) == 1 or (titles and not is_result_title(titles[0])):
        found.name = without_die(titles[0])
