"""Lays out each floor several times, and keeps the best."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from refscreen.sites.generator.chance import Chance
from refscreen.sites.generator.grid import SOUTH, Cell, outlines, runs
from refscreen.sites.generator.kinds import BuildingKind
from refscreen.sites.generator.layouts.compound import compound, span
from refscreen.sites.generator.layouts.corridor import corridor
from refscreen.sites.generator.layouts.grounds import add_grounds
from refscreen.sites.generator.layouts.hall import hall
from refscreen.sites.generator.layouts.house import house
from refscreen.sites.generator.plot import LONGEST_STRETCH, Brief, Plot, Walls
from refscreen.sites.generator.routes import Link, needed_links, spare_links
from refscreen.sites.generator.slicing import NoFit
from refscreen.sites.generator.spaces import Space, roll_spaces

Layout = Callable[[Brief, Chance], Plot]

_LAYOUTS: dict[str, Layout] = {
    "corridor": corridor,
    "hall": hall,
    "house": house,
    "compound": compound,
    "span": span,
}
_EFFORT = 3500
"""About how many squares are laid out, in the tries that succeed, for one building."""


@dataclass
class Storey:
    """A floor whose rooms have their places."""

    level: int
    plot: Plot
    walls: Walls
    links: list[Link]
    offset: Cell = (0, 0)
    """How far it is moved in the blueprint, for its stairs to line up."""


def plan_storeys(kind: BuildingKind, chance: Chance) -> dict[int, Storey]:
    """By level: the ground, then those above it, then those below."""
    spaces = roll_spaces(kind, chance)
    levels = sorted({space.level for space in spaces}, key=lambda it: (it < 0, abs(it)))
    areas = sorted(space.area for space in spaces)
    depth = 3 if areas[len(areas) // 2] < 11 else 4
    if areas[len(areas) // 3] > 24:
        depth = 5
    tries = max(2, min(14, _EFFORT // sum(areas)))

    plots: dict[int, Plot] = {}
    for level in levels:
        heads = [space for space in spaces if space.level == level and space.parent is None]
        brief = Brief(kind, level, heads, depth, has_stairs=len(levels) > 1)
        is_last = level in (min(levels), max(levels))
        plots[level] = _best_plot(brief, tries, plots.get(0), is_last, chance)
    if chance.happens(0.5):
        plots = {level: plot.mirrored() for level, plot in plots.items()}
    return {level: _storey(level, plot) for level, plot in plots.items()}


def _storey(level: int, plot: Plot) -> Storey:
    walls = plot.walls()
    return Storey(level, plot, walls, needed_links(plot, walls))


def _best_plot(
    brief: Brief, tries: int, ground: Plot | None, is_last: bool, chance: Chance
) -> Plot:
    """The best of some tries at its own layout, or failing that at a corridor."""
    for layout in (_own_layout(brief), corridor):
        scored: list[tuple[float, Plot]] = []
        # Most tries at slicing fail, but early, when they have cost little.
        for _ in range(tries * (8 if layout in (house, compound) else 2)):
            try:
                storey = _storey(brief.level, _lay_out(layout, brief, chance))
                scored.append((_flaws(storey, brief, ground, is_last), storey.plot))
            except NoFit:
                continue
            if len(scored) == tries:
                break
        if scored:
            return min(scored, key=lambda each: each[0])[1]
    return corridor(brief, chance)


def _own_layout(brief: Brief) -> Layout:
    if brief.level:
        return corridor if brief.kind.layout == "corridor" else house
    if brief.kind.layout != "span" and not any(space.is_front for space in brief.heads):
        return compound
    return _LAYOUTS[brief.kind.layout]


def _lay_out(layout: Layout, brief: Brief, chance: Chance) -> Plot:
    if brief.level or layout in (compound, span):
        return layout(brief, chance)
    grounds = [space for space in brief.heads if space.is_ground or space.yard]
    indoors = [space for space in brief.heads if space not in grounds]
    if not indoors:
        raise NoFit
    indoors.sort(key=lambda space: not space.is_front)
    plot = layout(replace(brief, heads=indoors), chance)
    add_grounds(plot, grounds, brief.heads[0], chance)
    return plot


def _flaws(storey: Storey, brief: Brief, ground: Plot | None, is_last: bool) -> float:
    """How far a floor is from a good one. Raises `NoFit` if it cannot be played."""
    plot = storey.plot
    if plot.start.is_dead_end and not (is_last and len(brief.heads) == 1):
        raise NoFit
    flaws = 0.0
    if brief.level and not plot.start.is_passage:
        flaws += 3 * (len(brief.heads) - 1)
    for link in storey.links:
        flaws += link.cost
    for space in plot.rects:
        flaws += _room_flaws(space, storey)
    if not spare_links(storey.walls, storey.links):
        flaws += 3
    outside = [edge for walls in storey.walls.values() for edge in walls.get(None, ())]
    light_wells = len(outlines(outside)) - 1
    flaws += 6 * light_wells
    bounds = plot.bounds
    if brief.kind.layout != "span":
        flaws += 3 * abs(bounds.width / bounds.height - 1.35)
        flaws += 10 * max(0, 0.8 - len(plot.owners) / bounds.area)
    if ground is None:
        return flaws + _entrance_flaws(storey)
    if brief.kind.layout == "corridor":
        return flaws + 0.15 * len(plot.owners.keys() - ground.owners.keys())
    below = ground.bounds
    return flaws + max(0, bounds.width - below.width) + max(0, bounds.height - below.height)


def _room_flaws(space: Space, storey: Storey) -> float:
    if space.is_passage:
        # A corridor with a bare side is one that wastes its length.
        return 1.5 + 0.3 * max(0, len(storey.walls[space].get(None, ())) - 6)
    rect = storey.plot.rects[space]
    walls = storey.walls[space]
    if rect.stretch > LONGEST_STRETCH and not space.is_ground:
        raise NoFit
    flaws = max(0, rect.stretch - 1.6)
    if not space.is_ground:
        flaws += 2 * abs(rect.area - space.area) / space.area
        flaws += 0.15 * len(runs(walls.get(None, ())))
    if min(rect.width, rect.height) == 2 and space.area > 9:
        flaws += 2
    if space.neighbour in storey.walls and space.neighbour not in walls:
        flaws += 4
    is_one_of_many = space.kind.how_many.least > 1 and not space.is_ground
    if is_one_of_many and not any(far and far.kind is space.kind for far in walls):
        flaws += 0.7
    if space.kind.exit and None not in walls:
        flaws += 2
    return flaws


def _entrance_flaws(storey: Storey) -> float:
    plot = storey.plot
    outside = plot.open_edges(storey.walls[plot.start].get(None, []))
    if len(outside) < 2:
        raise NoFit
    flaws = 0.0 if any(edge.side == SOUTH for edge in outside) else 4.0
    whole = plot.bounds
    lobby = plot.rects[plot.start]
    flaws += 2 * abs(lobby.left + lobby.right - whole.left - whole.right) / whole.width
    for link in storey.links:
        if link.far.is_front and link.near is not plot.start:
            flaws += 6
    return flaws
