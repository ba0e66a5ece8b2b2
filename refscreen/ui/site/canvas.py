"""A plan that pans and zooms. What the left button does is up to its tool."""

import math

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QFocusEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication

from refscreen.model.floor_plan import Point
from refscreen.sites.sketch import Sketch
from refscreen.ui.desk import Desk
from refscreen.ui.plan.camera import Camera, extent
from refscreen.ui.plan.finish import Finish, portraits_from
from refscreen.ui.plan.sheet import Sheet
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import gestures
from refscreen.ui.widgets.basics import button
from refscreen.ui.widgets.canvas import Canvas

_MOST_SHARP_ROOMS = 30
"""A floor with more is stretched while it is zoomed, and sharpened over the next few frames."""
_SHARPENING_SECONDS = 0.005
"""How long each of those frames may spend."""
_PAUSE_MS = 32
"""How long a zoom rests before they begin."""


class Tool:
    """What the pointer and the keys do on the plan. Points are in the canvas's pixels."""

    cursor = Qt.CursorShape.ArrowCursor

    def grabs(self, point: QPointF) -> bool:
        """Whether a press there is the tool's to drag. If not, a drag pans the plan."""
        return False

    def hover(self, point: QPointF | None) -> None: ...
    def press(self, point: QPointF) -> None: ...
    def drag(self, point: QPointF) -> None: ...
    def release(self, point: QPointF) -> None: ...
    def click(self, point: QPointF) -> None:
        """Called for a click that it did not grab."""

    def click_again(self, point: QPointF) -> None:
        """Called in place of `click` for the later clicks of a double or a triple one."""
        self.click(point)

    def menu(self, point: QPointF, corner: QPoint) -> None:
        """Called for a right click. `corner` is the same place on the screen."""

    def key(self, event: QKeyEvent) -> bool:
        """Returns whether it has a use for the key."""
        return False

    def paint(self, painter: QPainter) -> None: ...
    def put_down(self) -> None: ...


def is_a_drag(start: QPointF, end: QPointF) -> bool:
    return (end - start).manhattanLength() >= QApplication.startDragDistance()


