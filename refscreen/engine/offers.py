"""Tells which of the log's offers can still be taken."""

from refscreen.base.errors import Refused
from refscreen.engine.context import scratch
from refscreen.engine.game import Game
from refscreen.engine.params.hexes import Where
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.journal import Countdown
from refscreen.model.log import Offer


class OfferCheck:
    """Judges offers against one state of a campaign. Many share a call, which is read only once."""

    def __init__(self, game: Game, campaign: Campaign) -> None:
        self._game = game
        self._campaign = campaign
        self._scratch = scratch(game, campaign)
        self._least_ids: dict[Call, int | None] = {}

    def can_take(self, offer: Offer) -> bool:
        """Whether its action is not barred, and the creatures and hexes that it names are there.

        One that was made to a group that is out of focus waits until the referee cuts back, and
        one that belongs to a place until the group is there again.
        """
        if offer.group in self._campaign.groups:
            return False
        if offer.place not in (None, self._campaign.party.place):
            return False
        cause = self._campaign.pages.get(offer.cause)
        if cause and isinstance(cause.about, Countdown) and cause.about.is_cancelled:
            return False
        try:
            least = self._least_ids[offer.call]
        except KeyError:
            least = self._least_id(offer.call)
            self._least_ids[offer.call] = least
        return least is not None and offer.id >= least

    def _least_id(self, call: Call) -> int | None:
        """The lowest id that an open offer of this call can have; None if none is open."""
        action = self._game.action(call.action)
        if action is None or action.name in self._game.switched_off:
            return None
        if action.why_not(self._campaign):
            return None
        try:
            arguments = action.arguments(call, self._scratch)
        except Refused:
            return None
        if action.is_moot and action.is_moot(self._campaign, arguments):
            return None
        names_a_hex = any(isinstance(action.params[name].kind, Where) for name in arguments)
        return self._campaign.header.renumbered if names_a_hex else 0
