"""Reads one attack, such as `claws (d6+d6, blast)`, `d8 bite` or `Cannon 1d20`."""

import re
from typing import NamedTuple

ANY_DIE = re.compile(r"(?<![a-z])d\d", re.IGNORECASE)
_DICE = r"(?P<dice>1?d[0-9]{1,3}(?: ?\+ ?1?d[0-9]{1,3}){0,9})(?!\w| ?[-+/×] ?d?\d)"
_NAME = r"(?P<name>(?:\dx? )?[^\W\d](?:[\w'’&/ -]{0,38}\w)?)"
_DAMAGE = r"(?: (?:damage|dmg)\b)?"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_DICE}{_DAMAGE}(?: (?!blast$){_NAME})?(?P<tags> ?[(\[].*| blast|)",
        rf"{_NAME}:? ?[(\[](?P<before>[a-z ,]{{0,40}}, )?{_DICE}{_DAMAGE}(?P<tags>.*)",
        rf"{_NAME}(?::| [-–—])? {_DICE}{_DAMAGE}(?P<tags> ?[(\[].*| blast|)",
    )
]
_PROSE = re.compile(
    r"\b(?:if|when|on|at|to|is|are|can|may|for|each|per|in|by|within|has|have|it|they|saves?"
    r"|deals?|takes?|rolls?|heals?|regains?|carries|rounds?|turns?|hours?|days?|appearing)\b",
    re.IGNORECASE,
)
_RANGE = re.compile(r"(close|short|medium|long|distant)(?: range)?")
_TRAITS = {
    r"blast|area": "area",
    r"enhanced": "enhanced",
    r"gun": "gun",
    r"skips? .*next (?:round|turn)": "tiring",
    r"str(?: damage)?": "str",
    r"dex(?: damage)?": "dex",
    r"(?:wil|ctrl|stress)(?: damage)?": "wil",
}
_MOST_WORDS = 5


class FoundAttack(NamedTuple):
    """An attack as a block gives it."""

    name: str
    dice: str
    traits: tuple[str, ...]
    reach: str | None
    unread: tuple[str, ...]
    """What else its brackets said."""


def read_attack(text: str) -> FoundAttack | None:
    """The attack that the whole text describes, if it does."""
    match = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    if match is None:
        return None
    name = match["name"] or "Attack"
    if len(name.split()) > _MOST_WORDS or _PROSE.search(name.replace("-", "")):
        return None
    if ANY_DIE.search(name):
        return None
    traits = []
    reach = None
    unread = []
    for tag in _tags(f"{match.groupdict().get('before') or ''},{match['tags']}"):
        meant = [trait for words, trait in _TRAITS.items() if re.fullmatch(words, tag.lower())]
        if distance := _RANGE.fullmatch(tag.lower()):
            reach = distance[1]
        elif meant:
            traits += meant
        else:
            unread.append(tag)
    name = name[0].upper() + name[1:]
    return FoundAttack(name, match["dice"].lower(), tuple(traits), reach, tuple(unread))


def _tags(text: str) -> list[str]:
    tags = (each.strip() for each in re.split(r"[,;()\[\]]", text))
    return [each for each in tags if each]
