"""Open areas with huts among them, as a patchwork or end to end."""

from math import sqrt

from refscreen.sites.generator.chance import Chance
from refscreen.sites.generator.grid import DIRECTIONS, NORTH, SOUTH, Rect, along, around
from refscreen.sites.generator.plot import Brief, Plot
from refscreen.sites.generator.slicing import NoFit, footprint, push_out, slice_up
from refscreen.sites.generator.spaces import Space, in_neighbourly_order
from refscreen.sites.generator.suites import Suite, extent, put_suite, shape_suite

_LANE = 2
"""The least gap between huts, or between a hut and an edge that it does not stand on."""


def compound(brief: Brief, chance: Chance) -> Plot:
    entrance = brief.heads[0]
    areas = [space for space in brief.heads if space.is_ground] or [brief.passage(True)]
    huts = [space for space in brief.heads[1:] if not space.is_ground]
    standing = _share_out(huts, areas, chance)
    slack = chance.between(0.9, 1.4)
    needs = {}
    for area, suites in standing.items():
        sizes = [extent(suite) for suite in suites]
        built = sum((size.width + 1) * (size.height + 1) for size in sizes)
        needs[area] = max(area.area, built // 2, 12) + round(built * slack)
    # An area much smaller than its neighbours could only be a strip beside them.
    least = max(needs.values()) // 3
    needs = {area: max(need, least) for area, need in needs.items()}

    order = in_neighbourly_order(areas, chance)
    first = order.index(areas[0])
    rect = footprint(sum(needs.values()), chance.between(1.1, 1.7))
    plot = Plot(entrance)
    slice_up(plot, rect, order[first:] + order[:first], needs, chance)
    push_out(plot, len(areas) // 2 + 1, chance)
    taken: list[Rect] = []
    for area, suites in standing.items():
        for suite in sorted(suites, key=lambda each: -extent(each).area):
            taken.append(_stand(plot, plot.rects[area], suite, taken, chance))
        if suites and not plot.is_in_one_piece(area):
            raise NoFit
    if not entrance.is_ground:
        gatehouse = shape_suite(entrance, 3, is_entrance=True)
        put_suite(plot, along(plot.rects[areas[0]], SOUTH), gatehouse, 0)
    return plot


def span(brief: Brief, chance: Chance) -> Plot:
    """A long site, such as a bridge. With no open areas, its rooms run end to end."""
    entrance, *others = brief.heads
    deck = [space for space in others if space.is_ground]
    if not deck and not entrance.is_ground:
        deck = [space for space in others if space.is_thoroughfare and not space.neighbour]
    deck.insert(0, entrance)
    huts = [space for space in others if space not in deck]
    huts += [child for space in deck for child in space.children]

    plot = Plot(entrance)
    breadth = chance.pick((4, 5, 5))
    left = 0
    for space in deck:
        is_bank = space.is_ground and space in (deck[0], deck[-1])
        margin = chance.whole(1, 2) if is_bank else 0
        height = breadth + 2 * margin
        width = min(max(4 if is_bank else 3, round(space.area / height)), 2 * breadth)
        plot.put(space, Rect(left, -margin, width, height))
        left += width
    for area, suites in _share_out(huts, deck, chance).items():
        rect = plot.rects[area]
        sides = chance.shuffled((NORTH, SOUTH))
        for index, suite in enumerate(suites):
            spare = rect.width - extent(suite).width
            start = chance.whole(min(0, spare), max(0, spare))
            put_suite(plot, along(rect, sides[index % 2]), suite, start if len(suites) < 3 else 0)
    return plot


def _share_out(huts: list[Space], areas: list[Space], chance: Chance) -> dict[Space, list[Suite]]:
    """The huts of each area: those that belong there, and a share of the rest."""
    standing: dict[Space, list[Suite]] = {area: [] for area in areas}
    crossed = [area for area in areas if area.is_thoroughfare] or areas
    homes: dict[Space | None, Space] = {area: area for area in areas}
    for hut in huts:
        home = homes.get(hut.parent or hut.neighbour)
        if home is None:
            home = min(chance.shuffled(crossed), key=lambda it: (len(standing[it]) + 1) / it.area)
        homes[hut] = home
        depth = max(3, round(sqrt(hut.area) * chance.between(0.8, 1.0)))
        standing[home].append(shape_suite(hut, depth))
    return standing


def _stand(plot: Plot, area: Rect, suite: Suite, taken: list[Rect], chance: Chance) -> Rect:
    """Builds a hut in an area, with its back to an edge. Returns the ground that it takes."""
    size = extent(suite)
    for _ in range(24):
        side = chance.pick(DIRECTIONS)
        spare = area.length_of(side) - size.width
        clear = area.area // area.length_of(side) - size.height
        if spare < _LANE or clear < _LANE:
            continue
        start = chance.pick([0, spare, *range(_LANE, spare - _LANE + 1)])
        inset = _LANE if clear >= 7 and chance.happens(0.4) else 0
        frame = along(area, side)
        ground = frame.rect(size.moved(start, -size.height - inset))
        if all(_is_apart(ground, other) for other in taken):
            for space, rect in suite.items():
                plot.put(space, frame.rect(rect.moved(start, -size.height - inset)))
            return ground
    raise NoFit


def _is_apart(one: Rect, other: Rect) -> bool:
    both = around([one, other])
    gap = max(both.width - one.width - other.width, both.height - one.height - other.height)
    return gap >= _LANE
