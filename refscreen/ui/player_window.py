"""The players' screen. It draws a PlayerView, and can reach nothing else of the campaign."""

import re
from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from refscreen.player.view import Card, PlayerView, Span
from refscreen.ui import icons, theme
from refscreen.ui.map.camera import Camera, extent
from refscreen.ui.map.painter import paint_scene
from refscreen.ui.map.scene import Ground, Picture, Scene
from refscreen.ui.map.sheets import Sheets
from refscreen.ui.widgets import painting

TITLE = "Refscreen player screen"
"""Fixed, so that capture software can match on it."""
# Everything is laid out on a stage of at least this size, and scaled to the window.
_STAGE = (1920, 1080)
_MARGIN, _HEAD, _FOOT, _COLUMN = 24, 120, 104, 660
_TITLE = 54
_PARTY_CARD, _ENEMY_CARD, _BADGE_LINE, _GAP = 112, 60, 40, 12


class PlayerWindow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view: PlayerView | None = None
        self._picture: Picture | None = None
        self._sheets = Sheets()
        self.setWindowTitle(TITLE)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(480, 270)
        self.resize(1280, 720)

    def show_view(self, view: PlayerView | None, picture: Picture | None = None) -> None:
        """`picture` is the part of the referee's own map that the players have seen."""
        if view != self.view or picture is not self._picture:
            self.view, self._picture = view, picture
            self.update()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (
            event.key() == Qt.Key.Key_Escape and self.isFullScreen()
        ):
            self._toggle_full_screen()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("ground"))
            if self.view:
                _paint(painter, QRectF(self.rect()), self.view, self._paint_map)

    def _paint_map(self, painter: QPainter, area: QRectF, view: PlayerView, scale: float) -> None:
        """Framed by what the players know, so that not even the map's size shows."""
        camera = Camera()
        if known := [*view.tiles, *view.trail[-1:]]:
            camera.frame(extent(known), area, 34 * scale, 84 * scale)
        inner = area.adjusted(camera.radius, camera.radius, -camera.radius, -camera.radius)
        if view.trail and not inner.contains(camera.to_screen(view.trail[-1], area)):
            camera.frame(extent(view.trail[-1:]), area, camera.radius, camera.radius)
        ground = Ground(view.tiles, self._picture)
        scene = Scene(ground, view.trail, hour=view.hour, weather_icon=view.weather_icon)
        paint_scene(painter, area, camera, scene, self._sheets)


def _paint(
    painter: QPainter,
    window: QRectF,
    view: PlayerView,
    paint_map: Callable[[QPainter, QRectF, PlayerView, float], None],
) -> None:
    scale = min(window.width() / _STAGE[0], window.height() / _STAGE[1])
    stage = QRectF(0, 0, window.width() / scale, window.height() / scale).adjusted(
        _MARGIN, 0, -_MARGIN, -_MARGIN
    )
    middle = stage.adjusted(0, _HEAD, 0, -_FOOT - _GAP)
    if view.has_map:
        area = middle.adjusted(_COLUMN + 2 * _GAP, 0, 0, 0)
        paint_map(painter, QRectF(area.topLeft() * scale, area.size() * scale), view, scale)
        middle.setWidth(_COLUMN)
    painter.scale(scale, scale)
    _paint_heading(painter, QRectF(stage.x(), 0, stage.width(), _HEAD), view)
    _paint_cards(painter, middle, view)
    if view.lines:
        _paint_line(
            painter, QRectF(stage.x(), stage.bottom() - _FOOT, stage.width(), _FOOT), view.lines[-1]
        )


def _paint_heading(painter: QPainter, area: QRectF, view: PlayerView) -> None:
    used = painting.text(
        painter, area, f"Day {view.day} · {view.time}", theme.sized_font(76, display=True)
    )
    font = theme.sized_font(34)
    painting.text(painter, area.adjusted(used + 28, 0, 0, 0), view.period, font, "quiet")
    pieces = [(view.weather_icon, view.weather, "sky", 0)] if view.weather else []
    pieces += [
        (each.icon, str(each.amount), "text", 24 * (at == 0))
        for at, each in enumerate(view.supplies)
    ]
    right = area.right()
    for icon, words, colour, space in reversed(pieces):
        right -= (
            painting.text(
                painter,
                QRectF(area.x(), 0, right - area.x(), _HEAD),
                words,
                font,
                align=painting.RIGHT,
            )
            + 50
        )
        icons.draw(painter, QRectF(right, area.center().y() - 20, 40, 40), icon, colour)
        right -= 32 + space


