"""Lays out the scenes. The player window and the referee's preview are each a Stage."""

import math
from functools import lru_cache

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from refscreen.player.view import BLANK, Line
from refscreen.ui.map.sheets import Sheets
from refscreen.ui.player import cards, countdowns, groups, poster, scenes, words
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.motion import Motion
from refscreen.ui.player.scene import Scene
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting

# Everything is laid out on a stage of at least this size, and scaled to the window.
SIZE = QSizeF(1920, 1080)
_MARGIN = 24
_HEAD = 120
_FOOT = 104
_TITLE = 54
_SMALLEST_BESIDE_MAP = 0.85
_MOST_IN_STRIP = 8
_BESIDE_PLAN = (600, 900)
"""The width of the cards beside a plan: as a rule, and for a crowd."""
_SMALLEST_BESIDE_PLAN = 0.6


@lru_cache(maxsize=4)
def _drawn_line(line: Line, size: tuple[float, float], scale: float, ratio: float) -> QPixmap:
    """The line at the foot. It is in every frame of its entrance, and large type is slow."""
    area = QRectF(0, 0, *size)
    pixmap = QPixmap((area.size() * scale * ratio).toSize())
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.scale(scale, scale)
        words.paint_line(painter, area, line)
    return pixmap


class Stage(QWidget):
    """Paints a frame as the players see it, fitted to any size."""

    def __init__(self) -> None:
        super().__init__()
        self.frame = Frame()
        self.motion = Motion(self)
        self.motion.moved.connect(self._on_motion)
        self._headline = self._only_news = False
        self._map: tuple[object, QPixmap] = (None, QPixmap())
        self._sheets = Sheets()
        self._scale = 1.0
        self._scene: Scene | None = None

    def show_frame(self, frame: Frame) -> None:
        was = self.frame
        self.frame = frame
        self.motion.take(frame)
        only_news = (
            frame.has_ground_of(was) and replace(was.view, lines=frame.view.lines) == frame.view
        )
        self.update(self._news_area() if only_news else self.rect())

    def _news_area(self) -> QRect:
        top = self.height() - math.ceil((_FOOT + _MARGIN + 2) * self._scale)
        return QRect(0, top, self.width(), self.height() - top)

    def _on_motion(self) -> None:
        """Repaints what is moving. A roll by itself moves nothing but the line at the foot."""
        moment = self.motion.moment
        had_headline = self._headline
        self._headline = bool(moment and moment.title)
        whole = had_headline or self._headline or self.motion.sliding
        self.update(self.rect() if whole else self._news_area())

    def paintEvent(self, event: QPaintEvent) -> None:
        self._only_news = self._news_area().contains(event.rect())
        with QPainter(self) as painter:
            self.paint_as(painter, QSizeF(self.size()))

    @tokens.staged()
    def paint_as(self, painter: QPainter, size: QSizeF) -> None:
        """Draws what a window of this size shows."""
        area = QRectF(QPointF(), size)
        painter.fillRect(area, tokens.colour("ground"))
        if self.frame.view == BLANK:
            return
        self._scale = min(size.width() / SIZE.width(), size.height() / SIZE.height())
        painter.setClipRect(area)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(self._scale, self._scale)
        self._paint(painter, QRectF(QPointF(), size * (1 / self._scale)))

    def _paint(self, painter: QPainter, whole: QRectF) -> None:
        view = self.frame.view
        kind = scenes.kind_for(view)
        if kind is not type(self._scene):
            self._scene = kind(self) if kind else None
        stage = whole.adjusted(_MARGIN, 0, -_MARGIN, -_MARGIN)
        middle = stage.adjusted(0, _HEAD, 0, -_FOOT - cards.GAP)
        picture = self.frame.pictures.get(view.poster.picture) if view.poster else None
        if picture is not None and view.poster and not view.poster.title:
            poster.paint_picture(painter, whole, picture)
            return
        self._paint_news(painter, QRectF(stage.x(), stage.bottom() - _FOOT, stage.width(), _FOOT))
        if self._only_news:
            return
        words.paint_heading(painter, QRectF(stage.x(), 0, stage.width(), _HEAD), view)
        if view.countdowns and not view.poster:
            middle.setTop(countdowns.paint_band(painter, middle, view.countdowns) + cards.GAP)
        if view.other_groups and not view.poster:
            middle.setBottom(groups.paint_others(painter, middle, view) - cards.GAP)
        if self._scene:
            self._scene.paint(painter, middle, self.frame)
        elif view.plan and view.scene in ("travel", "fight"):
            self._paint_site(painter, middle, whole)
        elif view.scene == "travel":
            self._paint_travel(painter, middle)
        elif view.scene == "fight":
            self._paint_fight(painter, middle)
        else:
            self._paint_party(painter, middle)
        self._paint_headline(painter, middle)

    def _paint_map(self, painter: QPainter, area: QRectF) -> None:
        """Draws the map in the window's own pixels, so that it is sharp at any size."""
        size = (area.size() * self._scale).toSize()
        ratio = self.devicePixelRatioF()
        if self._map[0] != (looks := (self.frame.map_looks, size, ratio)):
            # Memory for so large a picture is slow to come by, so the last one is painted over.
            pixmap = self._map[1]
            if pixmap.size() != size * ratio:
                pixmap = QPixmap(size * ratio)
            pixmap.setDevicePixelRatio(ratio)
            with QPainter(pixmap) as own:
                self.frame.paint_map(own, QRectF(QPointF(), size), self._scale, self._sheets)
            self._map = looks, pixmap
        painter.save()
        painter.scale(1 / self._scale, 1 / self._scale)
        painter.drawPixmap((area.topLeft() * self._scale).toPoint(), self._map[1])
        painter.restore()

    def _paint_site(self, painter: QPainter, area: QRectF, whole: QRectF) -> None:
        """Draws the cards beside the plan, which stays even in the largest fight."""
        view = self.frame.view
        room = self._titled(painter, area, view.round) if view.round else area
        for width in _BESIDE_PLAN:
            column = QRectF(room.x(), room.y(), width, room.height())
            grid = cards.arrange(view.cards, column, 1)
            if grid.scale >= _SMALLEST_BESIDE_PLAN:
                break
        beside = area.adjusted(column.width() + 2 * cards.GAP, 0, 0, 0)
        self._paint_plan(painter, beside, whole)
        cards.paint_grid(painter, column, grid, self.motion, self.frame.pictures)

    def _paint_plan(self, painter: QPainter, area: QRectF, whole: QRectF) -> None:
        """Draws the plan in the window's own pixels.

        One that lies flat is pinned to the glass, whatever room the cards and the bands leave it.
        """
        pixels = QRect(
            (area.topLeft() * self._scale).toPoint(), (area.size() * self._scale).toSize()
        )
        pin = ((whole.center() + QPointF(_BESIDE_PLAN[0] / 2, 0)) * self._scale).toPoint()
        painter.save()
        painter.scale(1 / self._scale, 1 / self._scale)
        self.frame.paint_map(painter, QRectF(pixels), self._scale, self._sheets, QPointF(pin))
        painter.restore()

    def _paint_travel(self, painter: QPainter, area: QRectF) -> None:
        everyone = self.frame.view.cards[: 2 * _MOST_IN_STRIP]
        half = (len(everyone) + 1) // 2
        crowded = len(everyone) > _MOST_IN_STRIP
        strips = [everyone[half:], everyone[:half]] if crowded else [everyone]
        for strip in filter(None, strips):
            box = QRectF(area.x(), area.bottom() - cards.STRIP, area.width(), cards.STRIP)
            cards.paint_strip(painter, box, strip, self.motion, self.frame.pictures)
            area.setBottom(box.top() - cards.GAP)
        self._paint_map(painter, area)

    def _titled(self, painter: QPainter, area: QRectF, title: str) -> QRectF:
        line = QRectF(area.x(), area.y(), area.width(), 44)
        painting.text(painter, line, title, tokens.sized_font(44, display=True))
        return area.adjusted(0, _TITLE, 0, 0)

    def _paint_fight(self, painter: QPainter, area: QRectF) -> None:
        """Draws the turn order beside the map, which gives way when the cards need its room."""
        view = self.frame.view
        room = self._titled(painter, area, view.round or "No fight")
        column = QRectF(room.x(), room.y(), cards.WIDTH * 1.15, room.height())
        grid = cards.arrange(view.cards, column, 1.15)
        if view.has_map and grid.scale >= _SMALLEST_BESIDE_MAP:
            self._paint_map(painter, area.adjusted(column.width() + 2 * cards.GAP, 0, 0, 0))
            room = column
        else:
            grid = cards.arrange(view.cards, room, 1.4)
        cards.paint_grid(painter, room, grid, self.motion, self.frame.pictures)

    def _paint_party(self, painter: QPainter, area: QRectF) -> None:
        party = [card for card in self.frame.view.cards if not card.enemy]
        # The heading already names a group.
        room = area if self.frame.view.group else self._titled(painter, area, "The party")
        faces = self.frame.pictures
        grid = cards.arrange(party, room, 1.8, bool(faces))
        room.translate(0, (room.height() - grid.height) / 2.5)
        cards.paint_grid(painter, room, grid, self.motion, faces)

    def _paint_news(self, painter: QPainter, area: QRectF) -> None:
        moment = self.motion.moment
        lines = self.frame.view.lines
        if not lines:
            return
        painting.box(painter, area, "panel", 8, "accent" if moment else "line")
        painter.save()
        if moment and not moment.title:
            painter.setOpacity(self.motion.entered)
            painter.translate(0, 24 * (1 - self.motion.entered))
        line = moment.line if moment else lines[-1]
        size = (area.width(), area.height())
        drawn = _drawn_line(line, size, self._scale, self.devicePixelRatioF())
        # In whole pixels of the window, so that it stays sharp.
        corner = (area.topLeft() * self._scale).toPoint()
        painter.scale(1 / self._scale, 1 / self._scale)
        painter.drawPixmap(corner, drawn)
        painter.restore()

    def _paint_headline(self, painter: QPainter, area: QRectF) -> None:
        moment = self.motion.moment
        entered = self.motion.entered
        if moment and moment.title:
            painter.setOpacity(entered)
            painter.translate(area.center())
            painter.scale(1.25 - 0.25 * entered, 1.25 - 0.25 * entered)
            words.paint_headline(painter, QRectF(-680, -150, 1360, 300), moment)
