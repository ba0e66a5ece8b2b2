"""Paints a frame. The player window and the referee's preview are each a Stage."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from refscreen.player.view import BLANK, PlayerView
from refscreen.ui.map.sheets import Sheets
from refscreen.ui.player import layout, scenes
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.layer import Layer
from refscreen.ui.player.motion import Motion
from refscreen.ui.player.piece import Piece
from refscreen.ui.player.scene import Scene
from refscreen.ui.theme import backdrop, tokens

SIZE = QSizeF(1920, 1080)
"""Everything is laid out on a stage of at least this size, and scaled to the window."""


def _scale_for(size: QSizeF) -> float:
    return min(size.width() / SIZE.width(), size.height() / SIZE.height())


def _shows_ground(view: PlayerView) -> bool:
    """Whether the view calls for the plan or the map."""
    return view.scene in ("travel", "fight") and (view.plan is not None or view.has_map)


class Stage(QWidget):
    """Paints a frame as the players see it, fitted to any size, and repaints only what changes."""

    def __init__(self) -> None:
        super().__init__()
        self.frame = Frame()
        self.motion = Motion(self)
        self.motion.bars_moved.connect(self._outdate_the_view)
        self.motion.moved.connect(self._on_change)
        self._scene: Scene | None = None
        self._view = Layer(self._view_for)
        self._band = Layer(self._band_for)
        self._map: tuple[object, QPixmap] = (None, QPixmap())
        self._sheets = Sheets()

    def show_frame(self, frame: Frame) -> None:
        if frame.view != self.frame.view or not frame.has_ground_of(self.frame):
            self._outdate_the_view()
        self.frame = frame
        self.motion.take(frame)
        self._cast(scenes.kind_for(frame.view))
        if self._scene:
            with tokens.staged(frame.view.look):
                self._scene.take(frame)
        self._on_change()

    def _cast(self, kind: type[Scene] | None) -> None:
        """Changes the scene, unless it is of that kind already."""
        if self._scene and type(self._scene) is not kind:
            self._scene.deleteLater()
            self._scene = None
        if kind and not self._scene:
            self._scene = kind(self)
            self._scene.moved.connect(self._outdate_the_view)
            self._scene.moved.connect(self._on_change)

    def _outdate_the_view(self) -> None:
        """Has all above the band laid out again. Most changes are only to the band."""
        self._view.outdate()

    def _on_change(self) -> None:
        self._band.outdate()
        if self.isVisible():
            self.catch_up()

    def catch_up(self) -> None:
        """Asks for whatever has changed to be painted."""
        self.update(self._lay_out())

    def window_size(self) -> QSizeF:
        """The size of the window that it stands for."""
        return QSizeF(self.size())

    def placing(self) -> QTransform:
        """From that window's pixels to its own."""
        return QTransform()

    def _lay_out(self) -> QRegion:
        """Brings the pieces up to date, and returns where they have changed."""
        size = self.window_size()
        look = self.frame.view.look
        with tokens.staged(look):
            areas = self._view.lay_out(size, look) + self._band.lay_out(size, look)
        return self._region_of(areas) if areas else QRegion()

    def _region_of(self, areas: Iterable[QRectF]) -> QRegion:
        """The pixels that these areas of the stage touch."""
        scale = _scale_for(self.window_size())
        to_own = QTransform.fromScale(scale, scale) * self.placing()
        region = QRegion()
        for area in areas:
            region += to_own.mapRect(area).toAlignedRect().adjusted(-1, -1, 1, 1)
        return region.intersected(self.rect())

    @property
    def _has_cards(self) -> bool:
        return self._scene is None or self._scene.has_cards

    def _band_for(self, window: QSizeF) -> list[Piece]:
        if self.frame.view == BLANK:
            return []
        size = window * (1 / _scale_for(window))
        return list(layout.band_pieces(self.frame, size, self.motion, self._has_cards))

    def _view_for(self, window: QSizeF) -> list[Piece]:
        frame = self.frame
        scale = _scale_for(window)
        size = window * (1 / scale)
        whole = QRectF(QPointF(), size)
        if frame.view == BLANK:
            return [Piece(whole, None, _paint_blank, 1 / scale)]
        scene = None
        if self._scene:
            scene = partial(self._scene_pieces, self._scene)
        elif _shows_ground(frame.view):
            scene = partial(self._ground_pieces, layout.pin(size), scale)
        return [
            Piece(whole, frame.view.look, backdrop.paint_backdrop, 1 / scale, is_opaque=True),
            *layout.pieces(frame, size, self.motion, scene, self._has_cards),
        ]

    def _scene_pieces(self, scene: Scene, area: QRectF) -> list[Piece]:
        looks = (type(scene), scene.looks(self.frame))
        ground = Piece(area, looks, partial(scene.paint, frame=self.frame))
        return [ground, *scene.foreground(self.frame, area)]

    def _ground_pieces(self, pin: QPointF, scale: float, area: QRectF) -> list[Piece]:
        """The plan or the map, drawn in the window's own pixels so that it is sharp."""
        frame = self.frame
        pixel = (pin * scale).toPoint() - (area.topLeft() * scale).toPoint()

        def paint(painter: QPainter, own: QRectF) -> None:
            own.setSize(own.size().toSize().toSizeF())
            if frame.view.plan:
                frame.paint_map(painter, own, scale, self._sheets, QPointF(pixel))
            else:
                painter.drawPixmap(0, 0, self._drawn_map(own, scale))

        looks = (frame.map_looks, frame.flat)
        return [Piece(area, looks, paint, 1 / scale, is_opaque=frame.view.plan is None)]

    def _drawn_map(self, area: QRectF, scale: float) -> QPixmap:
        size = area.size().toSize()
        ratio = self.devicePixelRatioF()
        looks = (self.frame.map_looks, self.frame.view.look, size, ratio)
        drawn_for, pixmap = self._map
        if drawn_for != looks:
            # Memory for so large a picture is slow to come by, so the last one is painted over.
            if pixmap.size() != size * ratio:
                pixmap = QPixmap(size * ratio)
            pixmap.setDevicePixelRatio(ratio)
            with QPainter(pixmap) as painter:
                self.frame.paint_map(painter, area, scale, self._sheets)
            self._map = (looks, pixmap)
        return pixmap

    def paintEvent(self, event: QPaintEvent) -> None:
        self.update(self._lay_out() - event.region())
        placing = self.placing()
        from_own, _ = placing.inverted()
        with QPainter(self) as painter, tokens.staged(self.frame.view.look):
            painter.setTransform(placing)
            scale = _scale_for(self.window_size())
            region = from_own.map(event.region())
            self._view.paint(painter, scale, region)
            self._band.paint(painter, scale, region)


def _paint_blank(painter: QPainter, area: QRectF) -> None:
    painter.fillRect(area, tokens.colour("ground"))