def _badge_lines(card: Card, width: float) -> list[list[tuple[str, str, float]]]:
    """Each badge's text, tone and width. The first line is the name's, and may hold none."""
    lines: list[list[tuple[str, str, float]]] = [[]]
    room = width - 64 - painting.width(card.name, theme.sized_font(30, bold=True))
    for badge in card.badges:
        needed = min(width - 48, painting.chip_width(badge.text, theme.sized_font(21), 32))
        if needed > room:
            lines.append([])
            room = width - 48
        lines[-1].append((badge.text, badge.tone, needed))
        room -= needed + 8
    return lines


def _height(card: Card, width: float) -> float:
    return (_PARTY_CARD if card.meters else _ENEMY_CARD) + _BADGE_LINE * (
        len(_badge_lines(card, width)) - 1
    )


def _paint_cards(painter: QPainter, area: QRectF, view: PlayerView) -> None:
    others = None if view.round else next((card for card in view.cards if card.enemy), None)
    font = theme.sized_font(44, display=True)
    painting.text(
        painter, QRectF(area.x(), area.y(), area.width(), 44), view.round or "The party", font
    )
    area = area.adjusted(0, _TITLE, 0, 0)
    needed = (
        sum(_height(card, area.width()) + _GAP for card in view.cards)
        - _GAP
        + _TITLE * bool(others)
    )
    shrink = min(1.0, area.height() / max(1, needed))
    painter.save()
    painter.translate(area.topLeft())
    painter.scale(shrink, shrink)
    top, width = 0.0, area.width() / shrink
    for card in view.cards:
        if card is others:
            painting.text(painter, QRectF(0, top, width, 44), "Others", font)
            top += _TITLE
        height = _height(card, width)
        _paint_card(painter, QRectF(0, top, width, height), card)
        top += height + _GAP
    painter.restore()


def _paint_card(painter: QPainter, area: QRectF, card: Card) -> None:
    painting.box(painter, area, "accent_wash" if card.acting else "card", 8)
    if card.acting:
        painting.box(painter, QRectF(area.x(), area.y(), 8, area.height()), "accent", 4)
    line = QRectF(area.x() + 24, area.y(), area.width() - 48, _ENEMY_CARD)
    status = painting.text(
        painter, line, card.status, theme.sized_font(23), "quiet", painting.RIGHT
    )
    name = line.adjusted(0, 0, -status - 8, 0)
    if card.enemy:
        icons.draw(painter, QRectF(line.x(), line.center().y() - 16, 32, 32), "sword", "bad")
        name.adjust(46, 0, 0, 0)
    painting.text(painter, name, card.name, theme.sized_font(30, bold=True))
    for at, badges in enumerate(_badge_lines(card, area.width())):
        right = line.right()
        for words, tone, width in badges:
            chip = QRectF(right - width, area.y() + 14 + at * _BADGE_LINE, width, 32)
            painting.chip(painter, chip, words, tone, theme.sized_font(21))
            right -= width + 8
    for at, meter in enumerate(card.meters):
        step = (line.width() + 6) / len(card.meters)
        bar = QRectF(line.x() + at * step, area.bottom() - 52, step - 6, 38)
        painting.bar(
            painter,
            bar,
            meter.label,
            meter.value,
            meter.maximum,
            meter.colour,
            theme.sized_font(22, bold=True),
        )


def _paint_line(painter: QPainter, area: QRectF, spans: tuple[Span, ...]) -> None:
    """The latest public line, in the largest type that fits on one line or two."""
    painting.box(painter, area, "panel", 8, "line")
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
    lines, step = lines[-most:], size * 1.45
    for at, line in enumerate(lines):
        x, y = area.x(), area.center().y() + step * (at - len(lines) / 2)
        for span, width in line:
            cell, font = QRectF(x, y, width, step), _font(span, size)
            if span.die:
                painting.die(
                    painter, cell.adjusted(0, 2, 0, -2), span.text, font, span.tone != "quiet"
                )
            else:
                painting.text(painter, cell, span.text, font, painting.TONES[span.tone])
            x += width


def _font(span: Span, size: int) -> QFont:
    return theme.sized_font(size, bold=span.die or span.tone in ("strong", "bad"))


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
