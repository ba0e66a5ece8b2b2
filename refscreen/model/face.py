"""How someone is pictured."""

from msgspec import Struct


class Face(Struct, frozen=True):
    """A portrait, or else an emblem in a colour."""

    emblem: str
    colour: str
    """As `#rrggbb`. It is light, for a dark ground."""
    portrait: str = ""
    """A stored picture's hash."""


ANYONE = Face("person", "#e6e2d6")
