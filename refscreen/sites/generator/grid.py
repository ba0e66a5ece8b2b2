"""Whole squares: rectangles of them, the edges between them, and the outlines around them."""

from collections.abc import Collection, Iterable
from itertools import product
from typing import NamedTuple

from refscreen.model.floor_plan import Box, Outline, Point, Segment

Cell = tuple[int, int]
Direction = tuple[int, int]
NORTH = (0, -1)
EAST = (1, 0)
SOUTH = (0, 1)
WEST = (-1, 0)
DIRECTIONS = (NORTH, EAST, SOUTH, WEST)
"""Clockwise."""


class Rect(NamedTuple):
    """A rectangle of whole squares."""

    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def stretch(self) -> float:
        """Its longer side over its shorter."""
        return max(self.width, self.height) / min(self.width, self.height)

    def cells(self) -> list[Cell]:
        return list(product(range(self.left, self.right), range(self.top, self.bottom)))

    def moved(self, across: int, down: int) -> "Rect":
        return Rect(self.left + across, self.top + down, self.width, self.height)

    def strip(self, side: Direction, depth: int) -> "Rect":
        """The squares just outside one of its sides."""
        return along(self, side).rect(Rect(0, 0, self.length_of(side), depth))

    def length_of(self, side: Direction) -> int:
        return self.width if side in (NORTH, SOUTH) else self.height


class Frame(NamedTuple):
    """A line to build on, in which x runs along the line and y away from it."""

    x: int
    y: int
    along: Direction
    away: Direction

    def rect(self, local: Rect) -> Rect:
        """Where on the floor a rectangle of this frame is."""
        x = self.x + local.left * self.along[0] + local.top * self.away[0]
        y = self.y + local.left * self.along[1] + local.top * self.away[1]
        across = local.width * self.along[0] + local.height * self.away[0]
        down = local.width * self.along[1] + local.height * self.away[1]
        return Rect(min(x, x + across), min(y, y + down), abs(across), abs(down))


def along(rect: Rect, side: Direction) -> Frame:
    """The frame on the outside of one side of a rectangle, from its left or its top."""
    x = rect.right if side == EAST else rect.left
    y = rect.bottom if side == SOUTH else rect.top
    return Frame(x, y, EAST if side in (NORTH, SOUTH) else SOUTH, side)


def around(rects: Collection[Rect]) -> Rect:
    """The smallest rectangle that holds them all."""
    left = min(rect.left for rect in rects)
    top = min(rect.top for rect in rects)
    right = max(rect.right for rect in rects)
    bottom = max(rect.bottom for rect in rects)
    return Rect(left, top, right - left, bottom - top)


class Edge(NamedTuple):
    """One side of a square."""

    x: int
    y: int
    side: Direction

    @property
    def beyond(self) -> Cell:
        return (self.x + self.side[0], self.y + self.side[1])

    @property
    def reverse(self) -> "Edge":
        """The same edge, of the square beyond."""
        return Edge(*self.beyond, (-self.side[0], -self.side[1]))

    def distance(self, other: "Edge") -> int:
        return abs(self.x - other.x) + abs(self.y - other.y)


def runs(edges: Iterable[Edge]) -> list[list[Edge]]:
    """The straight stretches of wall that some edges make, each from its left or its top."""
    by_last: dict[Edge, list[Edge]] = {}
    for edge in sorted(edges):
        before = Edge(edge.x - abs(edge.side[1]), edge.y - abs(edge.side[0]), edge.side)
        by_last[edge] = [*by_last.pop(before, []), edge]
    return list(by_last.values())


def squares_of(run: list[Edge]) -> Box:
    """The floor just inside a stretch of wall."""
    first = run[0]
    last = run[-1]
    return Box(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)


def line_of(run: list[Edge]) -> Segment:
    """A stretch of wall as a line."""
    floor = squares_of(run)
    side = run[0].side
    start = Point(
        floor.right if side == EAST else floor.left, floor.bottom if side == SOUTH else floor.top
    )
    end = Point(
        floor.left if side == WEST else floor.right, floor.top if side == NORTH else floor.bottom
    )
    return Segment(start, end)


def outlines(edges: Iterable[Edge]) -> list[Outline]:
    """The outline that all of a room's edges make, and then those of its holes."""
    onward: dict[Point, list[Point]] = {}
    for run in runs(edges):
        line = line_of(run)
        if run[0].side in (SOUTH, WEST):
            line = Segment(line.end, line.start)
        onward.setdefault(line.start, []).append(line.end)
    found = []
    while onward:
        corner = min(onward)
        corners = []
        while corner in onward:
            corners.append(corner)
            following = onward[corner].pop()
            if not onward[corner]:
                del onward[corner]
            corner = following
        found.append(tuple(corners))
    return found
