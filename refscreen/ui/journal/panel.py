"""The Journal's tab."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QLayout

from refscreen.actions.journal.evenings import Unmade
from refscreen.model.hexes import Coord
from refscreen.session.change import RECORDS, Aspect, Change
from refscreen.ui import keys
from refscreen.ui.desk import Desk
from refscreen.ui.journal import more
from refscreen.ui.widgets.basics import button
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.docks.panel import LazyPanel
from refscreen.ui.widgets.layouts import column

if TYPE_CHECKING:
    from refscreen.ui.journal.body import JournalBody

_WORDS = Aspect.PRIVATE_TEXT | Aspect.LOG
"""The open page shows these, but the list does not."""
_LISTED = RECORDS & ~_WORDS | Aspect.CURTAIN


class JournalPanel(LazyPanel):
    """Brings the journal forward at whichever page is asked for."""

    follows = _LISTED | _WORDS
    body: "JournalBody"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Journal")
        desk.hex_note_wanted.connect(self._write_on_hex)
        desk.first_evening_wanted.connect(partial(self.open_at, Unmade.FIRST_EVENING))

    def build(self) -> QLayout:
        from refscreen.ui.journal.body import JournalBody

        self.body = JournalBody(self.desk)
        self.tools.addWidget(self.body.back)
        shortcut = QShortcut(self)
        shortcut.setKeys(keys.sequences(keys.BACK.keys))
        shortcut.activated.connect(self._go_back)
        others = button("", None, "dots-horizontal", "flat", "More for the journal")
        drop_down(others, partial(more.entries, self.desk), self.desk.trigger)
        self.tools.addWidget(others)
        return column(self.body)

    def redraw(self) -> None:
        self.body.redraw()

    def on_change(self, change: Change) -> None:
        if change.touches(_LISTED) or self._behind or not self.in_front:
            super().on_change(change)
        elif change.touches(_WORDS):
            self.body.follow_words()

    def open_at(self, subject: int | Unmade | None = None) -> None:
        """Comes to the front, at the page or the person with that id, or at an unmade page."""
        covered = self.covered_by()
        super().open_at()
        self.catch_up()
        if subject is None:
            return
        self.body.go_to(subject)
        if covered:
            self.body.came_from(covered)

    def _write_on_hex(self, at: Coord) -> None:
        self.open_at()
        self.body.write_on_hex(at)

    def _go_back(self) -> None:
        if self.in_front:
            self.body.go_back()
