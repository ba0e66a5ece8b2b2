"""Fits words to the room that they have on the players' screen."""

import re

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPixmap

from refscreen.player.view import Line, Span
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting

_SMALLEST = 26


def paint_line(painter: QPainter, area: QRectF, spans: Line) -> None:
    """Draws the text in the largest type that fits in a few lines, centred."""
    area = area.adjusted(28, 0, -28, 0)
    words = [
        Span(word, span.tone, span.die)
        for span in spans
        for word in re.findall(r"\s+|\S+", span.text)
    ]
    for size, most in ((46, 1), (40, 2), (32, 3), (26, 4)):
        lines = _wrapped(words, size, area.width())
        if len(lines) <= most:
            break
    lines = lines[-most:]
    step = size * 1.45
    for at, line in enumerate(lines):
        x = area.center().x() - sum(width for _, width in line) / 2
        y = area.center().y() + step * (at - len(lines) / 2)
        for span, width in line:
            cell = QRectF(x, y, width, step)
            font = _font(span, size)
            if span.die:
                painting.die(
                    painter, cell.adjusted(0, 2, 0, -2), span.text, font, span.tone != "quiet"
                )
            else:
                painting.text(painter, cell, span.text, font, painting.TONES[span.tone])
            x += width


def _font(span: Span, size: int) -> QFont:
    return tokens.sized_font(size, bold=span.die or span.tone in ("strong", "bad"))


def _wrapped(words: list[Span], size: int, room: float) -> list[list[tuple[Span, float]]]:
    lines: list[list[tuple[Span, float]]] = [[]]
    x = 0.0
    for word in words:
        font = _font(word, size)
        width = (
            painting.die_width(word.text, font, size * 1.35)
            if word.die
            else painting.width(word.text, font)
        )
        if x and x + width > room and word.text.strip():
            lines.append([])
            x = 0
        lines[-1].append((word, min(width, room)))
        x += width
    return lines


def paint_large(painter: QPainter, area: QRectF, text: str, font: QFont, colour: str) -> None:
    """Draws one line from a kept picture, since large type is too slow for every frame."""
    density = painter.deviceTransform().m11()
    pixmap = _drawn(text, font, colour, (area.width(), area.height()), density)
    painter.save()
    painter.scale(1 / density, 1 / density)
    painter.drawPixmap((area.topLeft() * density).toPoint(), pixmap)
    painter.restore()


@tokens.kept_by_look(4)
def _drawn(
    text: str, font: QFont, colour: str, size: tuple[float, float], density: float
) -> QPixmap:
    area = QRectF(0, 0, *size)
    pixmap = QPixmap((area.size() * density).toSize())
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.scale(density, density)
        painting.text(painter, area, text, font, colour)
    return pixmap


def fitted(text: str, largest: int, room: float, display: bool = False) -> QFont:
    """A font as large as fits on one line, but no smaller than can be read from afar."""
    wanted = painting.width(text, tokens.sized_font(largest, display=display))
    if wanted <= room:
        return tokens.sized_font(largest, display=display)
    size = int(0.98 * largest * room / wanted)
    return tokens.sized_font(max(size, min(largest, _SMALLEST), largest // 3), display=display)


def fitted_display(text: str, largest: int, room: float) -> QFont:
    return fitted(text, largest, room, display=True)
