"""The Ranges tab. It is there for as long as the group in focus fights outdoors."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout, QWidget

from refscreen.session.change import WORLD, Aspect, Change, Move
from refscreen.ui.desk import Desk
from refscreen.ui.panels.screen.screen_controls import sceneries
from refscreen.ui.widgets.basics import button
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.docks.panel import LazyPanel, Panel
from refscreen.ui.widgets.layouts import column

if TYPE_CHECKING:
    from refscreen.ui.fight.canvas import RangesCanvas


class RangesPanel(LazyPanel):
    """Decides when the tab is there. It comes forward for a fight, and gives way to the map."""

    follows = WORLD | Aspect.SCREEN
    canvas: "RangesCanvas"

    def __init__(self, desk: Desk, map_panel: Panel | None) -> None:
        super().__init__(desk, "Ranges")
        self._map = map_panel
        self.is_in_use = self._is_wanted()

    def _is_wanted(self) -> bool:
        campaign = self.desk.campaign
        return campaign.fighting and campaign.party.room is None

    def build(self) -> QLayout:
        # Imported here, since the start has no need of the painter.
        from refscreen.ui.fight.canvas import RangesCanvas

        self.canvas = RangesCanvas(self.desk)
        picture = button("Picture", tip="The picture behind fights in this hex")
        drop_down(picture, partial(sceneries, self, self.desk), self.desk.trigger)
        self.tools.addWidget(picture)
        return column(self.canvas)

    def redraw(self) -> None:
        self.canvas.redraw()

    def first_stop(self) -> QWidget | None:
        return self.canvas if self._built else None

    def take_its_place(self) -> None:
        """Appears or goes, as the campaign and any saved layout require."""
        if self._map and self.in_front and not self.is_in_use:
            self._map.raise_()
        self.setVisible(self.is_in_use)

    def on_change(self, change: Change) -> None:
        super().on_change(change)
        if self.is_in_use != self._is_wanted():
            self.is_in_use = self._is_wanted()
            replaces_map = self.is_in_use and self._map is not None and self._map.in_front
            is_played = change.move is Move.PLAYED and not change.outside
            self.take_its_place()
            if replaces_map or (self.is_in_use and is_played):
                self.raise_()
            self.came_or_went.emit()
