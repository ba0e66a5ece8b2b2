"""Arguments that are spans of the game's time, or moments in it. Both are kept as seconds."""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from refscreen.base.errors import Refused
from refscreen.base.phrases import counted, listed, quoted
from refscreen.engine.context import Context
from refscreen.engine.fields import whole_number
from refscreen.engine.params.kind import Ends, Kind, looks_like, run_of
from refscreen.engine.params.plain import Number, TimeOfDay
from refscreen.model.clock import DAY, HOUR, MINUTE, Clock
from refscreen.model.names import pick

LAST_DAY = 99_999
LONGEST_SPAN = 366 * DAY
_EVERYDAY_UNITS = {"minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}
_BEFORE_A_SPAN = ("every", "each", "in", "for")
_DAY_AND_TIME = re.compile(r"(?:at )?(?:day )?(\d+),? (\S*:\S*)", re.IGNORECASE)


def plural(unit: str) -> str:
    return unit + ("es" if unit.endswith("ch") else "s")


def _units(ctx: Context) -> Mapping[str, int]:
    """The game's units and the everyday ones, shortest first."""
    units = {**_EVERYDAY_UNITS, **ctx.game.units}
    return dict(sorted(units.items(), key=lambda unit: unit[1]))


def span_in_words(ctx: Context, seconds: int) -> str:
    """A span exactly, in the longest unit that it is a whole number of."""
    units = _units(ctx)
    unit = next((each for each in reversed(list(units)) if seconds % units[each] == 0), "second")
    return counted(seconds // units.get(unit, 1), unit, plural(unit))


class Count(Number, frozen=True):
    """How many of the unit that comes next. A unit by itself means one."""

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> object:
        if words and any(looks_like(f"{unit}(e?s)?", words[0]) for unit in ctx.game.units):
            return 1
        return super().take(words, ends, ctx)


class Span(Kind, frozen=True):
    """A length of time, typed as `3 turns`. A unit by itself means one."""

    stored_as: ClassVar[Any] = Annotated[int, Meta(ge=1, le=LONGEST_SPAN)]

    @property
    def usage(self) -> str:
        return "N UNIT"

    def options(self, ctx: Context) -> Sequence[str]:
        return [f"1 {unit}" for unit, seconds in _units(ctx).items() if seconds > MINUTE]

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> int:
        return self.read(" ".join(run_of(words, ends)), ctx)

    def read(self, text: str, ctx: Context) -> int:
        words = text.split()
        if len(words) > 1 and words[0].lower() in _BEFORE_A_SPAN:
            del words[0]
        if len(words) == 1 and words[0].isalpha():
            words.insert(0, "1")
        if len(words) != 2 or words[0].isalpha():
            raise Refused(f"{quoted(text)} is not a span of time, such as 3 turns.")
        count = whole_number(words[0], "The number of units", 1, LONGEST_SPAN)
        named = {plural(unit): seconds for unit, seconds in _units(ctx).items()}
        missing = f"Time is counted in {listed(named, 'or')}, not {quoted(words[1])}."
        seconds = count * pick(words[1], named.items(), missing)
        if seconds > LONGEST_SPAN:
            raise Refused(f"A span of time can be at most {LONGEST_SPAN // DAY} days.")
        return seconds

    def written(self, stored: int, ctx: Context) -> str:
        return span_in_words(ctx, stored)


class When(Kind, frozen=True):
    """A moment by the clock, typed as `in 3 turns` or `at 2 18:30`."""

    stored_as: ClassVar[Any] = Annotated[int, Meta(ge=0, lt=(LAST_DAY + 1) * DAY + LONGEST_SPAN)]

    @property
    def usage(self) -> str:
        return "(in N UNIT | at DAY TIME)"

    def claims(self, word: str) -> bool:
        return looks_like("in|at", word)

    def options(self, ctx: Context) -> Sequence[str]:
        return ["in 1 hour", "in 1 day", f"at day {ctx.campaign.clock.day + 1}, 18:00"]

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> int:
        return self.read(" ".join(run_of(words, ends)), ctx)

    def read(self, text: str, ctx: Context) -> int:
        words = text.split()
        if match := _DAY_AND_TIME.fullmatch(" ".join(words)):
            day = whole_number(match[1], "Day", 1, LAST_DAY)
            return (day - 1) * DAY + TimeOfDay().read(match[2], ctx)
        if len(words) in (2, 3) and words[0].lower() == "in":
            return ctx.campaign.clock.seconds + Span().read(" ".join(words[1:]), ctx)
        raise Refused(f'{quoted(text)} is not a time: write "in 3 turns", or "at 2 18:30".')

    def written(self, stored: int, ctx: Context) -> str:
        return f"at {Clock(stored)}"
