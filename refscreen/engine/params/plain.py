"""Arguments that are words, numbers or dice."""

import re
from collections import deque
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.dice.notation import Dice, parse
from refscreen.engine.context import Context
from refscreen.engine.fields import ValueField, whole_number
from refscreen.engine.params.kind import Ends, Kind, Missing, looks_like, run_of
from refscreen.model.clock import DAY, HOUR, MINUTE, Clock
from refscreen.model.names import LONGEST_NAME, LONGEST_TEXT, pick_word

_MOST_WORDS_HINTED = 6


class Word(Kind, frozen=True):
    """A single word, which the rule looks up for itself."""

    takes_any_word: ClassVar[bool] = True


class Phrase(Kind, frozen=True):
    """A base for the kinds that look up a name of one word or more."""

    takes_any_word: ClassVar[bool] = True

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> object:
        return self.read(" ".join(run_of(words, ends)), ctx)


class Text(Kind, frozen=True, kw_only=True):
    """One word or more. It is the kind of a plain `str`."""

    longest: int = LONGEST_NAME
    may_be_empty: bool = False

    takes_any_word: ClassVar[bool] = True

    @property
    def is_prose(self) -> bool:
        return self.longest >= LONGEST_TEXT

    def load(self, stored: str, ctx: Context) -> str:
        if len(stored) > self.longest:
            raise Refused(f"{self.label} can be at most {self.longest:,} characters long.")
        if not stored and not self.may_be_empty:
            raise Missing
        return stored

    def store(self, value: str) -> str:
        return value.strip()

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> object:
        run = run_of(words, ends)
        if not self.is_prose and "rolled" in run[1:]:
            raise Refused('After "rolled" come only faces, such as 17 or d20=17.')
        return self.read(" ".join(run), ctx)

    def read(self, text: str, ctx: Context) -> object:
        return text.strip()


Prose = Annotated[str, Text(longest=LONGEST_TEXT)]


class Choice(Kind, frozen=True):
    """One of some fixed words, or when typed the start of one. It is the kind of a `Literal`."""

    words: tuple[str, ...] = ()

    def load(self, stored: str, ctx: Context) -> str:
        return pick_word(stored, self.words)

    @property
    def usage(self) -> str:
        if len(self.words) > _MOST_WORDS_HINTED:
            return super().usage
        return f"({' | '.join(self.words)})"

    @property
    def keywords(self) -> Sequence[str]:
        return [word.lower() for word in self.words]

    def options(self, ctx: Context) -> Sequence[str]:
        return self.words

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> object:
        if any(" " in each for each in self.words):
            return self.read(" ".join(run_of(words, ends)), ctx)
        return super().take(words, ends, ctx)

    def read(self, text: str, ctx: Context) -> str:
        return pick_word(text, self.words)


class Keyword(Choice, frozen=True):
    """A choice that is typed in full, and in any order with the flags beside it."""


class YesOrNo(Kind, frozen=True):
    """A setting with two states. It is the kind of a `bool | None`."""

    yes: str = "yes"
    no: str = "no"

    stored_as: ClassVar[Any] = bool

    def options(self, ctx: Context) -> Sequence[str]:
        return self.yes, self.no

    def read(self, text: str, ctx: Context) -> bool:
        return pick_word(text, (self.yes, self.no)) == self.yes

    def written(self, stored: bool, ctx: Context) -> str:
        return self.yes if stored else self.no


class Number(Kind, frozen=True):
    """A whole number between two limits."""

    low: int
    high: int

    stored_as: ClassVar[Any] = int

    def load(self, stored: int, ctx: Context) -> int:
        return self.read(str(stored), ctx)

    def claims(self, word: str) -> bool:
        return looks_like(r"[-+]?\d+", word)

    def read(self, text: str, ctx: Context) -> int:
        return whole_number(text, self.label, self.low, self.high)


class Quantity(Kind, frozen=True):
    """A number such as a field holds, which may be in halves or quarters. It is given as stored."""

    field: ValueField

    stored_as: ClassVar[Any] = int

    def load(self, stored: int, ctx: Context) -> int:
        return self.field.checked(stored)

    def read(self, text: str, ctx: Context) -> int:
        return self.field.read(text)

    def written(self, stored: int, ctx: Context) -> str:
        return str(self.field.shown(stored))


class NumberOrText(Text, frozen=True, kw_only=True):
    """Like a Quantity if it is typed as a number, and otherwise a name."""

    field: ValueField

    stored_as: ClassVar[Any] = int | str

    def store(self, value: Any) -> Any:
        return value

    def load(self, stored: Any, ctx: Context) -> Any:
        return self.field.checked(stored) if isinstance(stored, int) else super().load(stored, ctx)

    def read(self, text: str, ctx: Context) -> object:
        text = text.strip()
        return self.field.read(text) if text and not text[0].isalpha() else text

    def written(self, stored: int | str, ctx: Context) -> str:
        return str(self.field.shown(stored)) if isinstance(stored, int) else stored


class TimeOfDay(Kind, frozen=True):
    """Seconds since midnight, typed as 14:20."""

    stored_as: ClassVar[Any] = Annotated[int, Meta(ge=0, lt=DAY)]

    def read(self, text: str, ctx: Context) -> int:
        match = re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)", text, re.ASCII)
        if match is None:
            raise Refused(f"{quoted(text)} is not a time of day, such as 14:20.")
        return int(match[1]) * HOUR + int(match[2]) * MINUTE

    def written(self, stored: int, ctx: Context) -> str:
        return Clock(stored).time


class Amount(Kind, frozen=True):
    """A number or dice. It is the kind of `Dice`."""

    def store(self, value: Dice) -> str:
        return str(value)

    def load(self, stored: str, ctx: Context) -> Dice:
        return parse(stored)

    def claims(self, word: str) -> bool:
        return looks_like(r"-?\d.*|d\d.*", word)

    def read(self, text: str, ctx: Context) -> str:
        return str(parse(text))
