"""The watch under way, and the hour of its encounter."""

from dataclasses import dataclass

from refscreen.engine.turn import Turn
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import encounters
from refscreen.model.campaign import Campaign
from refscreen.model.clock import HOUR


@dataclass(frozen=True)
class Watch:
    """Six hours that share one encounter check, however many commands they take."""

    key: str

    def left(self, campaign: Campaign) -> int:
        """The seconds left of it; 0 if none is under way."""
        return campaign.party.counters.get(f"{self.key}_left", 0)

    def until_encounter(self, campaign: Campaign) -> int | None:
        return campaign.party.counters.get(f"{self.key}_encounter_in")

    def keep(self, turn: Turn) -> int:
        """Starts one if none is under way. Returns the seconds to its encounter, or to its end."""
        if not self.left(turn.campaign):
            self._note(turn, book.WATCH, _check(turn))
        return self.until_encounter(turn.campaign) or self.left(turn.campaign)

    def spend(self, turn: Turn, seconds: int) -> None:
        """Takes time off it, and brings on the encounter when its hour has come."""
        due = self.until_encounter(turn.campaign)
        left = max(0, self.left(turn.campaign) - seconds)
        self._note(turn, left, None if due is None else due - seconds)
        if due == seconds:
            encounters.meet(turn)

    def drop(self, turn: Turn) -> None:
        if self.until_encounter(turn.campaign):
            turn.log("The encounter that was on its way misses the party.")
        self._note(turn, 0, None)

    def _note(self, turn: Turn, left: int, until_encounter: int | None) -> None:
        turn.count(**{f"{self.key}_left": left, f"{self.key}_encounter_in": until_encounter or 0})


HALT = Watch("halt")
"""Runs while the party stays in one place, and ends when it leaves."""
MARCH = Watch("march")
"""Runs only while the party is on the move."""


def _check(turn: Turn) -> int | None:
    """The seconds into a new watch at which an encounter comes, if one does."""
    if not encounters.check(turn):
        return None
    hour = turn.roll("d6", "The encounter's hour", secret=True)
    turn.log(" Hour", hour, ".", follows=True)
    return hour.total * HOUR
