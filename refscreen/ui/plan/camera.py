"""Which part of a floor is in view, and how large."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from refscreen.model.floor_plan import Box, Outline, Point, Shape
from refscreen.sites import geometry, spaces
from refscreen.sites.sketch import Sketch

_LEAST_SCALE = 0.25
_MOST_SCALE = 200
_MARGIN = 1
_EMPTY_FLOOR = Box(0, 0, 24, 16)


@dataclass
class Camera:
    """The point of a floor that is in the middle of the view, and the pixels to a square."""

    x: float = 0
    y: float = 0
    scale: float = 28

    def origin(self, view: QRectF) -> QPointF:
        """Where the floor's (0, 0) is on the screen."""
        return view.center() - QPointF(self.x, self.y) * self.scale

    def transform(self, view: QRectF) -> QTransform:
        """From squares to the screen."""
        origin = self.origin(view)
        return QTransform(self.scale, 0, 0, self.scale, origin.x(), origin.y())

    def to_screen(self, point: Point, view: QRectF) -> QPointF:
        return self.origin(view) + QPointF(*point) * self.scale

    def to_plan(self, pixel: QPointF, view: QRectF) -> Point:
        offset = pixel - self.origin(view)
        return Point(offset.x() / self.scale, offset.y() / self.scale)

    def fit(self, box: Box, view: QRectF, most: float = 64) -> None:
        """Shows all of a box, at no more than `most` pixels a square."""
        self.x = box.middle.x
        self.y = box.middle.y
        fitted = min(view.width() / max(1, box.width), view.height() / max(1, box.height))
        self.scale = max(_LEAST_SCALE, min(most, fitted))

    def pan(self, pixels: QPointF) -> None:
        """Drags the floor across the screen."""
        self.x -= pixels.x() / self.scale
        self.y -= pixels.y() / self.scale

    def zoom(self, factor: float, about: QPointF, view: QRectF) -> None:
        """Magnifies the floor, keeping still what is under one pixel."""
        held = self.to_plan(about, view)
        self.scale = max(_LEAST_SCALE, min(_MOST_SCALE, self.scale * factor))
        self.pan(about - self.to_screen(held, view))


def magnified(area: QRectF, factor: float) -> QRectF:
    """The same area in other units."""
    return QRectF(area.topLeft() * factor, area.size() * factor)


def extent(sketch: Sketch) -> Box:
    """The squares that a sketch covers, with a margin."""
    points = list(_corners(tuple(room.shape for room in sketch.rooms)))
    points += [end for link in sketch.links for end in link]
    if sketch.picture_box:
        points += geometry.rectangle(sketch.picture_box)
    if not points:
        return _EMPTY_FLOOR
    return spaces.grown(geometry.bounds(points), _MARGIN)


@lru_cache(maxsize=4)
def _corners(shapes: tuple[Shape, ...]) -> Outline:
    """Those of the box round some rooms, which play does not move."""
    points = [corner for shape in shapes for corner in shape.outline]
    return geometry.rectangle(geometry.bounds(points)) if points else ()
