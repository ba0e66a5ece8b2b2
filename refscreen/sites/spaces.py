"""Finds where there is space on a room's floor."""

from functools import lru_cache
from itertools import pairwise

from refscreen.model.floor_plan import Box, Outline, Point, Segment
from refscreen.sites import geometry

_MOST_CUTS = 24
"""Along each side of the grid that is searched."""
_ROOMY = 3
"""In squares. Past this, a box gains little by being broader."""


def overlap(one: Box, other: Box) -> float:
    """The area that two boxes share."""
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return across * down if across > 0 and down > 0 else 0


def grown(box: Box, margin: float) -> Box:
    """A box with a margin all round it."""
    return Box(box.left - margin, box.top - margin, box.width + 2 * margin, box.height + 2 * margin)


def crossings(sides: list[Segment], y: float) -> list[float]:
    """Where a level line meets some sides, from left to right."""
    return sorted(
        start.x + (y - start.y) / (end.y - start.y) * (end.x - start.x)
        for start, end in sides
        if (start.y > y) != (end.y > y)
    )


@lru_cache(maxsize=4096)
def clearing(outline: Outline, holes: tuple[Outline, ...] = ()) -> Box:
    """The best upright box within a room for its label and its tokens: large, and wide."""
    around = geometry.bounds(outline)
    if not holes and set(outline) == set(geometry.rectangle(around)):
        return around
    sides = [side for each in (outline, *holes) for side in geometry.sides(each)]
    is_square_cut = all(start.x == end.x or start.y == end.y for start, end in sides)
    columns = _cuts({side.start.x for side in sides}, is_square_cut)
    rows = _cuts({side.start.y for side in sides}, is_square_cut)
    floor = []
    for top, bottom in pairwise(rows):
        walls = crossings(sides, (top + bottom) / 2)
        middles = ((left + right) / 2 for left, right in pairwise(columns))
        floor.append([sum(wall > x for wall in walls) % 2 == 1 for x in middles])
    return max(_boxes_on(floor, columns, rows), key=_worth, default=around)


def _cuts(corners: set[float], is_square_cut: bool) -> list[float]:
    """Where the grid's lines are: at the corners if that is exact, and otherwise evenly."""
    if is_square_cut and len(corners) <= _MOST_CUTS:
        return sorted(corners)
    first = min(corners)
    step = (max(corners) - first) / _MOST_CUTS
    return [first + step * index for index in range(_MOST_CUTS + 1)]


def _boxes_on(floor: list[list[bool]], columns: list[float], rows: list[float]) -> list[Box]:
    """For each cell of floor, the widest box that reaches as far up from it as the floor does."""
    boxes = []
    heights = [0] * (len(columns) - 1)
    for row, cells in enumerate(floor, start=1):
        heights = [old + 1 if cell else 0 for old, cell in zip(heights, cells, strict=True)]
        for column, height in enumerate(heights):
            if not height or (column and heights[column - 1] == height):
                continue
            first = column
            while first and heights[first - 1] >= height:
                first -= 1
            past = column
            while past < len(heights) and heights[past] >= height:
                past += 1
            corners = (Point(columns[first], rows[row - height]), Point(columns[past], rows[row]))
            boxes.append(geometry.bounds(corners))
    return boxes


def _worth(box: Box) -> float:
    breadth = min(box.width, box.height, _ROOMY)
    lie = 1.5 if box.width >= box.height else 1
    return box.width * box.height * breadth * lie
