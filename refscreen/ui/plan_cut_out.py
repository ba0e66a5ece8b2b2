"""Cuts the rooms that the players have explored out of a floor's picture."""

import math
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen, QPolygonF, QTransform

from refscreen.model.floor_plan import Box, Outline, Point
from refscreen.player.underlay import Patch, Underlay
from refscreen.sites import geometry
from refscreen.ui.player.plan_ground import FloorPicture

_DENSITIES = (96, 64, 48, 32, 24, 16, 8, 4, 2, 1)
"""Pixels a square. They go by what is explored, since the picture's own would hint at its size."""
_MOST_PIXELS = 2_500_000
_EDGE_PIXELS = 2
"""The width of the line that is wiped along each wall, to take the pixels that straddle it."""
_PIECES_KEPT = 1024
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


def _polygon(outline: Outline, origin: Point) -> QPolygonF:
    return QPolygonF([QPointF(each.x - origin.x, each.y - origin.y) for each in outline])


def _squares(outline: Outline) -> QRect:
    """The whole squares around an outline."""
    return QRectF(*geometry.bounds(outline)).toAlignedRect()


def _clear_image(width: int, height: int) -> QImage:
    image = QImage(max(1, width), max(1, height), _FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    return image


class PlanCutOut:
    """Masks a picture room by room, and only then scales it, so that nothing bleeds over a wall.

    It gives the same object for as long as the result looks the same.
    """

    def __init__(self, image: Callable[[str], QImage]) -> None:
        self._image = image
        self._piece = lru_cache(_PIECES_KEPT)(self._cut_piece)
        self._underlay: Underlay | None = None
        self._result: FloorPicture | None = None
        self._source: tuple[str, Box, int] | None = None

    def __call__(self, underlay: Underlay | None) -> FloorPicture | None:
        if underlay != self._underlay:
            self._underlay = underlay
            made = self._assembled(underlay) if underlay else None
            if made != self._result:
                self._result = made
        return self._result

    def _assembled(self, underlay: Underlay) -> FloorPicture | None:
        if underlay.box is None or not underlay.patches or self._image(underlay.picture).isNull():
            return None
        area = _squares(tuple(corner for each in underlay.patches for corner in each.outline))
        most = math.sqrt(_MOST_PIXELS / max(1, area.width() * area.height()))
        density = next((each for each in _DENSITIES if each <= most), None)
        if density is None:
            return None
        source = (underlay.picture, underlay.box, density)
        if source != self._source:
            self._source = source
            self._piece.cache_clear()
        image = _clear_image(area.width() * density, area.height() * density)
        with QPainter(image) as painter:
            for patch in sorted(underlay.patches, key=lambda each: each.outline):
                corner = (_squares(patch.outline).topLeft() - area.topLeft()) * density
                painter.drawImage(corner, self._piece(patch, *source))
        origin = underlay.origin
        box = Box(area.x() - origin.x, area.y() - origin.y, area.width(), area.height())
        return FloorPicture(image, box)

    def _cut_piece(self, patch: Patch, picture: str, box: Box, density: int) -> QImage:
        """One room of the picture, on the whole squares around it."""
        whole = self._image(picture)
        to_pixels = QTransform.fromScale(whole.width() / box.width, whole.height() / box.height)
        corner = Point(box.left, box.top)
        squares = _squares(patch.outline)
        wanted = to_pixels.mapRect(QRectF(squares).translated(-box.left, -box.top))
        taken = wanted.toAlignedRect().intersected(whole.rect())
        piece = _clear_image(squares.width() * density, squares.height() * density)
        if taken.isEmpty():
            return piece
        outline = to_pixels.map(_polygon(patch.outline, corner))
        covered = [to_pixels.map(_polygon(each, corner)) for each in patch.covered]
        masked = _masked(whole, taken, outline, covered)
        to_piece = QTransform.fromScale(
            piece.width() / wanted.width(), piece.height() / wanted.height()
        )
        place = to_piece.mapRect(QRectF(taken).translated(-wanted.topLeft())).toRect()
        stretch = Qt.AspectRatioMode.IgnoreAspectRatio
        scaled = masked.scaled(place.size(), stretch, Qt.TransformationMode.SmoothTransformation)
        with QPainter(piece) as painter:
            painter.drawImage(place.topLeft(), scaled)
        return piece


def _masked(whole: QImage, taken: QRect, outline: QPolygonF, covered: list[QPolygonF]) -> QImage:
    """A part of a picture, with only the pixels that are wholly in the outline and not covered."""
    image = _clear_image(taken.width(), taken.height())
    with QPainter(image) as painter:
        painter.translate(-taken.topLeft())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.black)
        painter.drawPolygon(outline)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        edge = QPen(Qt.GlobalColor.black, _EDGE_PIXELS)
        edge.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(edge)
        for each in covered:
            painter.drawPolygon(each)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(outline)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.drawImage(taken.topLeft(), whole, taken)
    return image
