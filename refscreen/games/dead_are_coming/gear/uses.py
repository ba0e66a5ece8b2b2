"""Spends an item's uses, and shows it to the players."""

from typing import Annotated

from refscreen.actions.journal import sightings
from refscreen.actions.show import screen
from refscreen.base.errors import Refused
from refscreen.base.phrases import counted, definite
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.plain import Number
from refscreen.engine.wording import Piece, bad
from refscreen.games.dead_are_coming.gear import holders, storing
from refscreen.games.dead_are_coming.gear.holders import AHolder, Holder
from refscreen.games.dead_are_coming.gear.item_actions import Carried
from refscreen.journal import public_text
from refscreen.model.creature import Item
from refscreen.model.events import Deed, Did
from refscreen.model.own_things import MOST_USES
from refscreen.model.screen import Card


def tell(ctx: Context, holder: Holder, item: Item, *news: Piece, deed: Deed | None = None) -> None:
    """Logs a line that starts with an item. It is public if one of the party carries that."""
    if holder.is_a_creature:
        event = Did(holder.id, deed, item.name) if deed else None
        ctx[holder.id].tell(f"'s {item.name}", news, event=event)
    else:
        ctx.log(f"{definite(item.name, 'The')} in ", storing.in_words(ctx, holder), news)


@action("spend", "Spend a use of an item", "Gear")
def spend(
    ctx: Context,
    holder: AHolder,
    carried: Carried,
    uses: Annotated[int, Number(1, MOST_USES)] = 1,
) -> None:
    """Spends one of an item's uses, or several. With none left it needs to be repaired."""
    before = ctx.campaign
    at = holders.find(before, holder, carried)
    item = holders.items(before, holder)[at]
    left = item.uses - item.used
    if not item.uses:
        raise Refused(f"{definite(item.name, 'The')} has no uses to count: mark its wear instead.")
    if uses > left:
        raise Refused(f"{definite(item.name, 'The')} has {counted(left, 'use')} left.")
    if uses == left:
        holders.alter(ctx, holder, at, used=item.uses, is_lit=False)
        tell(ctx, holder, item, " is ", bad("used up"), ".", deed="use up")
    else:
        holders.alter(ctx, holder, at, used=item.used + uses)
        tell(ctx, holder, item, f" has {counted(left - uses, 'use')} left.")
    holders.weigh(ctx, holder, before)


@action("display", "Show an item to the players", "Gear")
def display(ctx: Context, holder: AHolder, carried: Carried) -> None:
    """Sends a card with an item's name and its public text."""
    item = holders.items(ctx.campaign, holder)[holders.find(ctx.campaign, holder, carried)]
    text = public_text.unlinked(ctx.campaign, item.text)
    first, *later = public_text.leaves(text, beside_a_picture=False)
    card = Card(item.name, first, later=tuple(later))
    ctx.log(f"The players are shown {definite(item.name)}.", event=sightings.record(ctx, card))
    screen.send(ctx, card)
