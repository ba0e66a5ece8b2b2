"""Draws the words on the players' screen: the heading, a log line, a headline and a card."""

import re

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QImage, QPainter

from refscreen.player.view import MOMENT_ICONS, Line, Moment, PlayerView, Poster, Span
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets import painting

_GROUP_NAME = 420
_PICTURE_SHARE = 0.42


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


def _display(text: str, largest: int, room: float) -> QFont:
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
    painting.text(painter, words, moment.who, _display(moment.who, 124, words.width()), "on_bar")
    words.translate(0, area.height() * 0.4)
    painting.text(painter, words, moment.title, tokens.sized_font(54, bold=True), colour)


def paint_poster(painter: QPainter, area: QRectF, poster: Poster, picture: QImage | None) -> None:
    """Draws a poster, with any picture beside its text or under its title."""
    painting.box(painter, area, "panel", 12, "line")
    corner = QRectF(area.x(), area.bottom() - 64, area.width() - 32, 48)
    painting.text(painter, corner, poster.folio, tokens.sized_font(32), "quiet", painting.RIGHT)
    if picture is None or picture.isNull():
        _paint_poster_words(painter, area.adjusted(120, 40, -120, -40), poster)
        return
    area = area.adjusted(40, 40, -40, -40)
    if poster.text:
        share = area.width() * _PICTURE_SHARE
        paint_picture(painter, QRectF(area.x(), area.y(), share, area.height()), picture)
        _paint_poster_words(painter, area.adjusted(share + 56, 0, -16, 0), poster)
    else:
        heading = QRectF(area.x(), area.y() - 24, area.width(), 110)
        font = _display(poster.title, 90, area.width())
        painting.text(painter, heading, poster.title, font, "accent_text", painting.CENTRE)
        paint_picture(painter, area.adjusted(0, 96, 0, 0), picture)


def paint_picture(painter: QPainter, area: QRectF, image: QImage) -> None:
    """Draws the whole of a picture, as large as fits."""
    size = QSizeF(image.size()).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
    target = QRectF(QPointF(), size)
    target.moveCenter(area.center())
    painter.drawImage(target, image)


def _paint_poster_words(painter: QPainter, area: QRectF, poster: Poster) -> None:
    """Draws a title, and a text as large as will fit. Only a short text is centred."""
    font = _display(poster.title, 100 if poster.is_long else 150, area.width())
    title = font.pixelSize()
    across = Qt.AlignmentFlag.AlignLeft if poster.is_long else Qt.AlignmentFlag.AlignHCenter
    flags = across.value | Qt.TextFlag.TextWordWrap.value
    for size in range(52 if poster.is_long else 64, 10, -2):
        needed = QFontMetricsF(tokens.sized_font(size)).boundingRect(area, flags, poster.text)
        tall = 1.3 * title + (needed.height() if poster.text else 0)
        if tall <= area.height() and needed.width() <= area.width():
            break
    if not poster.folio:
        area.setTop(max(area.top(), area.center().y() - tall / 2))
    heading = QRectF(area.x(), area.y(), area.width(), 1.3 * title)
    align = painting.LEFT if poster.is_long else painting.CENTRE
    painting.text(painter, heading, poster.title, font, "accent_text", align)
    painter.setFont(tokens.sized_font(size))
    painter.setPen(tokens.colour("text"))
    painter.drawText(area.adjusted(0, heading.height(), 0, 0), flags, poster.text)
