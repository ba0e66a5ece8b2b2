"""Builds the search's index while the window is idle, so that the first search is quick too."""

from collections.abc import Iterator
from functools import cached_property

from PySide6.QtCore import QObject, QTimer

from refscreen.base.errors import Refused
from refscreen.ui.desk import Desk

_AFTER_START_MS = 1500
_AFTER_A_CHANGE_MS = 500
_BETWEEN_SLICES_MS = 10


class Indexer(QObject):
    """Does the work in slices of a few milliseconds. A search that comes sooner does the rest."""

    def __init__(self, desk: Desk, owner: QObject) -> None:
        super().__init__(owner)
        self._desk = desk
        self.timer = QTimer(self)
        self.timer.timeout.connect(self._do_a_slice)
        self.timer.start(_AFTER_START_MS)
        desk.closing.connect(self.timer.stop)
        desk.changed.connect(self._give_way)

    @cached_property
    def _slices(self) -> Iterator[None]:
        return self._desk.prepare_search()

    def _give_way(self) -> None:
        """Waits for a lull, so that no slice comes between a click and its drawing."""
        if self.timer.isActive():
            self.timer.start(_AFTER_A_CHANGE_MS)

    def _do_a_slice(self) -> None:
        self.timer.setInterval(_BETWEEN_SLICES_MS)
        try:
            next(self._slices)
        except StopIteration:
            self.timer.stop()
            self._desk.indexed.emit()
        except Refused:
            # If the file cannot be read just now, the first search says so.
            self.timer.stop()
