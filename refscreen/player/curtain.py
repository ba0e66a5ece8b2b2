"""Blank and hold. They are saved with the campaign, but are no part of its history."""

from dataclasses import dataclass, replace

from refscreen.model.hexmap import Backdrop
from refscreen.player.view import BLANK, PlayerView


@dataclass(frozen=True)
class Showing:
    """What is on the players' screen at one moment."""

    view: PlayerView
    backdrop: Backdrop | None = None
    """The referee's own map, from which the known hexes are to be cut."""


@dataclass(frozen=True)
class Curtain:
    """Whether the players' screen is blanked or held. A blank covers a hold."""

    blank: bool = False
    held: Showing | None = None

    @property
    def showing(self) -> Showing | None:
        """What the players see in place of play, or None while they see it as it goes."""
        return Showing(BLANK) if self.blank else self.held

    @property
    def state(self) -> str:
        if self.blank:
            return "blank"
        return "held" if self.held else "live"

    def after(self, command: str, now: Showing) -> "Curtain":
        """The curtain after one of the `COMMANDS`. A new hold keeps `now`."""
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