class PlanCanvas(Canvas):
    """Paints a `Sketch` through a camera, and hands the mouse to the tool in use."""

    def __init__(self, desk: Desk) -> None:
        super().__init__("Plan", least_width=200, least_height=90)
        self._desk = desk
        self.sketch = Sketch()
        self.camera = Camera(0, 0, tokens.scaled(16))
        self.tool = Tool()
        self.is_fitted = True
        """Whether it keeps the whole floor in view, as it does until it is panned or zoomed."""
        self.is_sharp = True
        """Whether it is painted in full detail, as it is but for a moment after a zoom."""
        self._sheet = Sheet()
        self._painted_scale = self.camera.scale
        self._sharpening = QTimer(self)
        self._sharpening.setSingleShot(True)
        self._sharpening.timeout.connect(self.update)
        self._portraits = portraits_from(desk.picture)
        self._picture = ""
        self._finish = Finish(portraits=self._portraits)
        self._held: QPointF | None = None
        """Where the button went down, or where a pan has got to."""
        self._last_press: tuple[QPointF, int] | None = None
        self._is_repeat = False
        self._is_panning = False
        self._is_grabbed = False
        self._is_ringed = False
        self._whole = button("", self.fit, "fit-to-screen-outline", tip="Show the whole floor")
        self._whole.setParent(self)
        self._whole.hide()

    def to_plan(self, point: QPointF) -> Point:
        return self.camera.to_plan(point, self.view)

    def to_screen(self, point: Point) -> QPointF:
        return self.camera.to_screen(point, self.view)

    def show_sketch(self, sketch: Sketch, picture: str) -> None:
        """Shows a floor, over the stored picture with that hash. The same one costs no repaint."""
        if picture != self._picture:
            self._picture = picture
            image = QImage.fromData(self._desk.picture(picture)) if picture else None
            self._finish = Finish(picture=image, portraits=self._portraits)
            self.is_sharp = True
            self.update()
        if sketch != self.sketch:
            self.sketch = sketch
            self.is_sharp = True
            self.update()

    def use(self, tool: Tool) -> None:
        self.tool.put_down()
        self.tool = tool
        self._held = None
        self.setCursor(tool.cursor)
        self.update()

    # The camera

    def fit(self) -> None:
        """Shows the whole floor."""
        before = self.camera.transform(self.view)
        self.camera.fit(extent(self.sketch), self.view, tokens.scaled(40))
        self._set_fitted(True)
        if self.camera.transform(self.view) != before:
            self.update()

    def pan(self, pixels: QPointF) -> None:
        """Moves the plan by so much."""
        self.camera.pan(pixels)
        self._set_fitted(False)
        self.update()

    def zoom(self, factor: float, about: QPointF) -> None:
        self.camera.zoom(factor, about, self.view)
        self.is_sharp = len(self.sketch.rooms) <= _MOST_SHARP_ROOMS
        self._set_fitted(False)
        self.update()

    def keep_in_view(self, point: Point) -> None:
        """Brings a place to the middle, if it is out of sight or nearly so."""
        margin = tokens.size("row")
        shown = self.to_screen(point)
        is_seen = self.view.adjusted(margin, margin, -margin, -margin).contains(shown)
        if not (self.is_fitted or is_seen):
            self.pan(self.view.center() - shown)

    def _set_fitted(self, is_fitted: bool) -> None:
        self.is_fitted = is_fitted
        self._whole.setVisible(not is_fitted)

    # Qt's events

    def paintEvent(self, event: QPaintEvent) -> None:
        is_zooming = self.camera.scale != self._painted_scale
        self._painted_scale = self.camera.scale
        seconds = math.inf
        if not self.is_sharp:
            seconds = 0 if is_zooming else _SHARPENING_SECONDS
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), tokens.colour("plan_ground"))
            self.is_sharp = self._sheet.paint(
                painter, self.sketch, self.camera, self.view, self._finish, seconds
            )
            if self._is_ringed and self.hasFocus():
                painter.setPen(QPen(tokens.colour("accent"), 4))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.view)
            self.tool.paint(painter)
        if not self.is_sharp:
            self._sharpening.start(_PAUSE_MS if is_zooming else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap = tokens.size("gap")
        self._whole.adjustSize()
        self._whole.move(self.width() - self._whole.width() - gap, gap)
        if self.is_fitted:
            self.fit()
        self.resized.emit()

    def event(self, event: QEvent) -> bool:
        if pinch := gestures.pinch(event):
            self.zoom(*pinch)
            return True
        if event.type() == QEvent.Type.Leave:
            self.tool.hover(None)
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if gestures.pans(event):
            self.pan(QPointF(event.pixelDelta()))
        else:
            self.zoom(gestures.wheel_zoom(event), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.tool.key(event):
            return
        if event.key() in gestures.ZOOM_KEYS:
            self.zoom(gestures.ZOOM_KEYS[Qt.Key(event.key())], self.view.center())
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        self._is_repeat = self._repeats(event)
        self._last_press = (point, event.timestamp())
        self._held = point
        self._is_panning = False
        self._is_grabbed = event.button() == Qt.MouseButton.LeftButton and self.tool.grabs(point)
        if self._is_grabbed:
            self.tool.press(point)

    def _repeats(self, press: QMouseEvent) -> bool:
        """Whether a press is hard on the heels of another. Qt calls a third one a first."""
        if press.type() == QEvent.Type.MouseButtonDblClick:
            return True
        if self._last_press is None:
            return False
        point, when = self._last_press
        is_soon = press.timestamp() - when < QApplication.doubleClickInterval()
        return is_soon and not is_a_drag(point, press.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._held is None:
            self.tool.hover(point)
        elif self._is_grabbed:
            self.tool.drag(point)
        elif self._is_panning or is_a_drag(self._held, point):
            self.tool.hover(None)
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.pan(point - self._held)
            self._held = point
            self._is_panning = True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        was_held = self._held is not None
        self._held = None
        self.setCursor(self.tool.cursor)
        if not was_held or self._is_panning:
            return
        if self._is_grabbed:
            self.tool.release(point)
        elif event.button() == Qt.MouseButton.RightButton:
            self.tool.menu(point, event.globalPosition().toPoint())
        elif event.button() == Qt.MouseButton.LeftButton and self._is_repeat:
            self.tool.click_again(point)
        elif event.button() == Qt.MouseButton.LeftButton:
            self.tool.click(point)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._is_ringed = event.reason() != Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)
