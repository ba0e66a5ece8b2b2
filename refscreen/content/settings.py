"""How a setting is declared, and how a campaign's house rules become records for its rules.

class Numbers(Settings, frozen=True):
    bleed_turns: Annotated[
        int, Setting("Bleeding out", "The turns that the Injured last.", "Harm", low=1, high=144)
    ] = 6

ctx.rules[Numbers].bleed_turns
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import get_args, get_type_hints

from msgspec import Struct
from msgspec.structs import fields

from refscreen.base.errors import Refused
from refscreen.base.phrases import counted, listed, ordinal, quoted
from refscreen.content.ruleset import RuleData, Ruleset
from refscreen.model.house_rules import HouseRules

Value = bool | int | str
_GAP = re.compile(r"\{(\w+)(?:\|(\w+)|(!?=)(\w+):([^{}]*))?\}")
_SWITCH = {"on": True, "off": False}


class Settings(RuleData, frozen=True):
    """The base of a record whose fields a table may change. The defaults are the book's.

    Each field is a `bool`, an `int` or a `Literal` of words, annotated with a `Setting`.
    """


class Setting(Struct, frozen=True):
    """What the referee is told of a field of `Settings`, whose name is its key."""

    title: str
    help: str
    """One sentence."""
    group: str
    """Its heading on the page."""
    low: int = 0
    high: int = 0
    """With `low`, the range of a number."""
    ours: bool = False
    """Whether the default is our own reading, where the book is silent or unclear."""
    needs: str | None = None
    """The key of a switch without which it does nothing."""


class Declared(Struct, frozen=True):
    """A setting, with all that its field says of it."""

    key: str
    about: Setting
    default: Value
    choices: tuple[str, ...]
    """The words that it takes. A number has none."""
    record: type[Settings]

    @property
    def takes(self) -> str:
        """Its range or its choices, in words."""
        return listed(self.choices, "or") or f"{self.about.low} to {self.about.high}"

    @property
    def origin(self) -> str:
        """Whose its default is."""
        return "our reading" if self.about.ours else "the book"

    def read(self, text: str) -> Value:
        """The value for what was typed. Refuses one that the setting does not take."""
        word = text.strip().lower()
        if word in self.choices:
            return _SWITCH[word] if isinstance(self.default, bool) else word
        if self.choices:
            raise Refused(f"{self.key} takes {self.takes}, not {quoted(text)}.")
        if word not in map(str, range(self.about.low, self.about.high + 1)):
            raise Refused(f"{self.key} takes a whole number from {self.takes}, not {quoted(text)}.")
        return int(word)

    def value(self, rules: Ruleset) -> Value:
        """Its value in a campaign's ruleset."""
        found: Value = getattr(rules[self.record], self.key)
        return found

    def value_in(self, house: HouseRules) -> Value:
        """Its value under some house rules. One that it does not take counts as not set."""
        try:
            return self.read(house.changed[self.key])
        except (KeyError, Refused):
            return self.default


def written(value: Value) -> str:
    """A value as it is typed, shown and stored."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


@cache
def declared_in(record: type[Settings]) -> tuple[Declared, ...]:
    """The settings of a record, in the order of its fields."""
    hints = get_type_hints(record, include_extras=True)
    found = []
    for field in fields(record):
        kind, about = get_args(hints[field.name])
        choices = tuple(_SWITCH) if kind is bool else get_args(kind)
        found.append(Declared(field.name, about, field.default, choices, record))
    return tuple(found)


def records(kinds: Iterable[type[Settings]], house: HouseRules) -> list[Settings]:
    """A record of each kind, with the values of some house rules."""
    return [
        kind(**{each.key: each.value_in(house) for each in declared_in(kind)}) for kind in kinds
    ]


def filled(text: str, settings: Mapping[str, Declared], rules: Ruleset) -> str:
    """Text with the values of a ruleset in its gaps. A line that is left empty is dropped.

    `{key}` is a setting's value, and `{key=off:some words}` is the words while it has that value.
    With `!=` they stand while it has any other. `{key|turn}` is "6 turns", and `{key|th}` "6th".
    """

    def fill(gap: re.Match[str]) -> str:
        key, noun, comparison, wanted, words = gap.groups()
        value = written(settings[key].value(rules))
        if noun:
            return ordinal(int(value)) if noun == "th" else counted(int(value), noun)
        if wanted is None:
            return value
        return words if (value == wanted) == (comparison == "=") else ""

    # From the inside out, since the words may have gaps of their own.
    while _GAP.search(text):
        text = _GAP.sub(fill, text)
        text = "".join(line for line in text.splitlines(keepends=True) if line.strip())
    return text


def find(settings: Mapping[str, Declared], key: str) -> Declared:
    """The setting with a key. Refuses an unknown one, and names those that are near."""
    wanted = key.strip().lower()
    if wanted in settings:
        return settings[wanted]
    # Imported here, since most runs mistype no key.
    from difflib import get_close_matches

    near = [each for each in settings if wanted and wanted in each]
    near += get_close_matches(wanted[:60], settings, cutoff=0.7)
    hint = f"try {listed(dict.fromkeys(near), 'or', 6)}" if near else 'type "rules" for a list'
    raise Refused(f"This game has no rule {quoted(key)} ({hint}).")


def checked(settings: Mapping[str, Declared], typed: Mapping[str, str]) -> HouseRules:
    """The house rules for values typed under their keys. Refuses the first that will not do."""
    changed: dict[str, str] = {}
    for key, text in typed.items():
        setting = find(settings, key)
        value = setting.read(text)
        if value == setting.default:
            changed.pop(setting.key, None)
        else:
            changed[setting.key] = written(value)
    return HouseRules(changed)


def flaw(settings: Mapping[str, Declared], typed: Mapping[str, str]) -> str | None:
    """Why `checked` would refuse, as the end of a sentence about a file, or None."""
    try:
        checked(settings, typed)
    except Refused as refusal:
        reason = str(refusal).removesuffix(".")
        return reason[0].lower() + reason[1:]
    return None
