"""An adventure on its way into a campaign."""

from collections.abc import Mapping
from enum import Enum

from refscreen.adventures.contents import Parcel
from refscreen.adventures.things import Thing


class Way(Enum):
    """How a clash of names is settled. The value is what the preview calls it."""

    BOTH = "Keep both"
    MINE = "Use mine"
    REPLACE = "Replace mine"


class Arrival:
    """An adventure that is to be imported. A clash for which it has no way takes its first.

    It is no record, so that no call that is read from plain data can hold one.
    """

    def __init__(self, parcel: Parcel, ways: Mapping[Thing, Way] | None = None) -> None:
        self.parcel = parcel
        self.ways = ways or {}
