"""Moves the party's marker, and lifts the fog around it."""

from collections.abc import Sequence

from refscreen.engine.turn import Turn
from refscreen.model.hexes import Coord, neighbours

LONGEST_TRAIL = 200


def sight(turn: Turn, coords: Sequence[Coord]) -> None:
    """Marks as seen those of these hexes that are on the map and unknown."""
    region = turn.campaign.map
    fresh = (at for at in coords if at in region and region[at].fog == "unknown")
    turn.change(map=region.changed(*fresh, fog="seen"))


def explore(turn: Turn, at: Coord) -> None:
    sight(turn, neighbours(at))
    turn.change(map=turn.campaign.map.changed(at, fog="visited"))


def enter(turn: Turn, at: Coord) -> None:
    trail = (*turn.campaign.party.trail, at)[-LONGEST_TRAIL:]
    turn.change_party(trail=trail, heading=None, progress=0)
    turn.count(unplaced=0)
    explore(turn, at)
