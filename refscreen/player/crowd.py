"""Who stands where in a fight outdoors."""

from msgspec import Struct

from refscreen.model.face import Face

HOME = 0
"""The party's own lane. The ranges follow it, nearest first."""


class Crowd(Struct, frozen=True):
    """One of the party, or all of one name and side who stand in one lane."""

    name: str
    side: str
    face: Face
    lane: int
    standing: int = 1
    fallen: int = 0
    is_acting: bool = False
    is_hidden: bool = False
    """Only the referee's own view has any such."""
    is_friend: bool = False


class Battlefield(Struct, frozen=True):
    """A fight outdoors, and what is behind it."""

    crowds: tuple[Crowd, ...]
    ranges: tuple[str, ...] = ()
    """With none, the two sides simply face each other."""
    picture: str = ""
    hour: int = 12
    weather_icon: str = ""
