"""Arguments that are places on the map."""

from collections import deque
from collections.abc import Iterable
from typing import Any, ClassVar

from refscreen.base.errors import Refused
from refscreen.engine.context import Context
from refscreen.engine.params.kind import Ends, Kind, Missing, looks_like, run_of
from refscreen.model.hexes import Coord, parse_coord


def on_the_map(text: str, ctx: Context) -> Coord:
    """The hex that is written so. Refuses one that the map does not have."""
    at = parse_coord(text)
    region = ctx.campaign.map
    if at not in region:
        raise Refused(f"Hex {at} is off the map, which is {region.columns} by {region.rows}.")
    return at


class Where(Kind, frozen=True):
    """A hex on the map. It is the kind of a `Coord`."""

    def store(self, value: Any) -> object:
        return str(value)

    def load(self, stored: Any, ctx: Context) -> object:
        return on_the_map(stored, ctx)

    def read(self, text: str, ctx: Context) -> object:
        return str(parse_coord(text))


class Hexes(Where, frozen=True):
    """One hex or more. It is the kind of a `Sequence[Coord]`."""

    stored_as: ClassVar[Any] = list[str]

    def store(self, value: Iterable[Coord]) -> list[str]:
        return [str(at) for at in value]

    def load(self, stored: list[str], ctx: Context) -> list[Coord]:
        if not stored:
            raise Missing
        return [on_the_map(text, ctx) for text in stored]

    @property
    def usage(self) -> str:
        return "HEX..."

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> list[str]:
        run = run_of(words, lambda word: not looks_like(r"[\d.]+", word))
        return self.read(" ".join(run), ctx)

    def read(self, text: str, ctx: Context) -> list[str]:
        return [str(parse_coord(word)) for word in text.replace(",", " ").split()]
