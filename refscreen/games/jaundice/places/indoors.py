"""Jaundice's part in exploring a site, where moving and searching take no time."""

import re
from collections.abc import Sequence

from refscreen.actions.sites import doors, searching
from refscreen.base.errors import Refused
from refscreen.base.phrases import definite
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.display import Control
from refscreen.engine.events import Forcing, Taken
from refscreen.engine.facets import Indoors
from refscreen.engine.module import Module, on
from refscreen.games.jaundice.gear import items
from refscreen.games.jaundice.rolls import checks, equipment
from refscreen.games.jaundice.rulebook.house_rules import Numbers
from refscreen.games.jaundice.time import food
from refscreen.model.campaign import Campaign
from refscreen.model.journal import Page

_FOOD = re.compile(r"\b([1-9]\d{0,5}) Food\b", re.IGNORECASE | re.ASCII)


class Scavenging(Indoors):
    """Each thing in a room has a button that takes it."""

    def things(self, campaign: Campaign, room: Page) -> Sequence[Control]:
        return searching.controls(campaign, room)


@on(Forcing)
def check_to_force(ctx: Context, forcing: Forcing) -> None:
    """Forcing a door is a Strength check (house rule)."""
    creature = ctx[forcing.who]
    terms = checks.terms(ctx.rules, ctx.campaign, creature.record, "strength")
    band = checks.roll_check(creature, "strength", "Strength, to force a door", terms, stake="door")
    doors.settle(ctx, forcing, band.progress > 0)


@on(Taken)
def carry_off(ctx: Context, taken: Taken) -> None:
    """Food goes to the stash. Anything else is carried, by whomever the referee picks."""
    found = _FOOD.search(taken.name)
    if found and ctx.rules[Numbers].rations:
        food.add_to_stash.rule(ctx, int(found[1]))
        return
    taker = _taker(ctx, taken.name) if taken.by is None else ctx[taken.by]
    equipment.receive(taker, taken.item or items.from_loot(ctx.rules, taken.name))


def _taker(ctx: Context, thing: str) -> CreatureRef:
    """Asks who of the party takes something, if there is a choice."""
    party = {each.name: each for each in ctx.party()}
    if not party:
        raise Refused("Nobody in the party is alive and here to take it.")
    if len(party) == 1:
        return ctx.party()[0]
    return party[ctx.choose(f"Who takes {definite(thing)}?", list(party))]


INDOORS = Module(handlers=(check_to_force, carry_off))
