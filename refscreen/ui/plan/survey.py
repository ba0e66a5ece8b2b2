"""Works out from a floor's rooms and openings where its walls and its stairs are."""

import math
from bisect import bisect_left
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from refscreen.model.floor_plan import Box, OpeningKind, Outline, Point, Segment, Shape
from refscreen.sites import geometry, spaces
from refscreen.sites.sketch import Sketch

FLIGHT_DEPTH = 1.5
_ON_WALL = 0.3
"""How far from a wall an opening may be drawn, and still be in it."""


class Flight(NamedTuple):
    """The floor that some stairs cover."""

    middle: Point
    width: float
    turn: float
    """In degrees clockwise. At 0, one walks up the page on to them."""

    @property
    def box(self) -> Box:
        return turned_box(self.middle, self.width, FLIGHT_DEPTH, self.turn)


class RoomSurvey(NamedTuple):
    """One room, ready to be painted. Lengths are in squares."""

    bounds: QRectF
    floor: QPainterPath
    walls: list[QLineF]
    hole_walls: list[QLineF]
    flights: tuple[Box, ...]


class Survey(NamedTuple):
    """A floor, in the order of its sketch."""

    rooms: list[RoomSurvey]
    reaches: list[QRectF]
    """The squares about each opening."""
    flights: dict[Segment, Flight]


def turned_box(middle: Point, width: float, height: float, turn: float) -> Box:
    """The upright box around one that is turned about its middle."""
    cosine = abs(math.cos(math.radians(turn)))
    sine = abs(math.sin(math.radians(turn)))
    across = width * cosine + height * sine
    down = width * sine + height * cosine
    return Box(middle.x - across / 2, middle.y - down / 2, across, down)


def line_of(segment: Segment) -> QLineF:
    return QLineF(*segment.start, *segment.end)


_latest: deque[tuple[Sketch, Survey]] = deque(maxlen=4)
"""The pointer asks about one sketch many times, and even hashing a large one is slow."""


def survey(sketch: Sketch) -> Survey:
    """Measures a floor. It is done anew only when a room or an opening has moved."""
    for known, measured in _latest:
        if known is sketch:
            return measured
    shapes = tuple(room.shape for room in sketch.rooms)
    measured = _survey(shapes, tuple((each.at, each.kind) for each in sketch.openings))
    _latest.appendleft((sketch, measured))
    return measured


@lru_cache(maxsize=8)
def _survey(shapes: tuple[Shape, ...], openings: tuple[tuple[Segment, OpeningKind], ...]) -> Survey:
    flights = {at: _flight(at, shapes) for at, kind in openings if kind == "stairs"}
    stairs = [flight.box for flight in flights.values()]
    reaches = [
        QRectF(*flights[at].box) if kind == "stairs" else _reach(at) for at, kind in openings
    ]
    gaps = sorted(_by_middle(at) for at, kind in openings if kind != "stairs")
    rooms = []
    across = [x for x, _, _ in gaps]
    for shape in shapes:
        box = _surroundings(shape)
        top = box.top
        bottom = box.bottom
        in_line = gaps[bisect_left(across, box.left) : bisect_left(across, box.right)]
        own_gaps = [at for _, y, at in in_line if top <= y <= bottom]
        own_stairs = [each for each in stairs if spaces.overlap(each, box)]
        rooms.append(_room(shape, tuple(own_gaps), tuple(own_stairs)))
    return Survey(rooms, reaches, flights)


_bounds = lru_cache(maxsize=4096)(geometry.bounds)


@lru_cache(maxsize=4096)
def _surroundings(shape: Shape) -> Box:
    """Where an opening may be that is in one of its walls."""
    return spaces.grown(_bounds(shape.outline), _ON_WALL)


@lru_cache(maxsize=8192)
def _by_middle(at: Segment) -> tuple[float, float, Segment]:
    return (*at.middle, at)


@lru_cache(maxsize=8192)
def _reach(at: Segment) -> QRectF:
    return QRectF(*spaces.grown(geometry.bounds(at), _ON_WALL))


def _flight(at: Segment, shapes: tuple[Shape, ...]) -> Flight:
    """Stairs lie about their line, unless a wall is close on one side."""
    angle = math.atan2(at.end.y - at.start.y, at.end.x - at.start.x)
    turn = math.degrees(angle)
    width = max(0.5, math.dist(*at))

    def ahead(distance: float) -> Point:
        x, y = at.middle
        return Point(x + math.sin(angle) * distance, y - math.cos(angle) * distance)

    reach = spaces.grown(geometry.bounds(at), FLIGHT_DEPTH)
    near = [each for each in shapes if spaces.overlap(_bounds(each.outline), reach)]
    half = FLIGHT_DEPTH / 2
    for shift in (0, 0.25, -0.25, half, -half):
        ends = (ahead(shift - half + 0.05), ahead(shift + half - 0.05))
        if any(all(geometry.holds(shape, end) for end in ends) for shape in near):
            return Flight(ahead(shift), width, turn + 180 if shift > 0 else turn)
    return Flight(at.middle, width, turn)


@lru_cache(maxsize=4096)
def floor_of(outline: Outline, holes: tuple[Outline, ...]) -> QPainterPath:
    path = QPainterPath()
    for ring in (outline, *holes):
        path.addPolygon(QPolygonF([QPointF(*corner) for corner in ring]))
        path.closeSubpath()
    return path


@lru_cache(maxsize=4096)
def _room(shape: Shape, gaps: tuple[Segment, ...], flights: tuple[Box, ...]) -> RoomSurvey:
    outline = shape.outline
    holes = shape.holes
    walls = [wall for side in geometry.sides(outline) for wall in _walls_along(side, gaps)]
    hole_walls = []
    for hole in holes:
        # Two holes that touch are one, with no wall between them.
        reach = spaces.grown(_bounds(hole), _ON_WALL)
        others = (each for each in holes if each != hole and spaces.overlap(_bounds(each), reach))
        cuts = (*gaps, *(side for each in others for side in geometry.sides(each)))
        hole_walls += [wall for side in geometry.sides(hole) for wall in _walls_along(side, cuts)]
    bounds = QRectF(*_bounds(outline))
    return RoomSurvey(bounds, floor_of(outline, holes), walls, hole_walls, flights)


def _walls_along(side: Segment, gaps: tuple[Segment, ...]) -> Iterator[QLineF]:
    """What is left of one side of a room when its openings are cut out."""
    length = math.dist(*side)
    if not length:
        return
    x, y = side.start
    across = (side.end.x - x) / length
    down = (side.end.y - y) / length
    cuts = []
    for gap in gaps:
        if all(abs((end.x - x) * down - (end.y - y) * across) <= _ON_WALL for end in gap):
            cuts.append(sorted((end.x - x) * across + (end.y - y) * down for end in gap))
    reached = 0.0
    for first, last in (*sorted(cuts), [length, length]):
        stop = min(first, length)
        if stop > reached:
            yield QLineF(
                x + across * reached, y + down * reached, x + across * stop, y + down * stop
            )
        reached = max(reached, last)
