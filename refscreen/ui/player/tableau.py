"""Draws a tableau: a meeting, a community, "previously", the dead, or a title or a break."""

import math
from time import time

from PySide6.QtCore import QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QFontMetricsF, QPainter

from refscreen.player.tableau import Figure, Tableau
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.poster import paint_picture
from refscreen.ui.player.scene import Scene
from refscreen.ui.player.tableau_sitters import paint_sitter_face, paint_sitters
from refscreen.ui.player.words import fitted, fitted_display
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting

_MARGIN = 48
_OVERLINE = 52
_PROSE = Qt.AlignmentFlag.AlignLeft.value | Qt.TextFlag.TextWordWrap.value


def countdown_words(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


class TableauScene(Scene):
    """A tableau across the stage. While it has time to count down, it wakes on each second."""

    has_cards = False

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._ends: int | None = None
        self.seconds_left = 0
        self.tick = QTimer(self)
        self.tick.setSingleShot(True)
        self.tick.setTimerType(Qt.TimerType.PreciseTimer)
        self.tick.timeout.connect(self._on_tick)

    def take(self, frame: Frame) -> None:
        tableau = frame.view.tableau
        self._ends = tableau.ends if tableau else None
        self._read_the_clock()

    def _on_tick(self) -> None:
        self._read_the_clock()
        self.moved.emit()

    def _read_the_clock(self) -> None:
        left = 0 if self._ends is None else max(0, self._ends - time())
        self.seconds_left = math.ceil(left)
        if left:
            self.tick.start(math.ceil(1000 * (left - self.seconds_left + 1)) + 1)
        else:
            self.tick.stop()

    def looks(self, frame: Frame) -> object:
        return frame.view.tableau, frame.view.look, self.seconds_left

    def paint(self, painter: QPainter, area: QRectF, frame: Frame) -> None:
        tableau = frame.view.tableau
        assert tableau
        painting.box(painter, area, "panel", 12, "line")
        corner = QRectF(area.x(), area.y() + 20, area.width() - 32, 48)
        font = tokens.sized_font(32)
        painting.text(painter, corner, tableau.folio, font, "quiet", painting.RIGHT)
        inner = area.adjusted(_MARGIN, 28, -_MARGIN, -32)
        match tableau.layout:
            case "title":
                _paint_title_card(painter, inner, tableau, frame, self.seconds_left)
            case "community":
                _paint_community(painter, inner, tableau, frame)
            case "previously":
                _paint_previously(painter, inner, tableau, frame)
            case "meeting" if len(tableau.sitters) == 1:
                _paint_person(painter, inner, tableau, frame)
            case _:
                below = _paint_heading(painter, inner, tableau, 88, painting.CENTRE)
                paint_sitters(painter, below, tableau, frame)


class TableauBesideCards(TableauScene):
    """A tableau that is part of play, and so leaves the cards in sight."""

    has_cards = True


def _paint_heading(
    painter: QPainter,
    area: QRectF,
    tableau: Tableau,
    size: int,
    align: Qt.AlignmentFlag = painting.LEFT,
) -> QRectF:
    """Draws the overline and the title at the top of an area, and returns the rest of it."""
    rest = QRectF(area)
    if tableau.overline:
        font = fitted(tableau.overline, 40, area.width())
        painting.text(painter, _cut_top(rest, _OVERLINE), tableau.overline, font, "quiet", align)
    font = fitted_display(tableau.title, size, area.width())
    colour = "text" if tableau.layout == "dead" else "accent_text"
    painting.text(painter, _cut_top(rest, 1.25 * size), tableau.title, font, colour, align)
    return rest


def _cut_top(area: QRectF, height: float) -> QRectF:
    """Takes a strip off the top of an area, and returns the strip."""
    strip = QRectF(area.x(), area.y(), area.width(), height)
    area.setTop(strip.bottom())
    return strip


def _prose_size(text: str, area: QRectF) -> tuple[int, float]:
    """The largest type in which a text fits, and how tall it then is."""
    for size in range(52, 14, -2):
        needed = QFontMetricsF(tokens.sized_font(size)).boundingRect(area, _PROSE, text)
        if needed.height() <= area.height() and needed.width() <= area.width():
            break
    return size, needed.height() if text else 0


def _paint_prose(painter: QPainter, area: QRectF, text: str) -> None:
    size, _ = _prose_size(text, area)
    painter.setFont(tokens.sized_font(size))
    painter.setPen(tokens.colour("text"))
    painter.drawText(area, _PROSE, text)


def _paint_person(painter: QPainter, area: QRectF, tableau: Tableau, frame: Frame) -> None:
    """A large face beside a name and a text. With no text, the name is under the face."""
    heading = 1.25 * 130 + (_OVERLINE if tableau.overline else 0)
    if not tableau.text:
        side = area.height() - heading - 24
        face = QRectF(area.center().x() - side / 2, area.y() + 12, side, side)
        paint_sitter_face(painter, face, tableau.sitters[0], frame)
        below = area.adjusted(0, side + 30, 0, 0)
        _paint_heading(painter, below, tableau, 130, painting.CENTRE)
        return
    side = min(area.height() - 60, area.width() * 0.36)
    face = QRectF(area.x(), area.center().y() - side / 2, side, side)
    paint_sitter_face(painter, face, tableau.sitters[0], frame)
    words = area.adjusted(side + _MARGIN, 0, 0, 0)
    _, tall = _prose_size(tableau.text, words.adjusted(0, heading, 0, 0))
    words.setTop(words.top() + max(0, words.height() - heading - tall - 2) / 2)
    _paint_prose(painter, _paint_heading(painter, words, tableau, 130), tableau.text)


def _paint_previously(painter: QPainter, area: QRectF, tableau: Tableau, frame: Frame) -> None:
    cast_width = area.width() * 0.3
    words = area.adjusted(0, 0, -cast_width - _MARGIN, 0)
    _paint_prose(painter, _paint_heading(painter, words, tableau, 100), tableau.text)
    paint_sitters(painter, area.adjusted(area.width() - cast_width, 44, 0, 0), tableau, frame)


def _paint_community(painter: QPainter, area: QRectF, tableau: Tableau, frame: Frame) -> None:
    rest = QRectF(area)
    top = _cut_top(rest, 210)
    paint_sitter_face(painter, QRectF(top.x(), top.y() + 8, 184, 184), tableau.sitters[0], frame)
    _paint_heading(painter, top.adjusted(220, 0, 0, 0), tableau, 130)
    tiles = _cut_top(rest, 270)
    step = (tiles.width() + 20) / max(1, len(tableau.figures))
    for at, figure in enumerate(tableau.figures):
        _paint_figure(painter, QRectF(tiles.x() + at * step, tiles.y() + 8, step - 20, 240), figure)
    _paint_prose(painter, rest, tableau.text)


def _paint_figure(painter: QPainter, tile: QRectF, figure: Figure) -> None:
    painting.box(painter, tile, "card", 12)
    rest = tile.adjusted(12, 12, -12, 0)
    label_font = fitted(figure.label, 38, rest.width())
    painting.text(painter, _cut_top(rest, 48), figure.label, label_font, "quiet", painting.CENTRE)
    amount = f"{figure.amount:,}"
    amount_font = fitted_display(amount, 116, rest.width())
    painting.text(painter, _cut_top(rest, 124), amount, amount_font, "text", painting.CENTRE)
    if figure.change:
        change = f"{figure.change:+,}".replace("-", "\N{MINUS SIGN}")
        tone = "good" if figure.change > 0 else "bad"
        font = tokens.sized_font(40, bold=True)
        painting.text(painter, _cut_top(rest, 44), change, font, tone, painting.CENTRE)


def _paint_title_card(
    painter: QPainter, area: QRectF, tableau: Tableau, frame: Frame, seconds_left: int
) -> None:
    logo = frame.pictures.get(frame.view.look.logo)
    has_countdown = tableau.ends is not None
    size = 130 if has_countdown else 190
    lines = [tableau.title]
    if painting.width(tableau.title, tokens.sized_font(size * 0.7, display=True)) > area.width():
        lines = painting.halves(tableau.title)
        size = int(size * 0.6)
    words = 1.2 * size * len(lines) + (_OVERLINE if tableau.overline else 0)
    countdown = 230 if has_countdown else 0
    logo_height = 0 if logo is None else min(340, area.height() - words - countdown)
    rest = QRectF(area)
    _cut_top(rest, (area.height() - logo_height - words - countdown) / 2)
    if logo is not None:
        paint_picture(painter, _cut_top(rest, logo_height).adjusted(300, 0, -300, -16), logo)
    if tableau.overline:
        font = fitted(tableau.overline, 44, area.width())
        strip = _cut_top(rest, _OVERLINE)
        painting.text(painter, strip, tableau.overline, font, "quiet", painting.CENTRE)
    font = fitted_display(max(lines, key=len), size, area.width())
    for line in lines:
        strip = _cut_top(rest, 1.2 * size)
        painting.text(painter, strip, line, font, "accent_text", painting.CENTRE)
    if has_countdown:
        clock = countdown_words(seconds_left) if seconds_left else tableau.at_zero
        font = tokens.sized_font(220 if seconds_left else 110, display=True)
        painting.text(painter, _cut_top(rest, countdown), clock, font, "text", painting.CENTRE)
