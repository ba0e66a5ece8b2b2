"""Cuts a rectangle into rooms, by how much floor each needs."""

from collections.abc import Mapping
from math import sqrt

from refscreen.sites.generator.chance import Chance
from refscreen.sites.generator.grid import DIRECTIONS, Rect, around
from refscreen.sites.generator.plot import Plot
from refscreen.sites.generator.spaces import Space


class NoFit(Exception):
    """This try at a layout has no place for one of its rooms."""


def footprint(area: float, stretch: float) -> Rect:
    """A rectangle of about that area, that many times as wide as it is deep."""
    height = max(2, round(sqrt(area / stretch)))
    return Rect(0, 0, max(2, round(area / height)), height)


def cut(rect: Rect, share: float, is_upright: bool, gap: int = 0) -> tuple[Rect, Rect]:
    """That share of a rectangle, at its left or else its bottom, and the rest beyond a gap."""
    length = (rect.width if is_upright else rect.height) - gap
    if length < 4:
        raise NoFit
    first = min(max(2, round(length * share)), length - 2)
    if is_upright:
        rest = Rect(rect.left + first + gap, rect.top, length - first, rect.height)
        return rect._replace(width=first), rest
    front = Rect(rect.left, rect.bottom - first, rect.width, first)
    return front, rect._replace(height=length - first)


def slice_up(
    plot: Plot, rect: Rect, spaces: list[Space], needs: Mapping[Space, int], chance: Chance
) -> None:
    """Shares a rectangle among rooms. The first is at the bottom left."""
    if len(spaces) == 1:
        if rect.stretch > 2.5 or rect.area < needs[spaces[0]] * 0.6:
            raise NoFit
        plot.put(spaces[0], rect)
        return
    count, share = halve(spaces, needs, chance)
    is_upright = rect.width * chance.between(0.85, 1.15) > rect.height
    first, rest = cut(rect, share, is_upright)
    slice_up(plot, first, spaces[:count], needs, chance)
    slice_up(plot, rest, spaces[count:], needs, chance)


def halve(spaces: list[Space], needs: Mapping[Space, int], chance: Chance) -> tuple[int, float]:
    """How many of the first rooms need about half of the floor, and the share that they need."""
    total = sum(needs[space] for space in spaces)
    shares = {
        count: sum(needs[space] for space in spaces[:count]) / total
        for count in range(1, len(spaces))
    }
    aim = chance.between(0.4, 0.6)
    count = min(shares, key=lambda each: abs(shares[each] - aim))
    return count, shares[count]


def push_out(plot: Plot, times: int, chance: Chance) -> None:
    """Moves some rooms' outside walls outward, so that the whole is no plain box."""
    rooms = [space for space in plot.rects if not space.is_passage]
    cramped_first = sorted(chance.shuffled(rooms), key=lambda it: plot.rects[it].area > it.area)
    for space in cramped_first[:times]:
        rect = plot.rects[space]
        for side in chance.shuffled(DIRECTIONS):
            bay = rect.strip(side, chance.whole(1, 2))
            grown = around([rect, bay])
            if plot.is_free(bay) and grown.stretch <= 2 and grown.area <= rect.area * 1.5:
                plot.put(space, bay)
                break
