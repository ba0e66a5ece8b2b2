"""The box for a player's name, in the forms that make a character."""

from refscreen.model.log import Offer
from refscreen.ui.widgets.basics import LineBox


class PlayerBox(LineBox):
    """Who will play the new character."""

    def __init__(self) -> None:
        super().__init__("Player", "Their player")

    def take_from(self, offer: Offer | None) -> None:
        """Fills in the player whom an offer names. Call it after any draft has been restored."""
        if offer and "player" in offer.call.arguments:
            self.setText(offer.call.arguments["player"])
