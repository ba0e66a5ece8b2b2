"""The first evening, as it is read before it has a page."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from refscreen.actions.journal.evenings import Unmade
from refscreen.ui.desk import Desk
from refscreen.ui.journal.parts.evening import EveningPart
from refscreen.ui.widgets.basics import Elided, button
from refscreen.ui.widgets.layouts import STRETCH, column, row, weighted


class FirstEveningView(QFrame):
    """Shows the drafted recap. Reading it is no step: only writing or showing makes the page."""

    summary_wanted = Signal()
    """Asks for the private text of the page that has just been made to be opened for writing."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.part = EveningPart(desk)
        self.title = Elided(role="clock")
        self.title.setText(Unmade.FIRST_EVENING.value)
        heading = weighted(row(self.title, self.part.beside_title, gap="gap"), 1)
        names = column(heading, self.part.under_title, gap="")
        summary = button("Write your summary", self._write_summary, "pencil")
        self.setLayout(column(names, self.part, row(summary, STRETCH), gap="pad"))

    def redraw(self) -> None:
        self.part.show_evening(1, is_edited=False)

    def _write_summary(self) -> None:
        if self.part.page_to_change():
            self.summary_wanted.emit()
