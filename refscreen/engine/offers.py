"""Tells which of the log's offers can still be taken."""

from refscreen.base.errors import Refused
from refscreen.engine.context import scratch
from refscreen.engine.game import Game
from refscreen.engine.params.hexes import Where
from refscreen.model.campaign import Campaign
from refscreen.model.log import Offer


def can_take(game: Game, campaign: Campaign, offer: Offer) -> bool:
    """Whether its action is not barred, and the creatures and hexes that it names are there."""
    action = game.actions.get(offer.call.action)
    if action is None or action.why_not(campaign):
        return False
    try:
        arguments = action.arguments(offer.call, scratch(game, campaign))
    except Refused:
        return False
    names_a_hex = any(isinstance(action.params[name].kind, Where) for name in arguments)
    return not (names_a_hex and offer.id < campaign.header.renumbered)
