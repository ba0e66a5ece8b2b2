"""Finds the regions that edges close off. The edges meet only at their ends."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import atan2, dist

from refscreen.model.floor_plan import Outline, Point, Segment, Shape
from refscreen.sites.geometry import bounds, encloses
from refscreen.sites.imported import check_room_count

_STRAIGHT = 0.004
"""A corner nearer than this to the line between its neighbours is none."""
_SMALLEST = 0.7
"""In squares. What is smaller is a pillar or a sliver."""
_SQUARE = 1.05
_MOST_GROUNDS = 8
"""How many regions may turn out to be outdoors, and so not count as rooms."""


@dataclass(eq=False)
class Region:
    """A stretch of floor that no edge crosses."""

    rim: list[Segment]
    """Clockwise."""
    area: float
    holes: list[list[Segment]] = field(default_factory=list)

    @property
    def is_larger_than_a_square(self) -> bool:
        return self.area > _SQUARE

    def shape(self) -> Shape:
        """Its outline, with the holes that are more than pillars."""
        holes = (hole for hole in self.holes if -signed_area(hole) > _SQUARE)
        return Shape(corners(self.rim), tuple(map(corners, holes)))


def regions(edges: Iterable[Segment]) -> dict[Segment, Region]:
    """The region on the right of each edge, in each direction in which there is one."""
    both_ways = {each: None for edge in edges for each in (edge, flipped(edge))}
    loop_of = {edge: index for index, loop in enumerate(loops(both_ways)) for edge in loop}
    dividing = [edge for edge in both_ways if loop_of[edge] != loop_of[flipped(edge)]]
    measured = [Region(loop, signed_area(loop)) for loop in loops(dividing)]
    found = sorted((each for each in measured if each.area > _SMALLEST), key=lambda it: it.area)
    large = [each for each in found if each.is_larger_than_a_square]
    check_room_count(len(large) - _MOST_GROUNDS)
    _give_holes(large, [each.rim for each in measured if each.area < -_SMALLEST])
    return {edge: each for each in found for loop in (each.rim, *each.holes) for edge in loop}


def _give_holes(smallest_first: list[Region], holes: list[list[Segment]]) -> None:
    """Adds each hole to the smallest region around it."""
    outlines = [corners(each.rim) for each in smallest_first]
    boxes = list(map(bounds, outlines))
    for hole in holes:
        inner = bounds(edge.start for edge in hole)
        for region, outline, box in zip(smallest_first, outlines, boxes, strict=True):
            is_within = box.left < inner.left and inner.right < box.right
            if is_within and box.top < inner.top < box.bottom and encloses(outline, hole[0].start):
                region.holes.append(hole)
                break


def flipped(edge: Segment) -> Segment:
    return Segment(edge.end, edge.start)


def loops(edges: Iterable[Segment]) -> list[list[Segment]]:
    """Follows edges round, always by the sharpest turn to the right.

    As many edges must leave each point as arrive there.
    """
    unwalked = dict.fromkeys(edges)
    leaving: dict[Point, list[Segment]] = defaultdict(list)
    for edge in unwalked:
        leaving[edge.start].append(edge)
    found = []
    for edge in list(unwalked):
        loop = []
        while edge in unwalked:
            del unwalked[edge]
            loop.append(edge)
            edge = _rightmost(edge, leaving[edge.end])
        if loop:
            found.append(loop)
    return found


def _rightmost(arriving: Segment, leaving: list[Segment]) -> Segment:
    back = _bearing(flipped(arriving))
    before = [edge for edge in leaving if _bearing(edge) < back]
    return max(before or leaving, key=_bearing)


def _bearing(edge: Segment) -> float:
    return atan2(edge.end.y - edge.start.y + 0.0, edge.end.x - edge.start.x)


def signed_area(loop: list[Segment]) -> float:
    """Above zero for a loop that runs clockwise."""
    return sum(start.x * end.y - end.x * start.y for start, end in loop) / 2


def corners(loop: list[Segment]) -> Outline:
    """The points at which a loop turns, from the top left."""
    points = [edge.start for edge in loop]
    first = points.index(min(points, key=lambda point: (point.y, point.x)))
    points = points[first:] + points[:first]
    kept = [points[0]]
    for point, after in zip(points[1:], [*points[2:], points[0]], strict=True):
        triangle = [Segment(kept[-1], point), Segment(point, after), Segment(after, kept[-1])]
        if 2 * abs(signed_area(triangle)) > _STRAIGHT * dist(kept[-1], after):
            kept.append(point)
    return tuple(kept if len(kept) > 2 else points)
