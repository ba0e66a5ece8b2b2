"""Blank and hold. They are saved with the campaign, but are no part of its history."""

from collections.abc import Callable
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from refscreen.base.door import Cover
from refscreen.model.hexmap import Backdrop
from refscreen.player.underlay import Underlay
from refscreen.player.view import BLANK, Line, PlayerView


class Order(StrEnum):
    """What can be done to the curtain. Its value is its command."""

    BLANK = "blank"
    BLANK_OFF = "blank off"
    HOLD = "hold"
    HOLD_OFF = "hold off"
    LIVE = "live"


HELP = {
    Order.BLANK: "Empties the player screen and the overlay.",
    Order.BLANK_OFF: "Ends that. A hold stays on.",
    Order.HOLD: "Freezes them as they are, while you play on.",
    Order.HOLD_OFF: "Ends that. A blank stays on.",
    Order.LIVE: "Ends both.",
}


class Showing(Struct, frozen=True):
    """What is on the players' screen at one moment."""

    view: PlayerView
    backdrop: Backdrop | None = None
    """The referee's own map, from which the known hexes are to be cut."""
    underlay: Underlay | None = None
    """The referee's own floor, from which the explored rooms are to be cut."""
    log: tuple[Line, ...] = ()
    """The end of the players' log. No screen draws it, so it is made only for a hold or `show`."""


class Curtain(Struct, frozen=True):
    """Whether the players' screen is blanked or held. A blank covers a hold."""

    blank: bool = False
    held: Showing | None = None
    since: int = 0
    """The campaign's revision when it came down, which tells one lowering from the next."""

    @property
    def showing(self) -> Showing | None:
        """What the players see in place of play, or None while they see it as it goes."""
        return Showing(BLANK) if self.blank else self.held

    @property
    def state(self) -> str:
        if self.blank:
            return "blank"
        return "held" if self.held else "live"

    def has(self, cover: Cover) -> bool:
        return self.blank if cover == "blank" else self.held is not None

    def after(self, order: Order, now: Callable[[], Showing]) -> "Curtain":
        """The curtain once an order is carried out. A new hold keeps what `now` gives."""
        match order:
            case Order.BLANK:
                return replace(self, blank=True)
            case Order.BLANK_OFF:
                return replace(self, blank=False)
            case Order.HOLD:
                return replace(self, held=self.held or now())
            case Order.HOLD_OFF:
                return replace(self, held=None)
            case Order.LIVE:
                return Curtain()
