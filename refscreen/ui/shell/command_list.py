"""The list under the Ctrl+K bar: ways to go on typing, and what the search has found."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QRectF, QSize, QStringListModel, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QCompleter,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from refscreen.engine.text.completion import Suggestion
from refscreen.session.search.results import Found
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.picker import Index

Choice = Suggestion | Found


def _spoken(choice: Choice) -> str:
    if isinstance(choice, Suggestion):
        return choice.line
    return f"{choice.kind}: {choice.title}"


class CommandList(QCompleter):
    """Drops down from a box, which keeps the keyboard."""

    clicked = Signal(object)
    """Sent with the choice."""

    def __init__(self, box: QWidget) -> None:
        super().__init__(box)
        self.choices: Sequence[Choice] = ()
        self._lines = QStringListModel(self)
        self.setModel(self._lines)
        self.setWidget(box)
        self.setMaxVisibleItems(12)
        self.popup().setObjectName("completions")
        self.popup().setItemDelegate(_Delegate(self))
        self.popup().clicked.connect(self._on_click)

    def offer(self, choices: Sequence[Choice], mark_first: bool = False) -> None:
        """Shows the choices, or goes away if there are none."""
        self.choices = choices
        self._lines.setStringList([_spoken(each) for each in choices])
        if not choices:
            self.popup().hide()
            return
        box = self.widget()
        area = box.rect()
        area.setWidth(tokens.scaled(640))
        overhang = round(box.mapTo(box.window(), area.topRight()).x()) - box.window().width()
        area.moveLeft(-max(0, overhang))
        self.complete(area)
        first = self.popup().model().index(0, 0)
        self.popup().setCurrentIndex(first if mark_first else QModelIndex())

    @property
    def marked(self) -> Choice | None:
        """The choice that Enter takes."""
        at = self.popup().currentIndex().row()
        return self.choices[at] if self.popup().isVisible() and at >= 0 else None

    def _on_click(self, index: QModelIndex) -> None:
        self.clicked.emit(self.choices[index.row()])


class _Delegate(QStyledItemDelegate):
    """Draws a suggestion with its hint, or a result with its kind and its snippet."""

    def __init__(self, listing: CommandList) -> None:
        super().__init__(listing)
        self._listing = listing

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, tokens.size("row"))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        choice = self._listing.choices[index.row()]
        area = QRectF(self._listing.popup().visualRect(index))
        if option.state & QStyle.StateFlag.State_Selected:  # type: ignore[attr-defined]
            painting.box(painter, area, "accent_wash", 0)
        pad = tokens.size("pad")
        small = tokens.font("tiny")
        area.adjust(pad, 0, -pad, 0)
        if isinstance(choice, Suggestion):
            used = painting.text(painter, area, choice.line, tokens.font())
            area.adjust(used + 2 * pad, 0, 0, 0)
            painting.text(painter, area, choice.hint, small, "quiet", painting.RIGHT)
        else:
            painting.text(painter, area, choice.kind, small, "accent_text")
            area.adjust(painting.width("Countdown", small) + pad, 0, 0, 0)
            used = painting.text(painter, area, choice.title, tokens.font())
            area.adjust(used + pad, 0, 0, 0)
            painting.text(painter, area, choice.snippet, small, "quiet")
