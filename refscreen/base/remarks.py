"""Reads loot as a referee writes it: a list of names, each perhaps with a private remark."""

import re
from collections.abc import Callable

from refscreen.base.phrases import without_article

_AFTER_A_TITLE = r"(?<!\b[A-Z])(?<!\b[DM]r)(?<!\bM[rs]s)(?<!\bMs)(?<!\bSt)(?<!\bNo)"
_NOT_IN_A_NUMBER = r"(?<!\d)[,:–]|[,:–](?!\d)"
_START = re.compile(rf"[(\[;—]|{_NOT_IN_A_NUMBER}| - |{_AFTER_A_TITLE}\. ")
_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


def things_in(loot: str) -> tuple[str, ...]:
    """What a list with commas holds. A comma within brackets belongs to its thing."""
    things = [""]
    depth = 0
    for letter in loot:
        if letter in "([":
            depth += 1
        elif letter in ")]":
            depth = max(0, depth - 1)
        if letter == "," and not depth:
            things.append("")
        else:
            things[-1] += letter
    return tuple(each.strip() for each in things if each.strip())


def name_in(text: str) -> str:
    """The words before any remark. There are none if the text starts with one."""
    return _START.split(text, maxsplit=1)[0].rstrip()


def as_a_name(words: str) -> str:
    """Loot as an item is named: "a crowbar" is "Crowbar". A title such as "The Stand" is kept."""
    name = without_article(words)
    if words[:1].isupper() and name[:1].isupper():
        return words
    first_word = name.partition(" ")[0]
    is_plain = first_word.islower() and not any(map(str.isdecimal, first_word))
    return name[:1].upper() + name[1:] if is_plain else name


def split(text: str, is_a_name: Callable[[str], bool]) -> tuple[str, str]:
    """A thing's name and the remark on it. What passes `is_a_name` is kept whole."""
    ends = [*(match.start() for match in _START.finditer(text)), len(text)]
    starts = (text[:end].rstrip() for end in reversed(ends))
    name = next(filter(is_a_name, starts), name_in(text))
    remark = text.removeprefix(name).lstrip(" ,;:—–-.")
    if bracketed := _BRACKETED.fullmatch(remark):
        remark = bracketed[1]
    return name or "Something", remark.strip()
