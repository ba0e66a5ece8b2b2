"""What the clock brings next: one line, which opens into the list."""

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame

from refscreen.engine.game import Game
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.ui.desk import Desk
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.layouts import column
from refscreen.ui.widgets.picker import Pick, Picker

_LINES_OPEN = 7


def soonest_first(game: Game, campaign: Campaign) -> list[tuple[int, str]]:
    """What the clock will bring. Ties keep the game's order, which has a death before a check."""
    return sorted(game.upcoming(campaign), key=lambda event: event[0])


class ComingUp(QFrame):
    """Shows the soonest thing that is due, and the rest when it is opened."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._open = False
        self.list = Picker("Coming up")
        self.list.picked.connect(self._toggle)
        self.setLayout(column(self.list))

    def _toggle(self) -> None:
        self._open = not self._open
        self.redraw()

    def redraw(self) -> None:
        game = self._desk.game
        campaign = self._desk.campaign
        now = campaign.now
        events = soonest_first(game, campaign) if campaign.creatures else []
        picks = [
            Pick(text, game.duration(at - now), "clock-outline", f"{text}: {Clock(at)}")
            for at, text in events
        ]
        if self._open:
            picks.insert(0, Pick("Coming up", icon="chevron-down", heading=True))
        else:
            picks = [
                replace(each, icon="chevron-up", tip="Coming up: click for the whole list")
                for each in picks[:1]
            ]
        self.setVisible(bool(events))
        self.list.fill(picks)
        self.list.setFixedHeight(tokens.size("row") * max(1, min(len(picks), _LINES_OPEN)))
