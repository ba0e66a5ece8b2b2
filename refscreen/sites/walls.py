"""Finds what lies on each side of a floor's walls, and where a door or a window fits in them."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from math import dist
from typing import NamedTuple

from refscreen.model.floor_plan import OUTSIDE, Box, Point, Segment, Shape
from refscreen.sites.geometry import area, bounds, holds
from refscreen.sites.outlines import along, are_near, distance, measure, walls_of

Shapes = Mapping[int, Shape]
"""Those of one floor's rooms, by key."""

OPENING_WIDTH = 0.8
THICKEST = 0.4
"""Rooms that are no further apart share a wall. A traced plan leaves such gaps."""
_NARROWEST = 0.3


class Stretch(NamedTuple):
    """A length of a room's wall that has one thing beyond it. The room is on its right."""

    room: int
    beyond: int | None
    line: Segment

    def faces_as(self, other: "Stretch") -> bool:
        """Whether both are on the same side of their rooms."""
        start, end = (measure(other.line, each)[0] for each in self.line)
        return end - start > 0.9 * dist(*self.line)

    def gap(self, near: Point, width: float = OPENING_WIDTH) -> Segment:
        """The part of it for an opening, as near to a point as fits."""
        length = dist(*self.line)
        half = min(width, length) / 2
        middle = min(max(measure(self.line, near)[0], half), length - half)
        return Segment(along(self.line, middle - half), along(self.line, middle + half))

    def squares(self) -> list[Point]:
        """The middle of each square's length of it."""
        return [along(self.line, each + 0.5) for each in range(max(1, round(dist(*self.line))))]


def is_free(gap: Segment, taken: Iterable[Segment]) -> bool:
    """Whether a place in a wall is clear of some openings."""
    for other in taken:
        length, aside = measure(gap, other.middle)
        apart = abs(length - dist(*gap) / 2)
        if abs(aside) < _NARROWEST and apart < (dist(*gap) + dist(*other)) / 2 - 0.01:
            return False
    return True


class Walls:
    """The walls of one floor. A room's are worked out when they are first asked for."""

    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        self._boxes = {key: bounds(shape.outline) for key, shape in shapes.items()}
        self._stretches: dict[int, list[Stretch]] = {}

    def rooms_near(self, box: Box, gap: float = THICKEST) -> list[int]:
        """The keys of the rooms that may be within a gap of a box."""
        return [key for key, own in self._boxes.items() if are_near(own, box, gap)]

    def room_at(self, point: Point) -> int | None:
        """The key of the room that a point is in: the smallest, if there are several."""
        return self._room_among(self.rooms_near(bounds([point]), 0), point)

    def _room_among(self, keys: Iterable[int], point: Point) -> int | None:
        holding = (key for key in keys if holds(self.shapes[key], point))
        return min(holding, key=lambda key: area(self.shapes[key].outline), default=None)

    def of_room(self, key: int) -> list[Stretch]:
        """The stretches of a room's walls that are long enough for an opening."""
        if key not in self._stretches:
            neighbours = [each for each in self.rooms_near(self._boxes[key]) if each != key]
            self._stretches[key] = [
                stretch
                for wall in walls_of(self.shapes[key])
                for stretch in self._divided(key, wall, neighbours)
                if dist(*stretch.line) >= _NARROWEST
            ]
        return self._stretches[key]

    def nearest(self, point: Point, reach: float) -> Stretch | None:
        """The nearest stretch within reach. A building's comes before open ground's."""
        keys = self.rooms_near(bounds([point]), reach)
        keys.sort(key=lambda key: self.shapes[key].is_outdoors)
        stretches = (each for key in keys for each in self.of_room(key))
        found = min(stretches, key=lambda each: round(distance(each.line, point), 2), default=None)
        return found if found and distance(found.line, point) <= reach else None

    def _divided(self, key: int, wall: Segment, neighbours: list[int]) -> Iterator[Stretch]:
        length = dist(*wall)
        box = bounds(wall)
        beside = [each for each in neighbours if are_near(self._boxes[each], box, THICKEST)]
        stops = {0.0, length}
        for neighbour in beside:
            for corner, _ in walls_of(self.shapes[neighbour]):
                if distance(wall, corner) <= THICKEST:
                    stops.add(min(max(measure(wall, corner)[0], 0), length))
        runs: list[Stretch] = []
        for start, end in pairwise(sorted(stops)):
            beyond = self._beyond(wall, (start + end) / 2, beside)
            first = along(wall, start)
            if runs and runs[-1].beyond == beyond:
                first = runs.pop().line.start
            runs.append(Stretch(key, beyond, Segment(first, along(wall, end))))
        return iter(runs)

    def _beyond(self, wall: Segment, length: float, neighbours: list[int]) -> int | None:
        for depth in (0.05, THICKEST / 2, THICKEST):
            found = self._room_among(neighbours, along(wall, length, -depth))
            if found is not None:
                return found
        return OUTSIDE
