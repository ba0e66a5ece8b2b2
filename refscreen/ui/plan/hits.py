"""Finds what is under the pointer. Points are in squares, and `scale` is the camera's."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF

from refscreen.model.floor_plan import Point, Segment
from refscreen.sites import geometry
from refscreen.sites.sketch import Sketch, SketchOpening, SketchRoom, Token
from refscreen.ui.plan.arranging import arrange
from refscreen.ui.plan.survey import survey

_DOOR_REACH = 0.35
_LEAST_REACH = 3
"""In pixels."""


def room_at(sketch: Sketch, point: Point) -> SketchRoom | None:
    """The room at a point. Where two overlap, it is the one that is painted on top."""
    spot = QPointF(*point)
    for room, own in reversed(list(zip(sketch.rooms, survey(sketch).rooms, strict=True))):
        if own.bounds.contains(spot) and geometry.holds(room.shape, point):
            return room
    return None


def opening_at(sketch: Sketch, point: Point, scale: float) -> SketchOpening | None:
    """The nearest door or window that is within reach of a point, or else the stairs there."""
    reach = max(_DOOR_REACH, _LEAST_REACH / scale)
    around = QRectF(point.x - reach, point.y - reach, 2 * reach, 2 * reach)
    stairs = None
    in_walls = []
    for opening, area in zip(sketch.openings, survey(sketch).reaches, strict=True):
        if not area.intersects(around):
            continue
        if opening.kind == "stairs" and area.contains(around.center()):
            stairs = opening
        elif opening.kind != "stairs" and _distance(point, opening.at) <= reach:
            in_walls.append(opening)
    return min(in_walls, key=lambda each: _distance(point, each.at), default=stairs)


def token_at(sketch: Sketch, point: Point, scale: float) -> Token | None:
    pixel = QPointF(*point) * scale
    return next((token for token, seat in _seats(sketch, scale) if seat.contains(pixel)), None)


def _seats(sketch: Sketch, scale: float) -> Iterator[tuple[Token, QRectF]]:
    for room, own in zip(sketch.rooms, survey(sketch).rooms, strict=True):
        if room.tokens:
            yield from zip(room.tokens, arrange(room, own.flights, scale).tokens, strict=True)


def _distance(point: Point, line: Segment) -> float:
    start, end = line
    across = end.x - start.x
    down = end.y - start.y
    along = (point.x - start.x) * across + (point.y - start.y) * down
    share = max(0, min(1, along / (across**2 + down**2 or 1)))
    return math.dist(point, (start.x + across * share, start.y + down * share))
