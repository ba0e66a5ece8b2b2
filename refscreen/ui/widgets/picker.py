"""A list of things to click once: headings that fold, and entries with a detail on the right."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)
from rapidfuzz import fuzz, process, utils

from refscreen.ui import icons, theme
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import tooltip

Index = QModelIndex | QPersistentModelIndex
_GOOD_MATCH = 75


@dataclass(frozen=True)
class Pick:
    text: str
    detail: str = ""
    icon: str = ""
    tip: str = ""
    heading: bool = False
    indented: bool = False


def search(query: str, names: Sequence[str]) -> list[int]:
    """The places of the names that hold every word of the query; failing those, of near misses."""
    words = query.casefold().split()
    if exact := [
        at for at, name in enumerate(names) if all(word in name.casefold() for word in words)
    ]:
        return exact
    near = process.extract(
        query,
        names,
        scorer=fuzz.partial_ratio,
        processor=utils.default_process,
        limit=20,
        score_cutoff=_GOOD_MATCH,
    )
    return [at for _, _, at in near]


class Picker(QListWidget):
    picked = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.picks: list[Pick] = []
        self.setAccessibleName(name)
        self.setItemDelegate(_Delegate(self))
        self.setMouseTracking(True)
        self.setUniformItemSizes(True)
        self.setMinimumHeight(theme.size("row"))
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._on_click)

    def fill(self, picks: Sequence[Pick]) -> None:
        if list(picks) == self.picks:
            return
        scrolled, current = self.verticalScrollBar().value(), self.currentRow()
        self.clear()
        self.picks = list(picks)
        for pick in picks:
            item = QListWidgetItem(pick.text)
            item.setToolTip(tooltip(pick.tip))
            self.addItem(item)
        self.setCurrentRow(current if self.hasFocus() else -1)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def _on_click(self, index: QModelIndex) -> None:
        self.picked.emit(index.row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentRow() >= 0:
            self.picked.emit(self.currentRow())
        else:
            super().keyPressEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, picker: Picker) -> None:
        super().__init__(picker)
        self._picker = picker

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, theme.size("row"))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        pick, area = self._picker.picks[index.row()], QRectF(self._picker.visualRect(index))
        state = option.state  # type: ignore[attr-defined]
        if state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            painting.box(painter, area, "accent_wash", theme.size("corner"))
        gap, size = theme.size("gap"), theme.size("icon")
        area.adjust(theme.size("tight"), 0, -gap, 0)
        if pick.icon:
            icons.draw(
                painter,
                QRectF(area.x(), area.center().y() - size / 2, size, size),
                pick.icon,
                "quiet",
            )
        if pick.icon or pick.indented:
            area.adjust(size + gap, 0, 0, 0)
        used = painting.text(painter, area, pick.text, theme.font(bold=pick.heading))
        area.adjust(used + gap, 0, 0, 0)
        painting.text(painter, area, pick.detail, theme.font("small"), "quiet", painting.RIGHT)
