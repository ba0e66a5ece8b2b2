"""The stage is a list of pieces, so that only those that change are painted again."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import cast

from msgspec import Struct
from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion

from refscreen.ui.widgets import painting

_Place = tuple[float, float, float, float]
_KEPT_A_PLACE = 3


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


class KeptPictures:
    """The pictures of a stage's pieces: for each place, the last few ways that it has looked."""

    def __init__(self) -> None:
        self._setting: object = None
        self._at: dict[_Place, deque[tuple[object, QPixmap]]] = {}

    def keep_for(self, pieces: Sequence[Piece], setting: object) -> None:
        """Forgets the places that these pieces have left, or all if the setting is another."""
        old = self._at if setting == self._setting else {}
        self._setting = setting
        places = (_place_of(each) for each in pieces if each.is_kept)
        self._at = {place: old.get(place) or deque(maxlen=_KEPT_A_PLACE) for place in places}

    def of(self, piece: Piece, size: QSize, scale: float, ratio: float) -> QPixmap:
        """The piece's picture, of that size in the window."""
        looks = (piece.looks, piece.zoom, ratio)
        kept = self._at[_place_of(piece)]
        for drawn_for, picture in kept:
            if drawn_for == looks:
                return picture
        picture = QPixmap(size * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            _paint_at_origin(painter, piece, scale)
        kept.appendleft((looks, picture))
        return picture


def paint_pieces(
    painter: QPainter,
    pieces: Sequence[Piece],
    scale: float,
    region: QRegion,
    pictures: KeptPictures | None = None,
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
        if pictures and piece.is_kept:
            painter.drawPixmap(corner, pictures.of(piece, pixels.size(), scale, ratio))
            continue
        parts = [pixels]
        if pictures and piece.is_opaque:
            # Qt copies straight only into a rectangle. For other shapes it waits for its threads.
            seen = region.intersected(pixels) - _hidden_by(pieces[index + 1 :], scale)
            parts = painting.rectangles(seen)
        for part in parts:
            painter.save()
            painter.setClipRect(part, Qt.ClipOperation.IntersectClip)
            painter.translate(corner)
            _paint_at_origin(painter, piece, scale)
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


def _paint_at_origin(painter: QPainter, piece: Piece, scale: float) -> None:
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


def _looks_by_place(pieces: Iterable[Piece]) -> dict[_Place, list[object]]:
    looks: dict[_Place, list[object]] = {}
    for piece in pieces:
        looks.setdefault(_place_of(piece), []).append((piece.looks, piece.zoom, piece.opacity))
    return looks


def _place_of(piece: Piece) -> _Place:
    return cast(_Place, piece.area.getRect())
