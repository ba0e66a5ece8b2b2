"""Joins loose lines into a graph, with a node wherever they meet or cross."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, product
from math import ceil, dist, floor

from refscreen.model.floor_plan import Point, Segment
from refscreen.sites.imported import Unreadable

SNAP = 0.03
"""Points nearer than this, in squares, are one."""
_REACH = 0.2
"""How far a loose end is drawn on, to close the gap that a hand leaves."""
_MOST_STEPS = 100_000
_MOST_PAIRS = 1_000_000
_MOST_CROSSINGS = 10_000
_TANGLED = "has too many walls that cross or crowd each other for its rooms to be found"


class _Nodes:
    """Gives the same point for all those that are within `SNAP` of it."""

    def __init__(self) -> None:
        self._by_cell: dict[tuple[int, int], Point] = {}

    def at(self, point: Point) -> Point:
        column = round(point.x / SNAP)
        row = round(point.y / SNAP)
        if same := self._by_cell.get((column, row)):
            return same
        for cell in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
            near = self._by_cell.get(cell)
            if near and dist(near, point) <= SNAP:
                return near
        node = Point(round(point.x, 3), round(point.y, 3))
        self._by_cell[column, row] = node
        return node


def joined(lines: Sequence[Segment]) -> list[list[Segment]]:
    """Each line as the edges that it is cut into. Lines that overlap share their edges."""
    cuts: list[list[Point]] = [list(line) for line in lines]
    crossings = 0
    for first, second in _neighbours(lines):
        ours = lines[first]
        theirs = lines[second]
        on_ours = [end for end in theirs if _lies_on(ours, end)]
        on_theirs = [end for end in ours if _lies_on(theirs, end)]
        cuts[first] += on_ours
        cuts[second] += on_theirs
        if not (on_ours or on_theirs) and (crossing := _crossing(ours, theirs)):
            cuts[first].append(crossing)
            cuts[second].append(crossing)
            crossings += 1
            if crossings > _MOST_CROSSINGS:
                raise Unreadable(_TANGLED)
    nodes = _Nodes()
    return [_edges(line, points, nodes) for line, points in zip(lines, cuts, strict=True)]


def reaching(lines: Sequence[Segment]) -> list[Segment]:
    """The lines, with each end that no other line shares drawn a little further."""
    uses = Counter(end for line in lines for end in line)

    def reached(line: Segment) -> Segment:
        extra = _REACH / dist(*line)
        start = along(line, -extra) if uses[line.start] == 1 else line.start
        end = along(line, 1 + extra) if uses[line.end] == 1 else line.end
        return Segment(start, end)

    return list(map(reached, lines))


def along(line: Segment, share: float) -> Point:
    """The point that share of the way from a line's start to its end."""
    start, end = line
    return Point(start.x + share * (end.x - start.x), start.y + share * (end.y - start.y))


def _edges(line: Segment, cuts: list[Point], nodes: _Nodes) -> list[Segment]:
    in_order = sorted(dict.fromkeys(cuts), key=lambda point: _share(line, point))
    chain = dict.fromkeys(map(nodes.at, in_order))
    return [Segment(*ends) for ends in pairwise(chain)]


def _neighbours(lines: Sequence[Segment]) -> list[tuple[int, int]]:
    """The indexes of each two lines that pass through one cell of a grid."""
    size = max(1, sum(dist(*line) for line in lines) / _MOST_STEPS)
    by_cell = defaultdict(list)
    for index, line in enumerate(lines):
        for cell in set(_cells(line, size)):
            by_cell[cell].append(index)
    if sum(len(each) * (len(each) - 1) // 2 for each in by_cell.values()) > _MOST_PAIRS:
        raise Unreadable(_TANGLED)
    return sorted({pair for each in by_cell.values() for pair in combinations(each, 2)})


def _cells(line: Segment, size: float) -> Iterator[tuple[int, int]]:
    def span(one: float, other: float) -> range:
        # Moved by a half, so that a wall on a line of the plan's own grid is in one row of cells.
        low = floor((min(one, other) - SNAP) / size + 0.5)
        high = floor((max(one, other) + SNAP) / size + 0.5)
        return range(low, high + 1)

    steps = ceil(dist(*line) / size)
    for start, end in pairwise(along(line, step / steps) for step in range(steps + 1)):
        yield from product(span(start.x, end.x), span(start.y, end.y))


def _share(line: Segment, point: Point) -> float:
    """How far along a line the point nearest to another is."""
    start, end = line
    across = end.x - start.x
    down = end.y - start.y
    return ((point.x - start.x) * across + (point.y - start.y) * down) / (across**2 + down**2)


def _lies_on(line: Segment, point: Point) -> bool:
    share = _share(line, point)
    return 0 <= share <= 1 and dist(along(line, share), point) <= SNAP


def _crossing(ours: Segment, theirs: Segment) -> Point | None:
    before = _side(theirs, ours.start)
    after = _side(theirs, ours.end)
    if before * after >= 0 or _side(ours, theirs.start) * _side(ours, theirs.end) >= 0:
        return None
    return along(ours, before / (before - after))


def _side(line: Segment, point: Point) -> float:
    """Above zero on one side of a line, and below on the other."""
    start, end = line
    return (end.x - start.x) * (point.y - start.y) - (end.y - start.y) * (point.x - start.x)
