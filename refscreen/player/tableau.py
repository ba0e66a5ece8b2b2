"""A still scene of faces, numbers and words, as the TV and the pages are given it."""

from typing import Literal

from msgspec import Struct

from refscreen.model.face import Face

Layout = Literal["meeting", "community", "previously", "dead", "title"]


class Sitter(Struct, frozen=True):
    """A face, with a name and a few short lines under it."""

    face: Face
    name: str
    captions: tuple[str, ...] = ()


class Figure(Struct, frozen=True):
    """A large number with a label."""

    label: str
    amount: int
    change: int = 0


class Tableau(Struct, frozen=True):
    """It takes the place of the map, the plan or the ranges."""

    layout: Layout
    title: str
    overline: str = ""
    """Small words above the title."""
    text: str = ""
    sitters: tuple[Sitter, ...] = ()
    figures: tuple[Figure, ...] = ()
    folio: str = ""
    """Which screenful of several this is, as in "2 of 3"."""
    ends: int | None = None
    """When its countdown reaches zero, in real seconds since 1970. Each screen counts it down."""
    at_zero: str = ""
    """What then stands in the countdown's place."""
    has_cards: bool = False
    """Whether the cards stand beside it."""
