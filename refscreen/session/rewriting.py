"""Carries the writing that followed an action over to that action as it has been amended.

The action may now take more or fewer ids, so whatever was made since it began is found by name.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.engine.context import CreatureRef, scratch
from refscreen.engine.game import Game
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.journal import Page
from refscreen.model.log import Entry, open_offers
from refscreen.model.performance import Performance


def call_for(game: Game, call: Call, old: Campaign, new: Campaign, first_id: int) -> Call:
    """A call that was made of the old campaign, naming the same people and pages in the new one.

    Ids below `first_id` are older than the action, and the same in both.
    """
    action = game.actions[call.action]
    arguments = dict(call.arguments)
    for name, value in action.arguments(call, scratch(game, old)).items():
        if isinstance(value, CreatureRef | Creature | Page) and value.id >= first_id:
            arguments[name] = _namesake(old.name_of(value.id), new, first_id)
    return replace(call, arguments=arguments)


def _namesake(name: str | None, campaign: Campaign, first_id: int) -> int:
    for key in (*campaign.creatures, *campaign.departed, *campaign.pages):
        if key >= first_id and campaign.name_of(key) == name:
            return key
    raise Refused(
        f"With that face there is no {name}, of whom you have written since: undo that first."
    )


def offer_for(written: Performance, entries: Sequence[Entry], first_id: int) -> int:
    """The offer that some writing now takes up: an older one, or its like among the entries."""
    if written.offer < first_id:
        return written.offer
    alike = (key for key, offer in open_offers(entries).items() if offer.call == written.call)
    return next(alike, 0)
