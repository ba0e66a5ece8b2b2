"""Keeps a plan at one inch a square, and still, on a TV that lies flat."""

import math

from PySide6.QtCore import QObject, QSettings, Signal

from refscreen.model.floor_plan import Point
from refscreen.player.curtain import Showing
from refscreen.ui.player.plan_ground import FlatView
from refscreen.ui.player.window import PlayerWindow, monitor_name

SMALLEST_DIAGONAL = 10
LARGEST_DIAGONAL = 120
_MILLIMETRES_AN_INCH = 25.4
_IS_ON = "players/flat"
_DIAGONALS = "players/diagonals"


class FlatTv(QObject):
    """The referee's choices for a flat TV. They are this computer's, and no part of a campaign."""

    changed = Signal()

    def __init__(self, settings: QSettings, window: PlayerWindow) -> None:
        super().__init__(window)
        self._settings = settings
        self._window = window
        self._floor: tuple[int, int] | None = None
        """The site and the level that are on show."""
        self._middles: dict[tuple[int, int], Point] = {}
        """For each floor so far, in the referee's squares, which stay put as rooms are found."""

    @property
    def is_on(self) -> bool:
        return self._settings.value(_IS_ON, "") == "yes"

    def switch(self) -> None:
        self._settings.setValue(_IS_ON, "no" if self.is_on else "yes")
        self.forget()
        self.changed.emit()

    def _diagonal_key(self) -> str:
        return f"{_DIAGONALS}/{monitor_name(self._window.screen())}"

    @property
    def diagonal(self) -> float:
        """The size in inches of the player window's monitor: as corrected, or as it reports it."""
        millimetres = self._window.screen().physicalSize()
        inches = math.hypot(millimetres.width(), millimetres.height()) / _MILLIMETRES_AN_INCH
        corrected = str(self._settings.value(self._diagonal_key(), ""))
        if corrected.isdecimal():
            inches = int(corrected)
        return min(max(inches, SMALLEST_DIAGONAL), LARGEST_DIAGONAL)

    def correct(self, inches: int) -> None:
        self._settings.setValue(self._diagonal_key(), inches)
        self.changed.emit()

    def nudge(self, across: int, down: int) -> None:
        """Moves the view by whole squares, so that the grid stays under the miniatures."""
        if self._floor in self._middles:
            middle = self._middles[self._floor]
            self._middles[self._floor] = Point(middle.x + across, middle.y + down)
            self.changed.emit()

    def recentre(self) -> None:
        """Brings the lit room to the middle."""
        if self._floor in self._middles:
            del self._middles[self._floor]
            self.changed.emit()

    def forget(self) -> None:
        """Lets go of where each floor lay."""
        self._middles.clear()

    def view(self, showing: Showing) -> FlatView | None:
        """How the plan on show lies. A floor is first seen with the lit room in the middle."""
        plan = showing.view.plan
        underlay = showing.underlay
        if plan is None or underlay is None or not self.is_on:
            return None
        if not underlay.is_to_scale:
            self._floor = None
            return None
        origin = underlay.origin
        self._floor = (underlay.site, underlay.level)
        if self._floor not in self._middles:
            lit = plan.lit.middle
            first = Point(math.floor(lit.x) + origin.x, math.floor(lit.y) + origin.y)
            self._middles[self._floor] = first
        middle = self._middles[self._floor]
        pixels = self._window.screen().size()
        inch = math.hypot(pixels.width(), pixels.height()) / self.diagonal
        return FlatView(Point(middle.x - origin.x, middle.y - origin.y), inch)
