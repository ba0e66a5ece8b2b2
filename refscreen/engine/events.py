"""The events that shared rules emit, and the records of what answers an event or a timer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from refscreen.content.drawing import Draw
from refscreen.model.creature import Condition, Creature
from refscreen.model.events import Event


class Began(Event, frozen=True):
    """A new campaign is being set up."""


class Changed(Event, frozen=True):
    """A creature has changed, by whatever route: harm, healing, a timer or the referee's hand."""

    who: int
    before: Creature


class Leaving(Event, frozen=True):
    """The referee is about to remove these creatures."""

    who: tuple[int, ...]


class TurnBegan(Event, frozen=True):
    """The turn has come to a row. These are its members who are alive and there."""

    who: tuple[int, ...]


class TimePassed(Event, frozen=True):
    """The clock has moved, and the timers that were due have ended."""


class HexLost(Event, frozen=True):
    """A change of map has taken away a hex that a creature's states named."""

    who: int


class Drawn(Event, frozen=True):
    """A table's result has been logged, and offers can be put beside it."""

    draw: Draw


class Handler(NamedTuple):
    """A rule that runs whenever an event of some kind is emitted. Make one with `on`."""

    kind: type[Event]
    rule: Callable[[Any, Any], None]


class Timer(NamedTuple):
    """A rule that runs when a condition's time is up. Make one with `when_time_is_up`."""

    condition: str
    cause: str | None
    """The only cause that it is for."""
    coming: str | None
    """What Coming up says after the creature's name."""
    rule: Callable[[Any, Condition], None]
