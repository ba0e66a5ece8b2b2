"""The pointer and the keys on the list of cards: what is clicked, and where a drag lands."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QEvent,
    QPoint,
    QPointF,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QToolTip,
)

from refscreen.ui.panels.tracker.card_list import CardList
from refscreen.ui.panels.tracker.hit import Hit
from refscreen.ui.panels.tracker.lines import LineKey, TrackerLine
from refscreen.ui.plan.finish import Portraits
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import is_enter, tooltip
from refscreen.ui.widgets.flow import Flow

_ROWS = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}
_BARS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class _Press(NamedTuple):
    """Where the button went down."""

    point: QPointF
    hit: Hit


class _Drop(NamedTuple):
    """Where a dragged row would land."""

    line: TrackerLine
    is_below: bool


class RosterView(CardList):
    """A list of cards that reports clicks, keys and drags as signals."""

    hit = Signal(object)
    """A Hit: a click, or a key that stands for one."""
    hovered = Signal(object)
    stepped = Signal(object)
    menu_wanted = Signal(object, QPoint)
    dragging = Signal(bool)
    """A drag has begun, or ended."""
    dropped = Signal(object, object, bool)
    """The dragged line, the line on which it fell, and whether on its lower half."""

    def __init__(self, tray: Flow, describe: Callable[[Hit], str], portraits: Portraits) -> None:
        super().__init__(tray, portraits)
        self._describe = describe
        self._pressed: _Press | None = None
        self._drop: _Drop | None = None
        self.setMouseTracking(True)

    def show_lines(self, lines: Sequence[TrackerLine], selected: LineKey | None) -> None:
        """Shows the lines, and forgets any press or drag."""
        if self._drop:
            self.viewport().update()
        self._pressed = None
        self._drop = None
        super().show_lines(lines, selected)

    def point_at(self, line: TrackerLine, bar: int | None = None) -> None:
        self.reveal(line.key)
        self._announce(line.key)
        self._hover(Hit(line, bar))

    # Qt's events

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._drop:
            self._paint_drop(self._drop)

    def _paint_drop(self, drop: _Drop) -> None:
        """Lights an empty heading, or else draws a line between two rows."""
        at = self.place_of(drop.line.key)
        if at is None:
            return
        area = self.area(at)
        with QPainter(self.viewport()) as painter:
            if drop.line.is_vacant:
                zone = self.card(at).body.translated(QPointF(area.topLeft()))
                painting.box(painter, zone, "accent_wash", tokens.size("radius"), "accent")
                title = drop.line.title.upper()
                font = tokens.font("tiny")
                painting.text(painter, zone, title, font, "accent_text", painting.CENTRE)
            else:
                y = area.bottom() - 2 if drop.is_below else area.top() - 3
                painter.fillRect(0, max(0, y), area.width(), 3, tokens.colour("accent"))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            hit = self.hit_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip(self._describe(hit)) if hit else "", self)
            return True
        if event.type() == QEvent.Type.Leave:
            self._hover(None)
        return super().viewportEvent(event)

    def _hover(self, hit: Hit | None) -> None:
        was = self._hovered
        self._hovered = hit if hit and hit.line.members else None
        if self._hovered != was or hit is None:
            self.hovered.emit(self._hovered)
        shape = Qt.CursorShape.ArrowCursor
        if hit and (hit.link or hit.chevron):
            shape = Qt.CursorShape.PointingHandCursor
        elif self._hovered and self.aiming:
            is_away = self._hovered.line.is_elsewhere
            shape = Qt.CursorShape.ForbiddenCursor if is_away else Qt.CursorShape.CrossCursor
        elif self._hovered and (self._hovered.face or self._hovered.bar is not None):
            shape = Qt.CursorShape.PointingHandCursor
        if shape != self.viewport().cursor().shape():
            self.viewport().setCursor(shape)
        self._update_line(was)
        self._update_line(self._hovered)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hit = self.hit_at(event.position())
        if hit is None:
            return
        if event.button() == Qt.MouseButton.RightButton:
            if hit.line.members:
                self.menu_wanted.emit(hit, event.globalPosition().toPoint())
        elif hit.line.members or hit.link or hit.chevron:
            self._pressed = _Press(event.position(), hit)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Counts as a press, except on a link: the first click may have moved another there."""
        hit = self.hit_at(event.position())
        if not (hit and hit.link):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        pressed = self._pressed
        if pressed is None or self.aiming or not pressed.hit.line.members:
            self._hover(self.hit_at(point))
        elif self._drop:
            self._drag_to(point, pressed.hit.line)
        elif (point - pressed.point).manhattanLength() >= QApplication.startDragDistance():
            self._begin_drag(pressed.hit.line)
            self._pressed = pressed
            self._drag_to(point, pressed.hit.line)

    def _begin_drag(self, line: TrackerLine) -> None:
        """Has the empty headings shown, and scrolls so that they do not push the row away."""
        top = self.area(self.place_of(line.key) or 0).top()
        self.dragging.emit(True)
        pushed = self.area(self.place_of(line.key) or 0).top() - top
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + pushed)

    def _drag_to(self, point: QPointF, dragged: TrackerLine) -> None:
        """Marks where the row would land. Below all the lines, that is the end of its own group."""
        margin = tokens.size("row")
        scroller = self.verticalScrollBar()
        if point.y() < margin:
            scroller.setValue(scroller.value() - tokens.size("pad"))
        elif point.y() > self.viewport().height() - margin:
            scroller.setValue(scroller.value() + tokens.size("pad"))
        at = self.line_at(max(0, point.y()))
        if at is None:
            at = max(at for at, line in enumerate(self.lines) if line.group == dragged.group)
        line = self.lines[at]
        self._drop = _Drop(line, not line.members or point.y() > self.area(at).center().y())
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = self._pressed
        drop = self._drop
        self._pressed = None
        self._drop = None
        if pressed and drop:
            self.viewport().update()
            self.dragging.emit(False)
            self.dropped.emit(pressed.hit.line, drop.line, drop.is_below)
        elif pressed:
            self.hit.emit(pressed.hit)
        # A menu that the click has opened takes the pointer, and no word comes when that leaves.
        self._hover(None if QApplication.activePopupWidget() else self.hit_at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Moves the aim while a weapon is up, and otherwise the selection."""
        over = self._hovered
        key = event.key()
        at = self.place_of(over.line.key if over and self.aiming else self.selected)
        if at is None:
            event.ignore()
            return
        line = self.lines[at]
        bars = len(self.card(at).bars)
        bar = over.bar if over and over.line.key == line.key else None
        bar = line.first_bar if bar is None else bar
        if key in _ROWS:
            _, *beyond = self.lines[at :: _ROWS[key]]
            rows = (each for each in beyond if each.members)
            ahead = next((each for each in rows if not (self.aiming and each.is_elsewhere)), None)
            if ahead and self.aiming:
                self.point_at(ahead)
            elif ahead:
                self.stepped.emit(ahead)
        elif key in _BARS and bars:
            self.point_at(line, ((bar or 0) + _BARS[key]) % bars)
        elif key == Qt.Key.Key_Space and line.kind == "horde":
            self.hit.emit(Hit(line, chevron=True))
        elif is_enter(event) and (over or not self.aiming):
            self.hit.emit(Hit(line, bar))
        else:
            event.ignore()
