"""The pieces from which a rule writes a log entry."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from refscreen.dice.rolling import Roll
from refscreen.model.log import Happening, Part


class Someone(Protocol):
    @property
    def id(self) -> int: ...


@dataclass(frozen=True)
class Aside:
    """Pieces of a public entry that are for the referee alone."""

    pieces: "Piece"


Piece: TypeAlias = "str | Part | Roll | Aside | Someone | tuple[Piece, ...]"


def aside(*pieces: Piece, unless: bool = False) -> Piece:
    return pieces if unless else Aside(pieces)


def bad(text: str) -> Part:
    return Part(text, "bad")


def headline(kind: Happening, text: str) -> Part:
    """Bad news about the creature that the entry is about."""
    return Part(text, "bad", moment=kind)


def good(text: str) -> Part:
    return Part(text, "good")


def quiet(text: str) -> Part:
    return Part(text, "quiet")


def strong(text: str) -> Part:
    return Part(text, "strong")


def verdict(passed: bool) -> Part:
    return good("passes") if passed else bad("fails")


def parts(piece: Piece, asides: bool) -> Iterator[Part]:
    """A roll is written as its dice, each after a space."""
    if isinstance(piece, tuple):
        for each in piece:
            yield from parts(each, asides)
    elif isinstance(piece, Aside):
        yield from parts(piece.pieces if asides else (), asides)
    elif isinstance(piece, Roll):
        for face in piece.faces:
            yield from (Part(" "), Part(face=face.value, tone="" if face.kept else "quiet"))
    elif isinstance(piece, Part):
        yield piece
    elif not isinstance(piece, str):
        yield Part(who=piece.id)
    elif piece:
        yield Part(piece)


def net(terms: Sequence[tuple[int, str]]) -> int:
    return sum(value for value, _ in terms)


def summed(roll: Roll, terms: Sequence[tuple[int, str]]) -> tuple[int, Piece]:
    """The total, and the working: " [12] + 2 terror = 14". Terms of 0 are left out."""
    total = roll.total + net(terms)
    added = [f" {'−' if value < 0 else '+'} {abs(value)} {why}" for value, why in terms if value]
    carried = f" counts as {roll.total}" if len(roll.faces) > 1 else ""
    return total, (roll, carried, *added, f" = {total}" if added else "")


def they_are(some: Sequence[Someone]) -> Piece:
    """The start of a sentence: "Ada is", or "Ada and 2 more are"."""
    return some[0], f" and {len(some) - 1} more are" if some[1:] else " is"
