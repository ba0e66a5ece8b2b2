"""The stage is painted in layers, each of which is laid out only when it has changed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion

from refscreen.ui.player.piece import Piece, Place, changed_areas, paint_at_origin, paint_pieces
from refscreen.ui.widgets.recent_pictures import RecentPictures

_KEPT_A_PLACE = 3


class Layer:
    """Pieces that are laid out together, with pictures of those that are slow to paint."""

    def __init__(self, pieces_for: Callable[[QSizeF], list[Piece]]) -> None:
        """`pieces_for` lays the layer out for a size of window."""
        self._pieces_for = pieces_for
        self._pieces: list[Piece] = []
        self._is_laid_out = False
        self._setting: object = None
        self._pictures: dict[Place, RecentPictures] = {}

    def outdate(self) -> None:
        self._is_laid_out = False

    def lay_out(self, window: QSizeF, look: object) -> list[QRectF]:
        """Brings the pieces up to date, and returns where they have changed."""
        if self._setting != (window, look):
            self._setting = (window, look)
            self._pictures = {}
        elif self._is_laid_out:
            return []
        old = self._pieces
        self._pieces = self._pieces_for(window)
        self._is_laid_out = True
        self._forget_places_left()
        return changed_areas(old, self._pieces)

    def _forget_places_left(self) -> None:
        places = (each.place for each in self._pieces if each.is_kept)
        self._pictures = {
            place: self._pictures.get(place) or RecentPictures(_KEPT_A_PLACE) for place in places
        }

    def paint(self, painter: QPainter, scale: float, region: QRegion) -> None:
        """Paints the pieces that reach into a region of the window."""
        # Pictures are made for a window's own pixels, and would blur in a smaller copy.
        is_full_size = painter.transform().isIdentity()
        paint_pieces(painter, self._pieces, scale, region, self._picture if is_full_size else None)

    def _picture(self, piece: Piece, size: QSize, scale: float, ratio: float) -> QPixmap:
        draw = partial(_drawn, piece, size, scale, ratio)
        return self._pictures[piece.place].of((piece.looks, piece.zoom, ratio), draw)


def _drawn(piece: Piece, size: QSize, scale: float, ratio: float) -> QPixmap:
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        paint_at_origin(painter, piece, scale)
    return picture
