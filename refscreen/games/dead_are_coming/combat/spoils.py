"""Offers loot to the party: a table's, or a prepared encounter's once it is won."""

from typing import Annotated

from refscreen.base import remarks
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.plain import Text
from refscreen.games.dead_are_coming.gear import carrying, item_actions, looting, supplies
from refscreen.games.dead_are_coming.gear.loot import Pile, fallen
from refscreen.model.state import State

LONGEST_THING = 200


class Spoils(State, frozen=True):
    """The loot of the prepared encounters in this fight, thing by thing."""

    name = "spoils"
    ends_with_fight = True

    things: tuple[str, ...] = ()


@action("award", "Give to one of the party", "Gear")
def award(ctx: Context, text: Annotated[str, Text(label="What", longest=LONGEST_THING)]) -> None:
    """Asks who takes an item, or Resources such as `3 Food`."""
    takers = {each.name: each for each in ctx.party()}
    if not takers:
        raise Refused("There is nobody in the party to take it.")
    item_actions.give.rule(ctx, takers[ctx.choose(f"Who takes {text}?", list(takers))], text)


def offer_finding(ctx: Context, text: str, is_an_item: bool) -> None:
    """Offers the Resources that a table's result names, or else the item that it is."""
    found = tuple(f"{units} {kind.title()}" for units, kind in supplies.loot_in(text))
    if is_an_item and not carrying.supplies_in(ctx.rules, text):
        found = (text,)
    looting.offer(ctx, Pile(found=found), at_once="Give to the party")


def put_at_stake(ctx: Context, loot: str) -> None:
    """Offers loot now, or in a fight once that is over."""
    if ctx.campaign.fighting:
        ctx.put(Spoils((*ctx.state(Spoils).things, *remarks.things_in(loot))))
    else:
        looting.announce(ctx, Pile(found=remarks.things_in(loot)))


def offer_what_was_fought_for(ctx: Context) -> None:
    """Offers one list of the loot that was at stake, and of what the fallen have."""
    looting.announce(ctx, Pile(fallen(ctx.campaign), found=ctx.state(Spoils).things))
