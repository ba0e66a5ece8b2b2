"""Arguments that are places on a floor plan, typed in squares as `3,4.5`."""

import re
from collections import deque
from collections.abc import Iterable
from typing import Annotated, Any

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.engine.context import Context
from refscreen.engine.params.kind import Ends, Kind, Missing, looks_like, run_of
from refscreen.model.floor_plan import Point

MOST_CORNERS = 500
_NUMBER = r"-?\d{1,4}(?:\.\d{1,4})?"
_POINT = re.compile(f"({_NUMBER}),({_NUMBER})", re.ASCII)


def _read(word: str) -> Point:
    match = _POINT.fullmatch(word)
    if match is None:
        raise Refused(f"{quoted(word)} is not a point on a plan, such as 3,4.5.")
    return Point(float(match[1]), float(match[2]))


def _written(point: Point) -> str:
    return ",".join(f"{each:.4f}".rstrip("0").rstrip(".") for each in point)


class OnePoint(Kind, frozen=True):
    """So many squares across, and so many down."""

    def store(self, value: Any) -> str:
        return _written(value)

    def load(self, stored: str, ctx: Context) -> object:
        return _read(stored.strip())

    @property
    def usage(self) -> str:
        return "X,Y"

    def claims(self, word: str) -> bool:
        return looks_like(r"[-\d.]+,[-\d.]+", word)


class Points(OnePoint, frozen=True):
    """Two points or more."""

    def store(self, value: Iterable[Point]) -> str:
        return " ".join(map(_written, value))

    def load(self, stored: str, ctx: Context) -> list[Point]:
        words = stored.split()
        if not words:
            raise Missing
        if not 2 <= len(words) <= MOST_CORNERS:
            raise Refused(f"Give from 2 to {MOST_CORNERS} corners.")
        return [_read(word) for word in words]

    @property
    def usage(self) -> str:
        return "X,Y X,Y..."

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> str:
        return " ".join(run_of(words, lambda word: not self.claims(word)))


APoint = Annotated[Point, OnePoint()]
Corners = Annotated[list[Point], Points(label="Corners")]
