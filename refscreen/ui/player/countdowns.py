"""Draws the public countdowns, in a band under the heading."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from refscreen.player.view import Dial
from refscreen.ui.player.cards import GAP
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting

_HEIGHT = 76
_PAD = 16
_DIAL = 54
_WIDEST = 760
_MOST_IN_A_LINE = 4
_MOST_LINES = 3


def paint_band(painter: QPainter, area: QRectF, dials: Sequence[Dial]) -> float:
    """Draws the band along the top of an area, and returns where its foot is."""
    dials = dials[: _MOST_IN_A_LINE * _MOST_LINES]
    lines = math.ceil(len(dials) / _MOST_IN_A_LINE)
    columns = math.ceil(len(dials) / lines)
    step = min(_WIDEST, (area.width() + GAP) / columns)
    for at, dial in enumerate(dials):
        line, column = divmod(at, columns)
        box = QRectF(area.x(), area.y(), step - GAP, _HEIGHT)
        _paint_one(painter, box.translated(column * step, line * (_HEIGHT + GAP)), dial)
    return area.y() + lines * (_HEIGHT + GAP) - GAP


def _paint_one(painter: QPainter, area: QRectF, dial: Dial) -> None:
    is_full = dial.filled == dial.segments
    painting.box(painter, area, "panel", 8, "bad" if is_full else "line")
    face = QRectF(area.x() + _PAD, area.center().y() - _DIAL / 2, _DIAL, _DIAL)
    painting.dial(painter, face, dial.filled, dial.segments)
    room = area.adjusted(_DIAL + 2 * _PAD, 0, -_PAD, 0)
    count = f"{dial.filled} of {dial.segments}"
    colour = "bad" if is_full else "quiet"
    used = painting.text(painter, room, count, tokens.sized_font(28), colour, painting.RIGHT)
    room.adjust(0, 0, -used - _PAD, 0)
    painting.text(painter, room, dial.title, tokens.sized_font(42, display=True))
