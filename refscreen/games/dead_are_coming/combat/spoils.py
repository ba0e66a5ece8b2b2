"""Offers loot to the party: a table's, or a prepared encounter's once it is won."""

from dataclasses import dataclass
from typing import Annotated

from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.plain import Text
from refscreen.games.dead_are_coming.gear import item_actions, supplies
from refscreen.model.state import State

LONGEST_THING = 200


@dataclass(frozen=True)
class Spoils(State, name="spoils", ends_with_fight=True):
    """The loot of the prepared encounters in this fight, thing by thing."""

    things: tuple[str, ...] = ()


@action("award", "Give to one of the party", "Gear")
def award(ctx: Context, text: Annotated[str, Text(label="What", longest=LONGEST_THING)]) -> None:
    """Asks who takes an item, or Resources such as `3 Food`."""
    takers = {each.name: each for each in ctx.party()}
    if not takers:
        raise Refused("There is nobody in the party to take it.")
    item_actions.give.rule(ctx, takers[ctx.choose(f"Who takes: {text}?", list(takers))], text)


def offer_resources(ctx: Context, text: str) -> None:
    """Offers each lot of Resources that a text names, for the stash or for one of the party."""
    for units, kind in supplies.loot_in(text):
        stashed = ctx.offer("Give to the party", supplies.loot.call(units, kind))
        ctx.offer("Give to…", award.call(f"{units} {kind.title()}"), instead_of=stashed)


def things_in(loot: str) -> tuple[str, ...]:
    """What a list with commas holds."""
    return tuple(each.strip() for each in loot.split(",") if each.strip())


def put_at_stake(ctx: Context, loot: str) -> None:
    """Offers loot now, or in a fight once that is over."""
    if ctx.campaign.fighting:
        ctx.put(Spoils((*ctx.state(Spoils).things, *things_in(loot))))
    else:
        _offer(ctx, things_in(loot))


def offer_what_was_fought_for(ctx: Context) -> None:
    _offer(ctx, ctx.state(Spoils).things)


def _offer(ctx: Context, things: tuple[str, ...]) -> None:
    for thing in things:
        ctx.log(f"Loot: {thing}.")
        if supplies.loot_in(thing):
            offer_resources(ctx, thing)
        else:
            ctx.offer("Give to…", award.call(thing))
