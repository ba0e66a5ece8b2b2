"""The frame of every dialog: a title, the contents, what went wrong, and the buttons."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from refscreen.ui.desk import Desk
from refscreen.ui.failures import failure
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, label
from refscreen.ui.widgets.drafting import DraftBar, DraftSource
from refscreen.ui.widgets.edit_watcher import EditWatcher
from refscreen.ui.widgets.layouts import STRETCH, Content, column, row

T = TypeVar("T")


class Dialog(QDialog):
    """The base of the dialogs. A subclass makes its boxes, and hands them to `lay_out`."""

    def __init__(self, parent: QWidget, title: str, note: str = "") -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self._note = Elided(note, "quiet")
        self.problem = label(role="bad", wrap=True)
        self._watcher: EditWatcher | None = None
        self.extras = row()
        """For more buttons, at the left of the foot."""

    def lay_out(
        self,
        *contents: Content,
        verb: str = "Close",
        work: Callable[[], object] | None = None,
        width: int = 0,
    ) -> None:
        """Puts the contents between the title and the buttons.

        With `work`, the dialog closes only once that has been done, or on Cancel.
        """
        self.confirm = button(verb, partial(self._finish, work), role="main")
        self.confirm.setDefault(True)
        cancel = [button("Cancel", self.reject)] if work else []
        heading = row(label(self.windowTitle(), "title"), self._note, gap="pad")
        heading.setStretch(1, 1)
        self._body = column(*contents)
        page = column(heading, self._body, self.problem, margin="wide", gap="pad")
        page.addLayout(row(self.extras, STRETCH, *cancel, self.confirm))
        page.setStretch(1, 1)
        self.setLayout(page)
        self.problem.hide()
        self.setMinimumWidth(tokens.scaled(width))

    def showEvent(self, event: QShowEvent) -> None:
        """Opens no larger than the referee's window, so that its buttons are on the monitor."""
        if not event.spontaneous():
            outermost: QWidget = self
            while holder := outermost.parentWidget():
                outermost = holder
            self.resize(self.size().boundedTo(outermost.size()))
            self._make_room()
        super().showEvent(event)

    def keep_draft(self, desk: Desk, subject: str, contents: DraftSource[T]) -> DraftBar[T]:
        """Keeps what is typed from now on, and brings back any earlier draft on the subject."""
        bar = DraftBar(self, desk, subject, contents)
        self._body.insertWidget(0, bar)
        return bar

    def attempt(self, work: Callable[[], object]) -> bool:
        """Does it, or shows why not until something in the dialog is edited."""
        problem = failure(work)
        self.show_problem(problem)
        if problem:
            self._watcher = EditWatcher(self)
            self._watcher.edited.connect(self._clear_problem)
        return not problem

    def _clear_problem(self) -> None:
        self.show_problem(None)

    def show_problem(self, problem: str | None) -> None:
        if self._watcher:
            self._watcher.blockSignals(True)
            self._watcher.deleteLater()
            self._watcher = None
        self.problem.setText(problem or "")
        self.problem.setVisible(bool(problem))
        if problem:
            self._make_room()

    def _make_room(self) -> None:
        """Makes the dialog tall enough for its contents.

        Qt does not make a window taller for wrapped text, but squeezes its boxes.
        """
        if layout := self.layout():
            needed = layout.minimumHeightForWidth(self.width())
            self.resize(self.width(), max(self.height(), needed))

    def _finish(self, work: Callable[[], object] | None) -> None:
        if work is None or self.attempt(work):
            self.accept()
