"""The Journal: the list of pages beside the page that is open."""

from PySide6.QtWidgets import QLayout

from refscreen.ui.desk import Desk
from refscreen.ui.widgets.layouts import column, notice
from refscreen.ui.widgets.panel import LazyPanel


class JournalPanel(LazyPanel):
    """Where the referee reads and writes the campaign's pages."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Journal")

    def build(self) -> QLayout:
        return column(notice("People, factions, places and notes."))

    def redraw(self) -> None:
        """Has nothing to draw."""
