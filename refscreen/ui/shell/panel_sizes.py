"""Brings the docked panels back to just the sizes that they had.

Qt restores a layout before the window is maximised, and before the panels know how little room
they need. So it stretches them, and they would drift a little at each start.
"""

from collections.abc import Sequence

from PySide6.QtCore import QSettings, QSize, Qt
from PySide6.QtWidgets import QMainWindow

from refscreen.ui.widgets.docks.panel import Panel

_WHOLE = "whole"


class PanelSizes:
    """The sizes at which one game's panels were left."""

    def __init__(
        self, docks: QMainWindow, panels: Sequence[Panel], settings: QSettings, key: str
    ) -> None:
        self._docks = docks
        self._panels = panels
        self._settings = settings
        self._key = key
        kept = settings.value(key)
        self._wanted: dict[str, QSize] = kept if isinstance(kept, dict) else {}

    def _docked(self) -> list[Panel]:
        return [each for each in self._panels if each.in_front and not each.isFloating()]

    def _present(self) -> dict[str, QSize]:
        sizes: dict[str, QSize] = {each.id: each.size() for each in self._docked()}
        return sizes | {_WHOLE: self._docks.size()}

    def keep(self) -> None:
        self._settings.setValue(self._key, self._present())

    def forget(self) -> None:
        self._wanted = {}

    def put_back(self) -> None:
        """Sizes the panels, the first time that they have the same room between them as then."""
        if self._wanted.get(_WHOLE) != self._docks.size():
            return
        wanted = self._wanted
        self.forget()
        present = self._present()
        if present == wanted or present.keys() != wanted.keys():
            return
        panels = self._docked()
        widths = [wanted[each.id].width() for each in panels]
        heights = [wanted[each.id].height() for each in panels]
        self._docks.resizeDocks(panels, widths, Qt.Orientation.Horizontal)
        self._docks.layout().activate()
        self._docks.resizeDocks(panels, heights, Qt.Orientation.Vertical)
        self._docks.layout().activate()
