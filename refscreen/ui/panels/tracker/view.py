"""The list of cards: what is under the pointer, what is clicked, and where a drag lands."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import (
    QEvent,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from refscreen.ui.panels.tracker import cards
from refscreen.ui.panels.tracker.card_pictures import CardPictures, Looks
from refscreen.ui.panels.tracker.cards import RowCard
from refscreen.ui.panels.tracker.hit import Hit
from refscreen.ui.panels.tracker.lines import LineKey, TrackerLine
from refscreen.ui.plan.finish import Portraits
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import is_enter, tooltip
from refscreen.ui.widgets.flow import Flow
from refscreen.ui.widgets.picker import Index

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


class RosterView(QListView):
    """Shows the tracker's lines, and reports clicks, keys and drags as signals."""

    hit = Signal(object)
    """A Hit: a click, or a key that stands for one."""
    hovered = Signal(object)
    stepped = Signal(object)
    menu_wanted = Signal(object, QPoint)
    dragging = Signal(bool)
    """A drag has begun, or ended."""
    laid_out = Signal()
    """Its size, or that of its lines, may have changed."""
    dropped = Signal(object, object, bool)
    """The dragged line, the line on which it fell, and whether on its lower half."""

    def __init__(self, tray: Flow, describe: Callable[[Hit], str], portraits: Portraits) -> None:
        super().__init__()
        self.lines: list[TrackerLine] = []
        self.selected: LineKey | None = None
        self.aiming = False
        self.tray = tray
        """The selected line's buttons, which sit in a gap left under its card."""
        tray.setParent(self.viewport())
        self._tray_height = 0
        self._tops = [0]
        """Where each line starts in the whole list, and then where the last one ends."""
        self._describe = describe
        self._cards: dict[int, RowCard] = {}
        self._pictures = CardPictures(portraits)
        self._hovered: Hit | None = None
        """Where the pointer is, or what the arrow keys point at."""
        self._pressed: _Press | None = None
        self._drop: _Drop | None = None
        self._names = QStringListModel(self)
        self.setModel(self._names)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName("Turn order")
        self.setMouseTracking(True)
        self.setAutoScroll(False)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(tokens.scaled(296))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_lines(self, lines: Sequence[TrackerLine], selected: LineKey | None) -> None:
        """Shows the lines. Only those that differ are measured and painted again."""
        self._update_line(self._hovered)
        if self._drop:
            self.viewport().update()
        self._hovered = None
        self._pressed = None
        self._drop = None
        reselected = selected != self.selected
        self.selected = selected
        scrolled = self.verticalScrollBar().value()
        tops = self._tops
        is_refilled = len(lines) != len(self.lines)
        changed = []
        if is_refilled:
            self._fill_rows(lines)
        else:
            changed = self._replace_rows(lines)
            self._measure()
        self._announce(selected)
        if is_refilled or reselected or self._tops != tops:
            self.doItemsLayout()
            self.verticalScrollBar().setSingleStep(tokens.size("row"))
            self.verticalScrollBar().setValue(scrolled)
        self._place_tray()
        for at in changed:
            self._names.setData(self._names.index(at), lines[at].spoken)
            self._update_card(at)

    def _replace_rows(self, lines: Sequence[TrackerLine]) -> list[int]:
        """Puts each line in its row. Returns the rows that now look different."""
        changed = []
        for at, line in enumerate(lines):
            old = self.lines[at]
            self.lines[at] = line
            if line is old:
                continue
            if line.key != old.key or cards.appearance(line) != cards.appearance(old):
                self._cards.pop(at, None)
                changed.append(at)
        return changed

    def _fill_rows(self, lines: Sequence[TrackerLine]) -> None:
        self._cards = {}
        self.lines = list(lines)
        self._measure()
        self._names.setStringList([line.spoken for line in lines])

    def set_aiming(self, aiming: bool) -> None:
        """Says whether a weapon is up, which shows only on the line that is pointed at."""
        self.aiming = aiming
        self._update_line(self._hovered)

    def _measure(self) -> None:
        """Finds where each line starts, with a gap for the tray under the selected one."""
        heights = [round(self.card(at).height) for at in range(len(self.lines))]
        if (at := self.place_of(self.selected)) is not None:
            self._tray_height = self.tray.heightForWidth(self._tray_width(at))
            heights[at] += self._tray_height + tokens.size("gap")
        self._tops = [0, *accumulate(heights)]

    def _update_line(self, hit: Hit | None) -> None:
        """Has the line that was hit painted again."""
        if hit and (at := self.place_of(hit.line.key)) is not None:
            self._update_card(at)

    def _update_card(self, at: int) -> None:
        """Has a line's card painted again, without the tray under it."""
        area = self.area(at)
        area.setHeight(round(self.card(at).height))
        self.viewport().update(area)

    def _announce(self, key: LineKey | None) -> None:
        """Makes this line Qt's current row, which a screen reader then speaks."""
        if (at := self.place_of(key)) is not None:
            self.setCurrentIndex(self._names.index(at))

    def point_at(self, line: TrackerLine, bar: int | None = None) -> None:
        self.reveal(line.key)
        self._announce(line.key)
        self._hover(Hit(line, bar))

    def place_of(self, key: LineKey | None) -> int | None:
        return next((at for at, line in enumerate(self.lines) if line.key == key), None)

    def reveal(self, key: LineKey | None) -> None:
        if (at := self.place_of(key)) is not None:
            self.scrollTo(self._names.index(max(0, at - 1)))
            self.scrollTo(self._names.index(at))

    def card(self, at: int) -> RowCard:
        if at not in self._cards:
            self._cards[at] = cards.lay_out(self.lines[at], self.viewport().width())
        return self._cards[at]

    def area(self, at: int) -> QRect:
        """Where a line is in the viewport."""
        top = self._tops[at] - self.verticalOffset()
        return QRect(0, top, self.viewport().width(), self.line_height(at))

    def spare_height(self) -> int:
        """The room below the last line. It is negative if the lines do not fit."""
        return self.viewport().height() - self.contentsSize().height()

    def bar_area(self, line: TrackerLine, bar: int) -> QRect:
        at = self.place_of(line.key) or 0
        return self.card(at).bars[bar].toRect().translated(self.area(at).topLeft())

    def line_height(self, at: int) -> int:
        """The height of a line's card, and of the tray if that is under it."""
        return self._tops[at + 1] - self._tops[at]

    def _tray_width(self, at: int) -> int:
        return round(self.card(at).body.width())

    def _place_tray(self) -> None:
        at = self.place_of(self.selected)
        self.tray.setVisible(at is not None)
        if at is not None:
            card = self.card(at)
            top = self.area(at).y() + round(card.height)
            self.tray.setGeometry(
                round(card.body.x()), top, self._tray_width(at), self._tray_height
            )

    def hit_at(self, point: QPointF) -> Hit | None:
        index = self.indexAt(point.toPoint())
        if not index.isValid():
            return None
        card = self.card(index.row())
        inside = point - QPointF(self.area(index.row()).topLeft())

        def found(areas: list[QRectF]) -> int | None:
            return next((at for at, area in enumerate(areas) if area.contains(inside)), None)

        return Hit(
            self.lines[index.row()],
            found(card.bars),
            found(card.chips),
            card.chevron.contains(inside) and not card.link.contains(inside),
            card.link.contains(inside),
            card.face.contains(inside),
        )

    def _paint_line(self, painter: QPainter, at: int, corner: QPoint) -> None:
        line = self.lines[at]
        over = self._hovered
        hovered = over if over and over.line.key == line.key else None
        outline = ""
        if hovered and self.aiming and not line.is_elsewhere:
            outline = "text"
        elif line.key == self.selected:
            outline = "quiet" if self.hasFocus() else "edge"
        bar = (hovered.pip if self.aiming else hovered.bar) if hovered else None
        width = self.viewport().width()
        looks = Looks(cards.appearance(line), width, self.devicePixelRatioF(), outline, bar)
        painter.drawPixmap(corner, self._pictures.of(line, self.card(at), looks))

    # Qt's events

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paints the lines itself, which is quicker than Qt's call of a delegate for each."""
        damaged = event.rect()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(damaged, tokens.colour("panel"))
            first = bisect_right(self._tops, self.verticalOffset() + damaged.top()) - 1
            for at in range(max(0, first), len(self.lines)):
                area = self.area(at)
                if area.top() > damaged.bottom():
                    break
                if event.region().intersects(area):
                    self._paint_line(painter, at, area.topLeft())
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._cards = {}
            self._measure()
            self.scheduleDelayedItemsLayout()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._place_tray()
        self.laid_out.emit()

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
        index = self.indexAt(QPoint(1, max(0, round(point.y()))))
        own_last = max(at for at, line in enumerate(self.lines) if line.group == dragged.group)
        at = index.row() if index.isValid() else own_last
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


class _Delegate(QStyledItemDelegate):
    """Gives each line the height of its card."""

    def __init__(self, view: RosterView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._view.line_height(index.row()))
