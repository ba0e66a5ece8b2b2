"""Measures and paints the list of cards, and tells what is at a point of it."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import (
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import (
    QListView,
)

from refscreen.ui.panels.tracker import cards
from refscreen.ui.panels.tracker.card_pictures import CardPictures, Looks
from refscreen.ui.panels.tracker.cards import RowCard
from refscreen.ui.panels.tracker.hit import Hit
from refscreen.ui.panels.tracker.lines import LineKey, TrackerLine
from refscreen.ui.plan.finish import Portraits
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.flow import Flow


class CardList(QListView):
    """Shows the tracker's lines as cards, with the tray under the selected one."""

    laid_out = Signal()
    """Its size, or that of its lines, may have changed."""

    def __init__(self, tray: Flow, portraits: Portraits) -> None:
        super().__init__()
        self.lines: list[TrackerLine] = []
        self.selected: LineKey | None = None
        self.aiming = False
        self.tray = tray
        """The selected line's buttons, which sit in a gap left under its card."""
        tray.setParent(self.viewport())
        self._tray_height = 0
        self._heights: list[int] = []
        self._tops = [0]
        """Where each line starts in the whole list, and then where the last one ends."""
        self._cards: list[RowCard] = []
        self._pictures = CardPictures(portraits)
        self._hovered: Hit | None = None
        """Where the pointer is, or what the arrow keys point at."""
        self._rows = QStandardItemModel(self)
        """What Qt knows of each line: its height, and its words for a screen reader."""
        self.setModel(self._rows)
        self.setAccessibleName("Turn order")
        self.setAutoScroll(False)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(tokens.scaled(296))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_lines(self, lines: Sequence[TrackerLine], selected: LineKey | None) -> None:
        """Shows the lines. Only those that differ are measured and painted again."""
        self._update_line(self._hovered)
        self._hovered = None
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
            self._rows.item(at).setText(lines[at].spoken)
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
                self._cards[at] = cards.lay_out(line, self.viewport().width())
                changed.append(at)
        return changed

    def _fill_rows(self, lines: Sequence[TrackerLine]) -> None:
        self.lines = list(lines)
        self._lay_out_cards()
        self._heights = [0] * len(lines)
        self._tops = [0] * (len(lines) + 1)
        self._rows.clear()
        self._rows.appendColumn([QStandardItem(line.spoken) for line in lines])

    def _lay_out_cards(self) -> None:
        width = self.viewport().width()
        self._cards = [cards.lay_out(line, width) for line in self.lines]

    def set_aiming(self, aiming: bool) -> None:
        """Says whether a weapon is up, which shows only on the line that is pointed at."""
        self.aiming = aiming
        self._update_line(self._hovered)

    def _measure(self) -> None:
        """Finds where each line starts, with a gap for the tray under the selected one."""
        heights = [round(card.height) for card in self._cards]
        if (at := self.place_of(self.selected)) is not None:
            self._tray_height = self.tray.heightForWidth(self._tray_width(at))
            heights[at] += self._tray_height + tokens.size("gap")
        for at, height in enumerate(heights):
            if height != self._heights[at]:
                self._rows.item(at).setSizeHint(QSize(0, height))
        self._heights = heights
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
            self.setCurrentIndex(self._rows.index(at, 0))

    def place_of(self, key: LineKey | None) -> int | None:
        return next((at for at, line in enumerate(self.lines) if line.key == key), None)

    def reveal(self, key: LineKey | None) -> None:
        """Scrolls no further than it takes to show a line and, if it fits, the one above."""
        at = self.place_of(key)
        if at is None:
            return
        self.executeDelayedItemsLayout()
        top = min(self.verticalOffset(), self._tops[max(0, at - 1)])
        top = max(top, self._tops[at + 1] - self.viewport().height())
        self.verticalScrollBar().setValue(min(top, self._tops[at]))

    def card(self, at: int) -> RowCard:
        return self._cards[at]

    def area(self, at: int) -> QRect:
        """Where a line is in the viewport."""
        top = self._tops[at] - self.verticalOffset()
        return QRect(0, top, self.viewport().width(), self._heights[at])

    def spare_height(self) -> int:
        """The room below the last line. It is negative if the lines do not fit."""
        return self.viewport().height() - self.contentsSize().height()

    def bar_area(self, line: TrackerLine, bar: int) -> QRect:
        at = self.place_of(line.key) or 0
        return self.card(at).bars[bar].toRect().translated(self.area(at).topLeft())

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

    def line_at(self, y: float) -> int | None:
        """The place of the line at that height in the viewport, if there is one."""
        at = bisect_right(self._tops, self.verticalOffset() + y) - 1
        return at if 0 <= at < len(self.lines) else None

    def hit_at(self, point: QPointF) -> Hit | None:
        at = self.line_at(point.y())
        if at is None or not 0 <= point.x() < self.viewport().width():
            return None
        card = self.card(at)
        inside = point - QPointF(self.area(at).topLeft())

        def found(areas: list[QRectF]) -> int | None:
            return next((at for at, area in enumerate(areas) if area.contains(inside)), None)

        return Hit(
            self.lines[at],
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
        region = event.region()
        damaged = event.rect()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(damaged, tokens.colour("panel"))
            first = self.line_at(damaged.top())
            last = self.line_at(damaged.bottom())
            if first is None:
                return
            for at in range(first, len(self.lines) if last is None else last + 1):
                area = self.area(at)
                if region.intersects(area):
                    self._paint_line(painter, at, area.topLeft())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._lay_out_cards()
            self._measure()
            self.scheduleDelayedItemsLayout()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._place_tray()
        self.laid_out.emit()
