"""The signals that shared rules emit, and the records of what answers an event or a timer."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from refscreen.content.drawing import Draw
from refscreen.content.ruleset import Ruleset
from refscreen.model.creature import Condition, Creature, Item
from refscreen.model.floor_plan import Opening
from refscreen.model.hexes import Coord
from refscreen.model.journal import OnAgenda, Page
from refscreen.model.party import Party


class Signal(Struct, frozen=True):
    """A step in the rules that others can answer, made known with `ctx.emit`.

    It is not kept. What belongs to the story is an `Event`, and is made known by logging it.
    """


class Began(Signal, frozen=True):
    """A new campaign is being set up."""


class RulesChanged(Signal, frozen=True):
    """The house rules have changed. `ctx.rules` already has the new ones."""

    before: Ruleset


class Changed(Signal, frozen=True):
    """A creature has changed, by whatever route: harm, healing, a timer or the referee's hand."""

    who: int
    before: Creature


class Leaving(Signal, frozen=True):
    """The referee is about to remove these creatures."""

    who: tuple[int, ...]


class TurnBegan(Signal, frozen=True):
    """The turn has come to a row. These are its members who are alive and there."""

    who: tuple[int, ...]


class TimePassed(Signal, frozen=True):
    """Time has passed for the group in focus, and the timers that were due have ended."""

    clock_moved: bool
    """False if the group only spent time in hand, which everyone else has already lived."""
    seconds: int


class Arrived(Signal, frozen=True):
    """The log has just said that the group in focus has come to its hex."""


class SpendingATurn(Signal, frozen=True):
    """The group in focus has gone to a room, or searched one. The game says what that costs."""


class PassedThrough(Signal, frozen=True):
    """The group in focus has come into a room or out of a site, and the log says who is there."""


class RoomSearched(Signal, frozen=True):
    """The log has just said what a search has found, and offers can be put beside it."""

    room: int


class RoomsRemoved(Signal, frozen=True):
    """These rooms are about to be removed, with whatever was left in them."""

    pages: tuple[Page, ...]


class HazardMet(Signal, frozen=True):
    """The log has just told of the hazard in a room."""


class NoiseMade(Signal, frozen=True):
    """The group in focus has made a loud noise in a site, or at its door."""


class Forcing(Signal, frozen=True):
    """Someone tries to force a door. The game rolls for it, and calls `doors.settle`."""

    who: int
    site: Page
    opening: Opening


class Taken(Signal, frozen=True):
    """Something has been taken from a room, and the game says where it goes."""

    name: str
    item: Item | None
    """The item itself, if it is one that was left there."""
    by: int | None
    """Who takes it, if the referee has said."""


class BodiesFound(Signal, frozen=True):
    """The last line of the log has said that some of the party's dead lie here."""

    who: tuple[int, ...]


class BurialWaits(Signal, frozen=True):
    """One of the dead has things to share out. The game offers that, and then lays them to rest."""

    who: int


class ClockSet(Signal, frozen=True):
    """The referee has set the clock by hand. No time has passed for anyone."""


class CameDue(Signal, frozen=True):
    """The log has just told of an event or a full countdown, and offers can be put beside it."""

    page: Page
    about: OnAgenda


class SplitOff(Signal, frozen=True):
    """The log has just said that some have left the group in focus, as this new one."""

    group: Party


class CatchingUp(Signal, frozen=True):
    """The group in focus must spend so much time in hand before it joins another.

    A game that has groups passes all of it, in peace.
    """

    seconds: int


class Merging(Signal, frozen=True):
    """The group in focus has taken over this one's stash and vehicles. Its states will be lost."""

    group: Party


class ActionBegan(Signal, frozen=True):
    """An action's rule is about to run."""


class ActionEnded(Signal, frozen=True):
    """An action's own rule is done, and what it changed is about to be saved."""


class HexLost(Signal, frozen=True):
    """A change of map has taken away a hex that a creature's states named."""

    who: int


class Drawn(Signal, frozen=True):
    """A table's result has been logged, and offers can be put beside it."""

    draw: Draw
    at: Coord | None = None
    """The hex that it was rolled for, if any."""
    here: bool = False
    """Whether it befalls the group where it now is, and is left behind when they move on."""


class Handler(Struct, frozen=True):
    """A rule that runs at each event or signal of some kind. Make one with `on`."""

    kind: type
    rule: Callable[[Any, Any], None]


class Timer(Struct, frozen=True):
    """A rule that runs when a condition's time is up. Make one with `when_time_is_up`."""

    condition: str
    cause: str | None
    """The only cause that it is for."""
    coming: str | None
    """What Coming up says after the creature's name."""
    rule: Callable[[Any, Condition], None]
