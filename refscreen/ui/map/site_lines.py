"""A hex's sites, on its card on the map."""

from PySide6.QtWidgets import QFrame

from refscreen.actions.sites import generating
from refscreen.engine.display import Control
from refscreen.model.hexes import Coord
from refscreen.ui import entering
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import disable
from refscreen.ui.widgets.controls import control_button
from refscreen.ui.widgets.layouts import STRETCH, column, frame, refill, row, weighted
from refscreen.ui.widgets.name_button import NameButton

_MOST_LISTED = 3


class SiteLines(QFrame):
    """A line for each site: its name, which shows its plan, and a button that enters it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: object = None
        self._lines = column(gap="tight")
        self.setLayout(self._lines)

    def show_hex(self, at: Coord) -> None:
        campaign = self._desk.campaign
        sites = entering.sites_in(campaign, at)
        is_here = at == campaign.party.hex and campaign.party.room is None
        listed = [
            (entering.showing(site), entering.entering(campaign, site) if is_here else None)
            for site in sites[:_MOST_LISTED]
        ]
        buttons = generating.hex_controls(self._desk.game.rules, campaign, at)
        if len(sites) > _MOST_LISTED:
            buttons.append(Control("All its sites", menu=list(entering.hex_entries(campaign, at))))
        if (listed, buttons) == self._shown:
            return
        self._shown = (listed, buttons)
        lines = [self._line(showing, going_in) for showing, going_in in listed]
        for control in buttons:
            lines.append(frame(row(control_button(control, self._desk.trigger, "small"), STRETCH)))
        refill(self._lines, *lines)
        self.setVisible(bool(lines))

    def _line(self, showing: Control, going_in: Control | None) -> QFrame:
        name = NameButton()
        name.show_name(showing.label, "", "floor-plan", colour="sky")
        name.clicked.connect(lambda: self._desk.trigger(showing))
        line = weighted(row(name), 1)
        if going_in:
            enter = control_button(going_in, self._desk.trigger, "small_lit")
            enter.setAccessibleName(f"Enter {showing.label}")
            disable(enter, going_in.obstacle)
            line.addWidget(enter)
        return frame(line)
