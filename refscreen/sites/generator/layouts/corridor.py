"""Rooms on both sides of a spine that is shaped like an I, an L or a T."""

from refscreen.sites.generator.chance import Chance
from refscreen.sites.generator.grid import EAST, NORTH, SOUTH, WEST, Frame, Rect
from refscreen.sites.generator.plot import PASSAGE_WIDTH, Brief, Plot
from refscreen.sites.generator.spaces import Space, in_neighbourly_order
from refscreen.sites.generator.suites import Suite, put_row, shape_suite, take, total_width

_NORTH_SIDE = Frame(0, 0, EAST, NORTH)
_SOUTH_SIDE = Frame(0, PASSAGE_WIDTH, EAST, SOUTH)
_LENGTH_FOR_A_WING = 28


def corridor(brief: Brief, chance: Chance) -> Plot:
    """Never fails. The stairwell is in the same place on every floor."""
    spine = brief.passage()
    plot = Plot(spine)
    north = []
    if brief.has_stairs:
        plot.start = brief.stairwell()
        north.append({plot.start: Rect(0, 0, 3, brief.depth)})
    lobby = brief.heads[0] if brief.level == 0 else None
    order = in_neighbourly_order(brief.heads, chance)
    if lobby:
        plot.start = lobby
        first = max(0, order.index(lobby) - chance.whole(0, 2))
        order = order[first:] + order[:first]
    suites = [shape_suite(space, brief.depth, space is lobby) for space in order]
    if len(suites) == 1:
        put_row(plot, _NORTH_SIDE, north + suites)
        return plot

    length = total_width(north + suites)
    wing_length = 0.0
    if length >= _LENGTH_FOR_A_WING and chance.happens(0.75):
        wing_length = length * chance.between(0.2, 0.5)
    south = take(suites, (length - wing_length) / 2)
    while not south or (lobby and not any(lobby in suite for suite in south)):
        south.append(suites.pop(0))
    wing = take(suites, wing_length)
    north += suites

    south_end = put_row(plot, _SOUTH_SIDE, south)
    if wing:
        north_end = _put_winged_row(plot, spine, north, wing, chance)
    else:
        north_end = put_row(plot, _NORTH_SIDE, north)
    plot.put(spine, Rect(0, 0, max(south_end, north_end), PASSAGE_WIDTH))
    plot.square_off()
    return plot


def _put_winged_row(
    plot: Plot, spine: Space, north: list[Suite], wing: list[Suite], chance: Chance
) -> int:
    """Builds the north side, with a branch of the spine through it. Returns where it ends."""
    is_tee = chance.happens(0.5)
    before = max(1, len(north) // 2) if is_tee else len(north)
    branch = put_row(plot, _NORTH_SIDE, north[:before])
    end = put_row(plot, _NORTH_SIDE, north[before:], branch + PASSAGE_WIDTH)
    west = take(wing, total_width(wing) / 2 - (0 if is_tee else 2))
    west_end = put_row(plot, Frame(branch, 0, NORTH, WEST), west)
    east_end = put_row(plot, Frame(branch + PASSAGE_WIDTH, 0, NORTH, EAST), wing)
    reach = max(west_end, east_end)
    plot.put(spine, Rect(branch, -reach, PASSAGE_WIDTH, reach))
    return end
