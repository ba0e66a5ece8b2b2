"""Draws the public countdowns and projects: a dial or a bar, and a title, for each."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from refscreen.player.view import Dial
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting

_LINE = 64
_GAP = 28
_DIAL = 52
_TITLE = 32
_NARROWEST = 380
_MOST = 12
_SHORTEST_BAR = 200
_BAR = 12
_BAR_TITLE = 28


def _count(dial: Dial) -> str:
    return f"  {dial.filled}/{dial.segments}"


def _width_of(dial: Dial) -> float:
    if dial.is_project:
        words = painting.width(dial.title + _count(dial), tokens.sized_font(_BAR_TITLE))
        return max(_SHORTEST_BAR, words + 2) + _GAP
    return _DIAL + 14 + painting.width(dial.title, tokens.sized_font(_TITLE)) + _GAP


def width(dials: Sequence[Dial]) -> float:
    """What they take on one line."""
    return sum(map(_width_of, dials))


def _lines(dials: Sequence[Dial], room: float) -> list[Sequence[Dial]]:
    dials = dials[:_MOST]
    if width(dials) <= room + 1:
        return [dials]
    count = math.ceil(len(dials) / max(1, room // _NARROWEST))
    each = math.ceil(len(dials) / count)
    return [dials[start : start + each] for start in range(0, len(dials), each)]


def height(dials: Sequence[Dial], room: float) -> float:
    """What they take in a room of this width."""
    return _LINE * len(_lines(dials, room))


def paint(dials: Sequence[Dial], painter: QPainter, area: QRectF) -> None:
    lines = _lines(dials, area.width())
    for at, line in enumerate(lines):
        box = QRectF(0, area.center().y() + (at - len(lines) / 2) * _LINE, 0, _LINE)
        is_roomy = len(lines) == 1 and width(line) <= area.width() + 1
        for dial in line:
            box.moveLeft(box.right())
            box.setWidth(_width_of(dial) if is_roomy else area.width() / len(lines[0]))
            if dial.is_project:
                _paint_project(painter, box, dial)
            else:
                _paint_one(painter, box, dial)


def _paint_project(painter: QPainter, area: QRectF, dial: Dial) -> None:
    font = tokens.sized_font(_BAR_TITLE)
    words = area.adjusted(0, 2, -_GAP, -2 * _BAR)
    taken = painting.text(painter, words, _count(dial), font, "quiet", painting.RIGHT)
    painting.text(painter, words.adjusted(0, 0, -taken, 0), dial.title, font)
    bar = QRectF(words.x(), words.bottom() + 2, words.width(), _BAR)
    painting.box(painter, bar, "edge", _BAR / 4)
    if dial.filled:
        bar.setWidth(bar.width() * dial.filled / dial.segments)
        painting.box(painter, bar, "good", _BAR / 4)


def _paint_one(painter: QPainter, area: QRectF, dial: Dial) -> None:
    face = QRectF(area.x() + 2, area.center().y() - _DIAL / 2, _DIAL, _DIAL)
    painting.dial(painter, face, dial.filled, dial.segments)
    room = area.adjusted(_DIAL + 14, 0, -_GAP / 2, 0)
    painting.text(painter, room, dial.title, tokens.sized_font(_TITLE))
