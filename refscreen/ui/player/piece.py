"""The stage is a list of pieces, so that only those that change are painted again."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QRegion

_Place = tuple[float, float, float, float]


class Piece(Struct, frozen=True):
    """Something on the stage: where it is, and how to paint it."""

    area: QRectF
    looks: object
    """A value that stays equal for as long as the piece looks the same."""
    paint: Callable[[QPainter, QRectF], None]
    """Is given an area that starts at the origin, and cannot paint outside it."""
    zoom: float = 1.0
    """How many of the stage's units one of its own takes."""


def paint_pieces(painter: QPainter, pieces: Sequence[Piece], scale: float, region: QRegion) -> None:
    """Paints those that reach into a region of the window. Each starts on a whole pixel."""
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for piece in pieces:
        corner = (piece.area.topLeft() * scale).toPoint()
        pixels = QRectF(corner, piece.area.size() * scale).toAlignedRect()
        if not region.intersects(pixels):
            continue
        painter.save()
        painter.setClipRect(pixels, Qt.ClipOperation.IntersectClip)
        painter.translate(corner)
        # Rounded, so that a piece that is drawn in pixels is not scaled by a hair.
        zoom = round(scale * piece.zoom, 9)
        painter.scale(zoom, zoom)
        piece.paint(painter, QRectF(QPointF(), piece.area.size() * (1 / piece.zoom)))
        painter.restore()


def changed_areas(old: Sequence[Piece], new: Sequence[Piece]) -> list[QRectF]:
    """Where a piece has come, gone or changed."""
    before = _looks_by_place(old)
    after = _looks_by_place(new)
    return [QRectF(*place) for place in before | after if before.get(place) != after.get(place)]


def _looks_by_place(pieces: Sequence[Piece]) -> dict[_Place, list[object]]:
    looks: dict[_Place, list[object]] = {}
    for piece in pieces:
        area = piece.area
        place = (area.x(), area.y(), area.width(), area.height())
        looks.setdefault(place, []).append((piece.looks, piece.zoom))
    return looks
