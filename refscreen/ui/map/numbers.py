"""Draws the numbers of hexes."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from refscreen.model import hexes
from refscreen.model.hexes import Coord
from refscreen.ui.theme import tokens

NUMBERS_FROM = 27
"""The radius of a hex, in pixels, from which it shows its number."""
_LARGEST_LETTERS = 18
_LIFT = 0.64
"""Radii above the middle of the hex."""


class _Lettering(NamedTuple):
    """How the numbers of one length are written."""

    size: float
    font: QFont
    metrics: QFontMetricsF
    baseline: float
    """How far it is below the middle of the plate."""


class Number(NamedTuple):
    """A hex's number, laid out in pixels from the map's origin."""

    words: str
    lettering: _Lettering
    start: QPointF
    plate: QRectF


@lru_cache(maxsize=16)
def _lettering(radius: float, is_long: bool) -> _Lettering:
    size = min(radius / (4.6 if is_long else 3.7), _LARGEST_LETTERS)
    font = tokens.sized_font(size)
    metrics = QFontMetricsF(font)
    return _Lettering(size, font, metrics, metrics.ascent() - metrics.height() / 2)


@lru_cache(maxsize=2048)
def number_of(at: Coord, radius: float) -> Number:
    words = str(at)
    lettering = _lettering(radius, is_long=len(words) > 4)
    x, y = hexes.centre(at)
    x *= radius
    y = (y - _LIFT) * radius
    length = lettering.metrics.horizontalAdvance(words)
    width = length + 0.6 * lettering.size
    height = 1.25 * lettering.size
    start = QPointF(x - length / 2, y + lettering.baseline)
    return Number(words, lettering, start, QRectF(x - width / 2, y - height / 2, width, height))


def paint_plates(painter: QPainter, numbers: Iterable[Number]) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tokens.colour("map_line"))
    rounding = tokens.show_theme().corner / 3
    for number in numbers:
        corner = number.lettering.size * rounding
        painter.drawRoundedRect(number.plate, corner, corner)


def paint_digits(painter: QPainter, numbers: Iterable[Number]) -> None:
    painter.setPen(tokens.colour("map_number"))
    lettering = None
    for number in numbers:
        if number.lettering is not lettering:
            lettering = number.lettering
            painter.setFont(lettering.font)
        painter.drawText(number.start, number.words)
