"""The watch under way, and the hour of its encounter."""

from msgspec import Struct

from refscreen.engine.context import Context
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import encounters
from refscreen.model.campaign import Campaign
from refscreen.model.clock import HOUR
from refscreen.model.state import State


class _WatchUnderWay(Struct, frozen=True):
    """The seconds left of a watch, and until its encounter if it has one."""

    left: int = 0
    until_encounter: int | None = None


class Halt(_WatchUnderWay, State, frozen=True):
    """The watch that the party spends in one place."""

    name = "halt"


class March(_WatchUnderWay, State, frozen=True):
    """The watch that the party spends on the move."""

    name = "march"


class Watch(Struct, frozen=True):
    """Six hours that share one encounter check, however many commands they take."""

    kind: type[Halt] | type[March]

    def left(self, campaign: Campaign) -> int:
        """The seconds left of it; 0 if none is under way."""
        return self._under_way(campaign).left

    def until_encounter(self, campaign: Campaign) -> int | None:
        return self._under_way(campaign).until_encounter

    def keep(self, ctx: Context) -> int:
        """Starts one if none is under way. Returns the seconds to its encounter, or to its end."""
        if not self.left(ctx.campaign):
            self._note(ctx, book.WATCH, _check(ctx))
        return self.until_encounter(ctx.campaign) or self.left(ctx.campaign)

    def spend(self, ctx: Context, seconds: int) -> None:
        """Takes time off it, and brings on the encounter when its hour has come."""
        due = self.until_encounter(ctx.campaign)
        left = max(0, self.left(ctx.campaign) - seconds)
        self._note(ctx, left, None if due is None else due - seconds)
        if due == seconds:
            encounters.meet(ctx)

    def drop(self, ctx: Context) -> None:
        if self.until_encounter(ctx.campaign):
            ctx.log("The encounter that was on its way misses the party.")
        self._note(ctx, 0, None)

    def call_off(self, ctx: Context) -> None:
        """Lets it run on without the encounter that was on its way."""
        self._note(ctx, self.left(ctx.campaign), None)

    def _note(self, ctx: Context, left: int, until_encounter: int | None) -> None:
        ctx.put(self.kind(left, until_encounter or None))

    def _under_way(self, campaign: Campaign) -> _WatchUnderWay:
        return campaign.party.states[self.kind]


HALT = Watch(Halt)
"""Runs while the party stays in one place, and ends when it leaves."""
MARCH = Watch(March)
"""Runs only while the party is on the move."""


def _check(ctx: Context) -> int | None:
    """The seconds into a new watch at which an encounter comes, if one does."""
    if not ctx.rules[book.Numbers].encounters or not encounters.check(ctx):
        return None
    hour = ctx.roll("d6", "The encounter's hour", secret=True)
    ctx.log(" Hour", hour, ".", follows=True)
    return hour.total * HOUR
