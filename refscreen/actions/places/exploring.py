"""Moves the party's marker, and lifts the fog around it."""

from collections.abc import Sequence

from refscreen.engine.context import Context
from refscreen.model.hexes import Coord, neighbours
from refscreen.model.state import State

LONGEST_TRAIL = 200


class Start(State, frozen=True):
    """How the party came to be in its hex."""

    name = "start"

    is_provisional: bool = False
    """Whether the program chose it for a new map, and the party has not moved since."""


def sight(ctx: Context, coords: Sequence[Coord]) -> None:
    """Marks as seen those of these hexes that are on the map and unknown."""
    region = ctx.campaign.map
    fresh = (at for at in coords if at in region and region[at].fog == "unknown")
    ctx.change(map=region.changed(*fresh, fog="seen"))


def explore(ctx: Context, at: Coord) -> None:
    """Puts a hex and its neighbours on the players' map, unless the group in focus is hidden."""
    if not ctx.campaign.is_known(ctx.campaign.party):
        return
    sight(ctx, neighbours(at))
    ctx.change(map=ctx.campaign.map.changed(at, fog="visited"))


def enter(ctx: Context, at: Coord) -> None:
    trail = ctx.campaign.party.trail
    if at != ctx.campaign.party.hex:
        trail = (*trail, at)[-LONGEST_TRAIL:]
    ctx.change_party(trail=trail, heading=None, progress=0)
    ctx.drop(Start)
    explore(ctx, at)
