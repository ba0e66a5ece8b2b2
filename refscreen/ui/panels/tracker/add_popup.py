"""The list that drops from the tracker's Add button."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from refscreen.actions.roster import MOST_AT_ONCE
from refscreen.ui.desk import Desk
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import LineBox, label, spinner
from refscreen.ui.widgets.layouts import column, row
from refscreen.ui.widgets.picker import Pick, Picker, search


class AddPopup(QFrame):
    """A searchable list of what can be added, with how many and whether they are hidden."""

    def __init__(self, desk: Desk, parent: QWidget, at: QPoint, width: int) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "float")
        self._desk = desk
        self._all = desk.game.presenter.additions()
        self._shown: Sequence[int] = ()
        """The places in `_all` of those that the search lets through."""
        self.query = LineBox("Find", "Find", "magnify")
        self.count = spinner("How many", 1, MOST_AT_ONCE)
        self.list = Picker("Creatures")
        self.query.textChanged.connect(self._filter)
        self.query.returnPressed.connect(self._add_marked)
        self.count.lineEdit().returnPressed.connect(self._add_marked)
        self.hidden = QCheckBox("Hidden from the players")
        self.list.picked.connect(self._add)
        self.setLayout(
            column(
                row(self.query, label("How many", "quiet"), self.count),
                self.hidden,
                self.list,
                margin="pad",
            )
        )
        self.query.installEventFilter(self)
        self._filter("")
        rows = min(len(self._all), 14)
        self.resize(width, tokens.size("row") * rows + tokens.scaled(86))
        self.move(at - QPoint(0, self.height() + tokens.size("tight")))
        self.show()
        self.query.setFocus()

    def _filter(self, query: str) -> None:
        self._shown = search(query, [each.label for each in self._all])
        self._mark(0 if query else -1)

    def _mark(self, at: int) -> None:
        """Marks the entry that Enter adds."""
        self._at = at
        shown = [self._all[place] for place in self._shown]
        self.list.fill(
            [
                Pick(each.label, each.detail, each.icon, each.tip, chosen=place == at)
                for place, each in enumerate(shown)
            ]
        )
        self.list.scrollToItem(self.list.item(max(0, at)))

    def _add_marked(self) -> None:
        if self._shown and self._at >= 0:
            self._add(self._at)

    def _add(self, at: int) -> None:
        additions = self._desk.game.presenter.additions(self.count.value(), self.hidden.isChecked())
        self.close()
        self._desk.trigger(additions[self._shown[at]])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Up and Down in the search field move through the list."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        step = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key(), 0)
        if step and self._shown:
            self._mark((self._at + step) % len(self._shown))
        return bool(step)
