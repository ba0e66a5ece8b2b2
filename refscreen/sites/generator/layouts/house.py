"""A footprint that is sliced by the rooms' sizes, with a hallway if it needs one."""

from refscreen.sites.generator.chance import Chance
from refscreen.sites.generator.grid import Rect
from refscreen.sites.generator.plot import PASSAGE_WIDTH, Brief, Plot
from refscreen.sites.generator.slicing import cut, footprint, halve, push_out, slice_up
from refscreen.sites.generator.spaces import Space, in_neighbourly_order


def house(brief: Brief, chance: Chance) -> Plot:
    heads = in_neighbourly_order(brief.heads, chance)
    if brief.level == 0:
        first = heads.index(brief.heads[0])
        heads = heads[first:] + heads[:first]
    spaces = [space for head in heads for space in head.suite()]
    needs = {space: space.area for space in spaces}
    area = sum(needs.values())
    stretch = chance.between(1.0, 1.7)
    plot = Plot(heads[0])
    if len(heads) > (1 if brief.level else 3) and chance.happens(0.6):
        hallway = brief.passage()
        if brief.level:
            plot.start = hallway
        rect = footprint(area * 1.1 + 6, stretch)
        _slice_around(plot, rect, hallway, needs, chance)
    else:
        slice_up(plot, footprint(area, stretch), spaces, needs, chance)
    if brief.level == 0:
        push_out(plot, chance.whole(1, 3), chance)
    return plot


def _slice_around(
    plot: Plot, rect: Rect, hallway: Space, needs: dict[Space, int], chance: Chance
) -> None:
    """Puts rooms on both sides of a hallway, and perhaps across one end of it."""
    spaces = list(needs)
    is_upright = chance.happens(0.5)
    at_end = chance.whole(0, min(3, len(spaces) - 2))
    if at_end:
        share = sum(needs[space] for space in spaces[:at_end]) / rect.area
        end, rect = cut(rect, share, not is_upright)
        slice_up(plot, end, spaces[:at_end], needs, chance)
        spaces = spaces[at_end:]
    count, share = halve(spaces, needs, chance)
    first, rest = cut(rect, share, is_upright, PASSAGE_WIDTH)
    slice_up(plot, first, spaces[:count], needs, chance)
    slice_up(plot, rest, spaces[count:], needs, chance)
    if is_upright:
        plot.put(hallway, Rect(first.right, rect.top, PASSAGE_WIDTH, rect.height))
    else:
        plot.put(hallway, Rect(rect.left, rest.bottom, rect.width, PASSAGE_WIDTH))
