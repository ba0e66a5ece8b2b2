"""What a community has that other creatures lack."""

from collections.abc import Mapping

from refscreen.games.dead_are_coming.rulebook.book import WallSide
from refscreen.model.hexes import Coord
from refscreen.model.state import Instant, State


class Community(State, frozen=True):
    """Where a community stands, and what its bands do with the week."""

    name = "community"
    is_prepared = True

    week_ends: Instant = 0
    home: Coord | None = None
    plan: Mapping[str, int] = {}
    """The bands that are set to each activity."""
    wall_to_build: WallSide | None = None
    """None for whichever is weakest."""
    scouting_goal: Coord | None = None
    """None for the nearest unknown hex."""
    task: str = ""
    """What the bands on "other" work do, in the referee's words."""
