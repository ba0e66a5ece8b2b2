"""A map that can be dragged, zoomed and clicked."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from refscreen.model import hexes
from refscreen.model.hexes import Coord
from refscreen.ui import theme
from refscreen.ui.widgets.map_painter import Camera, Scene, paint_map

SMALLEST, LARGEST = 6.0, 110.0
_PANS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ZOOMS = {Qt.Key.Key_Plus: 1.25, Qt.Key.Key_Equal: 1.25, Qt.Key.Key_Minus: 0.8}


class MapCanvas(QWidget):
    clicked = Signal(object)
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.camera = Camera(radius=theme.scaled(36))
        self._scene = Scene(lambda _: None)
        self._pressed: QPointF | None = None
        self._dragging = False
        self.setAccessibleName("Map")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(theme.scaled(320), theme.scaled(130))

    @property
    def view(self) -> QRectF:
        return QRectF(self.rect())

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        self.update()

    def centre_on(self, at: Coord) -> None:
        self.camera.x, self.camera.y = hexes.centre(at)
        self.update()

    def keep_in_view(self, at: Coord) -> None:
        margin = self.camera.radius * 1.5
        inner = self.view.adjusted(margin, margin, -margin, -margin)
        if not inner.contains(self.camera.to_screen(at, self.view)):
            self.centre_on(at)

    def fit(self, coords: Sequence[Coord]) -> None:
        self.camera.frame(coords, self.view, SMALLEST, LARGEST)
        self.update()

    def _pan(self, by: QPointF) -> None:
        self.camera.x += by.x() / self.camera.radius
        self.camera.y += by.y() / self.camera.radius
        self.update()

    def _zoom(self, factor: float, about: QPointF) -> None:
        self._pan(about - self.view.center())
        self.camera.radius = max(SMALLEST, min(LARGEST, self.camera.radius * factor))
        self._pan(self.view.center() - about)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_map(painter, self.view, self.camera, self._scene)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom(1.0015 ** event.angleDelta().y(), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _PANS:
            self._pan(QPointF(*_PANS[key]) * theme.scaled(60))
        elif key in _ZOOMS:
            self._zoom(_ZOOMS[key], self.view.center())
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            return
        moved = self._pressed - event.position()
        if self._dragging or moved.manhattanLength() >= QApplication.startDragDistance():
            self._pressed, self._dragging = event.position(), True
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self._pan(moved)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None and not self._dragging:
            self.clicked.emit(hexes.nearest(*self.camera.to_map(event.position(), self.view)))
        self._pressed = None
        self.unsetCursor()
