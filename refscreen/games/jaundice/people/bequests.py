"""Passes on the gear of the dead, before they are laid to rest."""

from typing import Annotated

from refscreen.actions.people import burial
from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import BurialWaits
from refscreen.engine.module import on
from refscreen.engine.params.creatures import Who
from refscreen.games.jaundice.gear import items
from refscreen.games.jaundice.rolls import equipment
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature


def has_heirs(campaign: Campaign, body: Creature) -> bool:
    """Whether it carries gear that someone here could take."""
    return bool(body.items and campaign.is_here(body) and campaign.living_friends())


@action("bequeath", "Bury, and pass on the gear", "Gear")
def bequeath(
    ctx: Context, body: CreatureRef, heir: Annotated[CreatureRef | None, Who(after="to")] = None
) -> None:
    """Lays one of the party's dead to rest. Their gear goes to an heir, or else is buried too."""
    if not burial.is_mourned(body.record):
        raise Refused(f"{body.name} is not one of the party's dead.")
    if heir is not None:
        if not heir.alive:
            raise Refused(f"{heir.name} is dead.")
        for item in body.record.items:
            items.remove(body, item)
            equipment.receive(heir, item)
    burial.lay_to_rest(body)


@on(BurialWaits)
def offer_the_gear(ctx: Context, waiting: BurialWaits) -> None:
    """Offers a body's gear to each friend who is here, or to bury it too."""
    body = ctx[waiting.who]
    gear = listed([item.name for item in body.record.items])
    burial.tell_of_waiting(body, gear)
    burying = ctx.offer("Bury with it all", bequeath.call(body))
    for heir in ctx.friends():
        ctx.offer(f"{heir.name} takes it", bequeath.call(body, heir), instead_of=burying)
