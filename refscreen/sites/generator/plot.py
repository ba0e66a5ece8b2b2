"""One floor while it is laid out: what it must hold, and which room has each square."""

from dataclasses import dataclass

from refscreen.sites.generator.grid import DIRECTIONS, Cell, Edge, Rect, around
from refscreen.sites.generator.kinds import BuildingKind
from refscreen.sites.generator.spaces import AREAS, Space

PASSAGE_WIDTH = 2
LONGEST_STRETCH = 3
"""A room that is more times as long as it is wide is a sliver."""

Walls = dict[Space, dict[Space | None, list[Edge]]]
"""Each room's edges, by what is beyond them."""


@dataclass(frozen=True)
class Brief:
    """What a layout is asked for."""

    kind: BuildingKind
    level: int
    heads: list[Space]
    """The floor's rooms but for those behind others. On the ground, the first is the way in."""
    depth: int
    """How far an ordinary room of this building reaches back from its door."""
    has_stairs: bool

    def passage(self, is_outdoors: bool = False) -> Space:
        area = AREAS["large"]
        return Space("passage", self.kind.passage, self.level, area, is_outdoors, is_passage=True)

    def stairwell(self) -> Space:
        return Space("stairs", self.kind.stairs, self.level, 3 * self.depth, is_passage=True)


class Plot:
    """The rooms of one floor, on squares."""

    def __init__(self, start: Space) -> None:
        self.start = start
        """The room at which one arrives on this floor."""
        self.owners: dict[Cell, Space] = {}
        self.rects: dict[Space, Rect] = {}
        """Each room as it was put down. A later one may have taken a part of it."""

    @property
    def bounds(self) -> Rect:
        return around(self.rects.values())

    def put(self, space: Space, rect: Rect) -> None:
        """Gives the squares to a room, along with any that it has."""
        self.rects[space] = around([rect, self.rects.get(space, rect)])
        self.owners.update(dict.fromkeys(rect.cells(), space))

    def is_free(self, rect: Rect) -> bool:
        return self.owners.keys().isdisjoint(rect.cells())

    def is_in_one_piece(self, space: Space) -> bool:
        unvisited = {cell for cell, owner in self.owners.items() if owner is space}
        visited = [unvisited.pop()]
        for x, y in visited:
            beside = unvisited.intersection((x + across, y + down) for across, down in DIRECTIONS)
            unvisited -= beside
            visited += beside
        return not unvisited

    def mirrored(self) -> "Plot":
        """A copy with east and west changed over."""
        plot = Plot(self.start)
        plot.owners = {(-1 - x, y): space for (x, y), space in self.owners.items()}
        plot.rects = {space: rect._replace(left=-rect.right) for space, rect in self.rects.items()}
        return plot

    def walls(self) -> Walls:
        walls: Walls = {space: {} for space in self.rects}
        owner_of = self.owners.get
        for (x, y), space in self.owners.items():
            for side in DIRECTIONS:
                other = owner_of((x + side[0], y + side[1]))
                if other is not space:
                    walls[space].setdefault(other, []).append(Edge(x, y, side))
        return walls

    def open_edges(self, edges: list[Edge]) -> list[Edge]:
        """Those from which one could walk straight away, unlike those on a light well."""
        bounds = self.bounds
        reach = range(1, max(bounds.width, bounds.height))
        return [
            Edge(x, y, side)
            for x, y, side in edges
            if not any((x + side[0] * step, y + side[1] * step) in self.owners for step in reach)
        ]

    def square_off(self) -> None:
        """Lets rooms grow a little where that takes a notch out of the outside wall."""
        for space in [space for space in self.rects if not space.is_passage]:
            for side in DIRECTIONS:
                for depth in (1, 2):
                    strip = self.rects[space].strip(side, depth)
                    if not self.is_free(strip):
                        break
                    if self._removes_corners(strip) and self._may_grow(space, strip):
                        self.put(space, strip)
                        break

    def _may_grow(self, space: Space, strip: Rect) -> bool:
        rect = self.rects[space]
        grown = around([rect, strip])
        if grown.area > space.area * 1.5 + 2 or grown.stretch > 2.2:
            return False
        return all(self.owners.get(cell) is space for cell in rect.cells())

    def _removes_corners(self, strip: Rect) -> bool:
        # Filling the strip removes each corner that is at one of its own, and adds the others.
        points = [(x, y) for x in (strip.left, strip.right) for y in (strip.top, strip.bottom)]
        return sum(self._is_corner(x, y) for x, y in points) > 2

    def _is_corner(self, x: int, y: int) -> bool:
        built = self.owners
        above = ((x - 1, y - 1) in built) != ((x, y - 1) in built)
        below = ((x - 1, y) in built) != ((x, y) in built)
        return above != below
