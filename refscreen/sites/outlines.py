"""Joins shapes, cuts one from another, and tells whether they overlap."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, pairwise, product
from math import atan2, dist

from msgspec.structs import replace

from refscreen.model.floor_plan import Box, Outline, Point, Segment, Shape
from refscreen.sites.geometry import area, bounds, encloses, holds, sides

_HAIR = 0.002
"""Points that are nearer than this are in one place."""
_SLIVER = 0.02
"""An area that is too small to count."""

_Keeps = Callable[[bool, bool], bool]
"""Whether a place belongs to the result, given whether it is in each of two shapes."""


def rounded(x: float, y: float) -> Point:
    """A point with no more digits than a plan has a use for."""
    return Point(round(x, 4), round(y, 4))


def along(line: Segment, length: float, aside: float = 0) -> Point:
    """The point that is so far along a line, and so far to its right."""
    start, end = line
    across = (end.x - start.x) / dist(start, end)
    down = (end.y - start.y) / dist(start, end)
    return rounded(
        start.x + across * length - down * aside, start.y + down * length + across * aside
    )


def measure(line: Segment, point: Point) -> tuple[float, float]:
    """How far a point is along a line, and how far to its right."""
    start, end = line
    across = (end.x - start.x) / dist(start, end)
    down = (end.y - start.y) / dist(start, end)
    x = point.x - start.x
    y = point.y - start.y
    return x * across + y * down, y * across - x * down


def distance(line: Segment, point: Point) -> float:
    """How far a point is from the nearest part of a line."""
    length, aside = measure(line, point)
    if 0 <= length <= dist(*line):
        return abs(aside)
    return min(dist(point, end) for end in line)


def are_near(one: Box, other: Box, gap: float = 0) -> bool:
    """Whether two boxes touch, or have no more than a gap between them."""
    is_level = one.top <= other.bottom + gap and other.top <= one.bottom + gap
    return is_level and one.left <= other.right + gap and other.left <= one.right + gap


def _area_within(lines: Iterable[Segment]) -> float:
    """It is negative for lines that run anticlockwise."""
    return sum(start.x * end.y - end.x * start.y for start, end in lines) / 2


def is_clockwise(outline: Outline) -> bool:
    return _area_within(sides(outline)) > 0


def walls_of(shape: Shape) -> list[Segment]:
    """A shape's sides and those of its holes, each with the shape on its right."""
    rings = [shape.outline if is_clockwise(shape.outline) else shape.outline[::-1]]
    rings += [hole[::-1] if is_clockwise(hole) else hole for hole in shape.holes]
    return [side for ring in rings for side in sides(ring) if dist(*side) > _HAIR]


def tidied(outline: Sequence[Point]) -> Outline:
    """An outline without the corners at which it does not turn."""
    corners = list(outline)
    index = 0
    while index < len(corners) and len(corners) > 2:
        shortcut = Segment(corners[index - 1], corners[(index + 1) % len(corners)])
        if dist(*shortcut) < _HAIR or abs(measure(shortcut, corners[index])[1]) < _HAIR:
            del corners[index]
            index = max(0, index - 1)
        else:
            index += 1
    return tuple(corners)


def crosses_itself(outline: Outline) -> bool:
    """Whether two sides meet anywhere but at a corner that they share."""
    for one, other in combinations(sides(outline), 2):
        are_neighbours = one.end == other.start or other.end == one.start
        if not are_neighbours and _meetings(one, other):
            return True
    return False


def _meetings(one: Segment, other: Segment) -> list[Point]:
    """Where one line ends on the other, or else where they cross."""
    if not are_near(bounds(one), bounds(other), _HAIR):
        return []
    touching = [end for end in one if distance(other, end) < _HAIR]
    touching += [end for end in other if distance(one, end) < _HAIR]
    if touching:
        return touching
    before = measure(other, one.start)[1]
    after = measure(other, one.end)[1]
    if before * after >= 0:
        return []
    crossing = along(one, dist(*one) * before / (before - after))
    return [crossing] if distance(other, crossing) < _HAIR else []


def _pieces(first: Shape, second: Shape) -> Iterator[Segment]:
    """The walls of two shapes, cut wherever they meet."""
    own = walls_of(first)
    others = walls_of(second)
    stops = {wall: set(wall) for wall in (*own, *others)}
    for one, other in product(own, others):
        meetings = _meetings(one, other)
        stops[one].update(meetings)
        stops[other].update(meetings)
    for wall, points in stops.items():
        ordered = sorted((dist(wall.start, point), point) for point in points)
        for (_, start), (_, end) in pairwise(ordered):
            yield Segment(start, end)


def _border(first: Shape, second: Shape, keeps: _Keeps) -> list[Segment]:
    """The lines around what is kept of two shapes, each with that on its right."""

    def is_kept(piece: Segment, aside: float) -> bool:
        point = along(piece, dist(*piece) / 2, aside)
        return keeps(holds(first, point), holds(second, point))

    border = set()
    for piece in _pieces(first, second):
        on_right = is_kept(piece, _HAIR)
        if on_right != is_kept(piece, -_HAIR):
            border.add(piece if on_right else Segment(piece.end, piece.start))
    return sorted(border)


def _rings(border: list[Segment]) -> list[Outline]:
    """The closed outlines that lines make. Two that touch at a corner are kept apart."""
    leaving: dict[Point, list[Point]] = {}
    for start, end in border:
        leaving.setdefault(start, []).append(end)
    rings = []
    for first in leaving:
        while leaving[first]:
            corners = [first, leaving[first].pop()]
            while corners[-1] != first and (onward := leaving.get(corners[-1])):
                corners.append(_sharpest_right(Segment(*corners[-2:]), onward))
                onward.remove(corners[-1])
            rings.append(tidied(corners))
    return [ring for ring in rings if area(ring) > _SLIVER]


def _sharpest_right(line: Segment, onward: list[Point]) -> Point:
    def turn(point: Point) -> float:
        length, aside = measure(line, point)
        return atan2(aside, length - dist(*line))

    return max(onward, key=turn)


def _combined(first: Shape, second: Shape, keeps: _Keeps) -> list[Shape]:
    rings = _rings(_border(first, second, keeps))
    holes = [ring for ring in rings if not is_clockwise(ring)]
    return [
        replace(first, outline=ring, holes=tuple(each for each in holes if _is_in(each, ring)))
        for ring in filter(is_clockwise, rings)
    ]


def _is_in(hole: Outline, outline: Outline) -> bool:
    side = sides(hole)[0]
    return encloses(outline, along(side, dist(*side) / 2, _HAIR))


def joined(first: Shape, second: Shape) -> list[Shape]:
    """The floor of both, in as many pieces as it has. The rest is as the first shape has it."""
    return _combined(first, second, lambda one, other: one or other)


def without(first: Shape, second: Shape) -> list[Shape]:
    """What is left of the first shape, in as many pieces as it has."""
    return _combined(first, second, lambda one, other: one and not other)


def overlap(first: Shape, second: Shape) -> bool:
    """Whether two shapes have floor in common. Sharing a wall is not enough."""
    if not are_near(bounds(first.outline), bounds(second.outline), -_HAIR):
        return False
    return _area_within(_border(first, second, lambda one, other: one and other)) > _SLIVER
