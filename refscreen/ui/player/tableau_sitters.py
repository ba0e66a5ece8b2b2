"""Draws a tableau's faces with their names and captions, as large as they will go."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from refscreen.player.tableau import Sitter, Tableau
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.words import fitted, fitted_display
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.faces import paint_face

_MOST_UPRIGHT_DEAD = 6
_UPRIGHT = 0.8
_ON_ITS_SIDE = 3.6
"""The widths of the two kinds of cell, for a height of 1."""
_GAP = 12


def paint_sitter_face(painter: QPainter, box: QRectF, sitter: Sitter, frame: Frame) -> None:
    paint_face(painter, box, sitter.face, frame.pictures.get(sitter.face.portrait))


def paint_sitters(painter: QPainter, area: QRectF, tableau: Tableau, frame: Frame) -> None:
    """A long roll of the dead has its words beside the faces, and any other has them below."""
    count = len(tableau.sitters)
    if not count:
        return
    is_a_list = tableau.layout == "dead" and count > _MOST_UPRIGHT_DEAD
    cells = _cells(area, count, _ON_ITS_SIDE if is_a_list else _UPRIGHT)
    captions = max(len(each.captions) for each in tableau.sitters)
    for cell, sitter in zip(cells, tableau.sitters, strict=True):
        if is_a_list:
            _paint_on_its_side(painter, cell, sitter, frame)
        else:
            _paint_upright(painter, cell, sitter, frame, captions)


def _cells(area: QRectF, count: int, shape: float) -> list[QRectF]:
    """The grid that gives the tallest cells. Each row is centred."""

    def height_in(columns: int) -> float:
        return min(area.height() / math.ceil(count / columns), area.width() / columns / shape)

    columns = max(range(1, count + 1), key=height_in)
    rows = math.ceil(count / columns)
    width = area.width() / columns
    height = min(area.height() / rows, 1.4 * height_in(columns))
    top = area.center().y() - rows * height / 2
    cells = []
    for at in range(count):
        row, column = divmod(at, columns)
        in_this_row = min(columns, count - row * columns)
        left = area.center().x() - in_this_row * width / 2
        cells.append(QRectF(left + column * width, top + row * height, width, height))
    return cells


def _paint_upright(
    painter: QPainter, cell: QRectF, sitter: Sitter, frame: Frame, captions: int
) -> None:
    size = int(min(84, max(34, cell.height() / 6)))
    words = size * (1.3 + 0.66 * captions)
    side = min(cell.width() - 3 * _GAP, cell.height() - words - _GAP)
    top = cell.center().y() - (side + words) / 2
    paint_sitter_face(painter, QRectF(cell.center().x() - side / 2, top, side, side), sitter, frame)
    line = QRectF(cell.x() + _GAP / 2, top + side + 4, cell.width() - _GAP, 1.25 * size)
    font = fitted_display(sitter.name, size, line.width())
    painting.text(painter, line, sitter.name, font, "text", painting.CENTRE)
    for caption in sitter.captions:
        line = QRectF(line.x(), line.bottom(), line.width(), 0.66 * size)
        font = fitted(caption, size // 2, line.width())
        painting.text(painter, line, caption, font, "quiet", painting.CENTRE)


def _paint_on_its_side(painter: QPainter, cell: QRectF, sitter: Sitter, frame: Frame) -> None:
    side = min(cell.height() - _GAP, cell.width() / _ON_ITS_SIDE)
    face = QRectF(cell.x(), cell.center().y() - side / 2, side, side)
    paint_sitter_face(painter, face, sitter, frame)
    line = QRectF(face.right() + _GAP, face.y(), cell.width() - side - 2 * _GAP, 0.42 * side)
    font = fitted_display(sitter.name, int(0.44 * side), line.width())
    painting.text(painter, line, sitter.name, font)
    for caption in sitter.captions:
        line = QRectF(line.x(), line.bottom(), line.width(), 0.29 * side)
        font = fitted(caption, int(0.27 * side), line.width())
        painting.text(painter, line, caption, font, "quiet")
