"""Blank and hold. They are saved with the campaign, but are no part of its history."""

from dataclasses import dataclass, replace

from refscreen.model.hexmap import Backdrop
from refscreen.player.view import BLANK, PlayerView


@dataclass(frozen=True)
class Showing:
    view: PlayerView
    backdrop: Backdrop | None = None
    """The referee's own map, from which the known hexes are to be cut."""


@dataclass(frozen=True)
class Curtain:
    blank: bool = False
    held: Showing | None = None

    @property
    def showing(self) -> Showing | None:
        """None while the players see play as it goes."""
        return Showing(BLANK) if self.blank else self.held

    @property
    def state(self) -> str:
        return "blank" if self.blank else "held" if self.held else "live"

    def after(self, command: str, now: Showing) -> "Curtain":
        return {
            "blank": replace(self, blank=True),
            "blank off": replace(self, blank=False),
            "hold": replace(self, held=self.held or now),
            "hold off": replace(self, held=None),
            "live": Curtain(),
        }[command]


COMMANDS = {
    "blank": "Empties the player screen and the overlay.",
    "blank off": "Ends that. A hold stays on.",
    "hold": "Freezes them as they are, while you play on.",
    "hold off": "Ends that. A blank stays on.",
    "live": "Ends both.",
}
