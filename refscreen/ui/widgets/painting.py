"""Draws the small parts that both windows share: boxes, text, bars, dials, chips and dice."""

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QFont, QFontMetricsF, QImage, QPainter, QPen, QRegion

from refscreen.player.show import themes
from refscreen.ui.theme import tokens

LEFT = Qt.AlignmentFlag.AlignLeft
RIGHT = Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter
_ONE_LINE = {
    align: (align | Qt.AlignmentFlag.AlignVCenter).value
    | Qt.TextFlag.TextSingleLine
    | Qt.TextFlag.TextDontClip
    for align in (LEFT, RIGHT, CENTRE)
}
"""Qt's flags for a line of text, by its alignment. Combining them is slow."""
_DASHES = ((), (3, 1.5), (1, 1), (4, 1, 1, 1), (7, 1.5), (1, 3), (3, 1, 1, 1, 1, 1), (2, 3))
_FULL_CIRCLE = 360 * 16
"""Qt counts angles in sixteenths of a degree."""
TONES = {"": "text", "strong": "text", "quiet": "quiet", "bad": "bad", "good": "good"}


@lru_cache(maxsize=4096)
def cut_to_fit(words: str, font: QFont, room: float) -> tuple[str, float]:
    """As much of a line as fits, and its width."""
    shown = QFontMetricsF(font).elidedText(words, Qt.TextElideMode.ElideRight, room)
    return shown, width(shown, font)


@lru_cache(maxsize=4096)
def width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def halves(text: str) -> list[str]:
    """A text as two lines of about one length, or as one if it has no space to break at."""
    words = text.split()
    breaks = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
    return min(breaks, key=lambda lines: max(map(len, lines)), default=[text])


def box(painter: QPainter, area: QRectF, fill: str, radius: float, outline: str = "") -> None:
    """Draws a rounded box. On the players' screen it has its theme's corners and grain."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(tokens.colour(outline)) if outline else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(tokens.colour(fill))
    inset = 0.5 if outline else 0
    inner = area.adjusted(inset, inset, -inset, -inset)
    theme = tokens.show_theme()
    radius *= theme.corner
    painter.drawRoundedRect(inner, radius, radius)
    if theme.grain and fill in themes.SURFACES:
        painter.setBrush(_grain(theme.grain))
        painter.drawRoundedRect(inner, radius, radius)


@cache
def _grain(name: str) -> QBrush:
    return QBrush(QImage(str(themes.FOLDER / name)))


def text(
    painter: QPainter,
    area: QRectF,
    words: str,
    font: QFont,
    colour: str = "text",
    align: Qt.AlignmentFlag = LEFT,
) -> float:
    """Draws one line, cut short if it must be. Returns its width."""
    if not words:
        return 0
    shown, used = cut_to_fit(words, font, area.width() + 1)
    painter.setFont(font)
    painter.setPen(tokens.colour(colour))
    painter.drawText(area, _ONE_LINE[align], shown)
    return used


def gauge(painter: QPainter, area: QRectF, share: float, colour: str) -> None:
    radius = area.height() / 6
    box(painter, area, colour if share >= 1 else "well", radius)
    if 0 < share < 1:
        painter.save()
        filled = QRectF(area.x(), area.y(), area.width() * share, area.height())
        painter.setClipRect(filled, Qt.ClipOperation.IntersectClip)
        box(painter, area, colour, radius)
        painter.restore()


def dial(painter: QPainter, area: QRectF, filled: int, segments: int) -> None:
    """Draws a countdown as a disc, whose segments fill clockwise from the top."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(tokens.colour("panel"), max(1, area.width() / 20)))
    sweep = -_FULL_CIRCLE / segments
    for at in range(segments):
        painter.setBrush(tokens.colour("bad" if at < filled else "edge"))
        painter.drawPie(area, round(_FULL_CIRCLE / 4 + at * sweep), round(sweep))


def bar(
    painter: QPainter,
    area: QRectF,
    label: str,
    value: float,
    maximum: int,
    colour: str,
    font: QFont,
) -> None:
    gauge(painter, area, value / maximum if maximum > 0 else 0, colour)
    bar_words(painter, area, label, value, maximum, font)


def bar_words(
    painter: QPainter, area: QRectF, label: str, value: float, maximum: int, font: QFont
) -> None:
    inner = area.adjusted(area.height() / 5, 0, -area.height() / 5, 0)
    numbers = f"{value:g}/{maximum}"
    if width(label + numbers, font) + 2 > inner.width():
        numbers = f"{value:g}"
    text(painter, inner, label, font, "on_bar")
    text(painter, inner, numbers, font, "on_bar", RIGHT)


def chip_width(words: str, font: QFont, height: float) -> float:
    return width(words, font) + height * 0.8


def chip(painter: QPainter, area: QRectF, words: str, tone: str, font: QFont) -> None:
    box(painter, area, f"{tone}_wash", area.height() / 2)
    pad = area.height() * 0.35
    text(painter, area.adjusted(pad, 0, -pad, 0), words, font, tone, CENTRE)


def die_width(face: str, font: QFont, height: float) -> float:
    return max(height, width(face, font) + height * 0.45)


def die(
    painter: QPainter,
    area: QRectF,
    face: str,
    font: QFont,
    counts: bool = True,
    shaded: bool = False,
) -> None:
    """Draws a die's face in a box. One that does not count is struck out."""
    fill = "card" if counts else "panel"
    if shaded:
        fill = "dead_wash"
    box(painter, area, fill, area.height() / 5, "faint" if counts else "line")
    text(painter, area, face, font, "text" if counts else "quiet", CENTRE)
    if not counts:
        inner = area.adjusted(2, 2, -2, -2)
        painter.setPen(QPen(tokens.colour("faint"), area.height() / 18))
        painter.drawLine(inner.bottomLeft(), inner.topRight())


def series_pen(number: int) -> QPen:
    """The pen for one of a plot's lines, which differ in their dashes as well as in colour."""
    pen = QPen(tokens.colour(f"series_{number % len(_DASHES)}"), 2)
    pen.setCosmetic(True)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    if dashes := _DASHES[number % len(_DASHES)]:
        pen.setDashPattern(list(dashes))
    return pen


def rectangles(region: QRegion) -> list[QRect]:
    """Those that a region is made of."""
    return [] if region.isEmpty() else list(region)  # type: ignore[call-overload]
