"""Draws the words on the players' screen: the heading, a log line, a headline and a card."""

import re

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter

from refscreen.player.view import MOMENT_ICONS, Line, Moment, PlayerView, Span
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets import painting

_GROUP_NAME = 420


def paint_heading(painter: QPainter, area: QRectF, view: PlayerView) -> None:
    large = tokens.sized_font(76, display=True)
    used = 0.0
    if view.group:
        name = QRectF(area.x(), area.y(), _GROUP_NAME, area.height())
        used = painting.text(painter, name, view.group, large, "accent_text") + 28
    font = tokens.sized_font(34)
    pieces = [(view.weather_icon, view.weather, "sky", 0)] if view.weather else []
    pieces += [
        (each.icon, str(each.amount), "text" if each.amount else "bad", 24 if at == 0 else 0)
        for at, each in enumerate(view.supplies)
    ]
    right = area.right()
    for icon, words, colour, space in reversed(pieces):
        right -= (
            painting.text(
                painter,
                QRectF(area.x(), 0, right - area.x(), area.height()),
                words,
                font,
                align=painting.RIGHT,
            )
            + 50
        )
        icons.draw(painter, QRectF(right, area.center().y() - 20, 40, 40), icon, colour)
        right -= 32 + space
    if view.plan:
        for_the_time = painting.width(view.heading, font) + 30
        title = area.adjusted(used, 0, right - area.right() - for_the_time, 0)
        used += painting.text(painter, title, view.plan.site, large)
    else:
        used += painting.text(painter, area.adjusted(used, 0, 0, 0), view.heading, large)
    between = area.adjusted(used + 28, 0, right - area.right(), 0)
    painting.text(painter, between, view.heading if view.plan else view.period, font, "quiet")


def paint_line(painter: QPainter, area: QRectF, spans: Line) -> None:
    """Draws the text in the largest type that fits on one line or two."""
    area = area.adjusted(28, 0, -28, 0)
    words = [
        Span(word, span.tone, span.die)
        for span in spans
        for word in re.findall(r"\s+|\S+", span.text)
    ]
    for size, most in ((40, 1), (34, 1), (28, 2), (21, 3)):
        lines = _wrapped(words, size, area.width())
        if len(lines) <= most:
            break
    lines = lines[-most:]
    step = size * 1.45
    for at, line in enumerate(lines):
        x = area.x()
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


def fitted_display(text: str, largest: int, room: float) -> QFont:
    """As large as fits on one line, within reason."""
    fonts = [tokens.sized_font(size, display=True) for size in range(largest, 39, -10)]
    return next((each for each in fonts if painting.width(text, each) <= room), fonts[-1])


def paint_headline(painter: QPainter, area: QRectF, moment: Moment) -> None:
    wash, colour = ("wil", "on_bar") if moment.kind == "stress" else ("bad_wash", "bad")
    painting.box(painter, area, wash, 12, colour)
    side = area.height() * 0.56
    badge = QRectF(area.x() + 56, area.center().y() - side / 2, side, side)
    icons.draw(painter, badge, MOMENT_ICONS[moment.kind], colour)
    words = area.adjusted(side + 100, 28, -48, -area.height() * 0.4)
    painting.text(
        painter, words, moment.who, fitted_display(moment.who, 124, words.width()), "on_bar"
    )
    words.translate(0, area.height() * 0.4)
    painting.text(painter, words, moment.title, tokens.sized_font(54, bold=True), colour)
