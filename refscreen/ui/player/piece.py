"""The stage is a list of pieces, so that only those that change are painted again."""

from collections.abc import Callable, Iterable, Sequence
from typing import cast

from msgspec import Struct
from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion

from refscreen.ui.widgets import painting

Place = tuple[float, float, float, float]


class Piece(Struct, frozen=True):
    """Something on the stage: where it is, and how to paint it."""

    area: QRectF
    looks: object
    """A value that stays equal for as long as the piece looks the same."""
    paint: Callable[[QPainter, QRectF], None]
    """Is given an area that starts at the origin, and cannot paint outside it."""
    zoom: float = 1.0
    """How many of the stage's units one of its own takes."""
    is_kept: bool = False
    """Whether it is slow to paint and often looks the same again, and so is kept as a picture."""
    is_opaque: bool = False
    """Whether it is one picture that hides all that is beneath it."""
    opacity: float = 1.0

    @property
    def place(self) -> Place:
        return cast(Place, self.area.getRect())


_PictureOf = Callable[[Piece, QSize, float, float], QPixmap]
"""Gives a kept piece's picture, from its size in the window, the scale and the pixel ratio."""


def paint_pieces(
    painter: QPainter,
    pieces: Sequence[Piece],
    scale: float,
    region: QRegion,
    picture_of: _PictureOf | None,
) -> None:
    """Paints those that reach into a region of the window. Each starts on a whole pixel."""
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    ratio = painter.device().devicePixelRatioF()
    # On the stage, with a margin for rounding. Most pieces are far from it.
    bounds = QRectF(region.boundingRect().adjusted(-2, -2, 2, 2))
    near = QRectF(bounds.topLeft() * (1 / scale), bounds.size() * (1 / scale))
    for index, piece in enumerate(pieces):
        if not (piece.opacity and near.intersects(piece.area)):
            continue
        pixels = _pixels_of(piece, scale)
        corner = pixels.topLeft()
        if not region.intersects(pixels):
            continue
        painter.setOpacity(piece.opacity)
        if picture_of and piece.is_kept:
            painter.drawPixmap(corner, picture_of(piece, pixels.size(), scale, ratio))
            continue
        parts = [pixels]
        if picture_of and piece.is_opaque:
            # Qt copies straight only into a rectangle. For other shapes it waits for its threads.
            seen = region.intersected(pixels) - _hidden_by(pieces[index + 1 :], scale)
            parts = painting.rectangles(seen)
        for part in parts:
            painter.save()
            painter.setClipRect(part, Qt.ClipOperation.IntersectClip)
            painter.translate(corner)
            paint_at_origin(painter, piece, scale)
            painter.restore()


def _pixels_of(piece: Piece, scale: float) -> QRect:
    corner = (piece.area.topLeft() * scale).toPoint()
    return QRectF(corner, piece.area.size() * scale).toAlignedRect()


def _hidden_by(pieces: Sequence[Piece], scale: float) -> QRegion:
    """The pixels that are sure to be covered, however the pieces' edges are rounded."""
    hidden = QRegion()
    for piece in pieces:
        if piece.is_opaque:
            hidden += _pixels_of(piece, scale).adjusted(2, 2, -2, -2)
    return hidden


def paint_at_origin(painter: QPainter, piece: Piece, scale: float) -> None:
    """Paints a piece with its corner at the painter's origin."""
    # Rounded, so that a piece that is drawn in pixels is not scaled by a hair.
    zoom = round(scale * piece.zoom, 9)
    painter.scale(zoom, zoom)
    piece.paint(painter, QRectF(QPointF(), piece.area.size() * (1 / piece.zoom)))


def changed_areas(old: Sequence[Piece], new: Sequence[Piece]) -> list[QRectF]:
    """Where a piece has come, gone or changed."""
    same = {id(each) for each in old} & {id(each) for each in new}
    before = _looks_by_place(each for each in old if id(each) not in same)
    after = _looks_by_place(each for each in new if id(each) not in same)
    return [QRectF(*place) for place in before | after if before.get(place) != after.get(place)]


def _looks_by_place(pieces: Iterable[Piece]) -> dict[Place, list[object]]:
    looks: dict[Place, list[object]] = {}
    for piece in pieces:
        looks.setdefault(piece.place, []).append((piece.looks, piece.zoom, piece.opacity))
    return looks
