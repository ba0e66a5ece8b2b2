"""Lays the party's dead to rest."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.people import overrides, roster
from refscreen.base.phrases import listed
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef, ref
from refscreen.engine.display import Control
from refscreen.engine.events import BodiesFound, BurialWaits
from refscreen.engine.module import on
from refscreen.engine.params.creatures import Several, Sort
from refscreen.engine.wording import bad
from refscreen.model import sides
from refscreen.model.creature import DEAD, Creature
from refscreen.model.events import Did, Died


def is_mourned(creature: Creature) -> bool:
    """Whether it is dead, and was a friend or had been in the party, as the turned have."""
    return not creature.alive and (sides.is_friend(creature) or creature.known_by_name)


_OUR_DEAD = Sort("one of the party's dead", is_mourned)


def _stash_supplies(body: CreatureRef) -> None:
    """Moves its supplies to the stash. Those of the hidden stay, since the players count it."""
    ctx = body.ctx
    if not (body.is_here and body.record.shown):
        return
    stash = dict(ctx.campaign.party.values)
    for supply in ctx.game.supply_kinds:
        held = stash.get(supply.key, 0)
        if units := min(body[supply.key], overrides.MOST_SUPPLIES - held):
            stash[supply.key] = held + units
            body.set(**{supply.key: body[supply.key] - units})
            ctx.log(body, f"'s {units} {supply.label}: to the stash.")
    ctx.change_party(values=stash)


def _belongings(body: CreatureRef) -> list[str]:
    supplies = (each for each in body.ctx.game.supply_kinds if body[each.key])
    stocks = (f"{body[each.key]} {each.label}" for each in supplies)
    return [*(item.name for item in body.record.items), *stocks]


def lay_to_rest(body: CreatureRef) -> None:
    """Takes a body out of the tracker, with whatever items are still on it."""
    ctx = body.ctx
    _stash_supplies(body)
    body.tell(" is laid to rest.", of=DEAD, event=Did(body.id, "rest in peace"))
    if things := _belongings(body):
        body.tell_more(f" Buried with them: {listed(things, most=len(things))}.", secret=True)
    sheet = replace(body.record, at_rest=True)
    roster.dismiss(ctx, [body])
    ctx.change(departed={**ctx.campaign.departed, body.id: sheet})


def tell_of_waiting(body: CreatureRef, things: str) -> None:
    """Says that a burial is not done. The game adds the offers that finish it."""
    body.ctx.log(body, " is ", bad("not buried yet"), f", and still has {things}.")


@action("bury", "Lay to rest", "Creatures")
def bury(
    ctx: Context, creatures: Annotated[Sequence[CreatureRef], Several(sort=_OUR_DEAD)]
) -> None:
    """Takes the party's dead out of the tracker, and keeps their sheets on record. If they are
    here, their supplies go to the stash, and the window asks about their items. The log lists
    whatever is buried with them."""
    for body in creatures:
        if ctx.cup.attended and ctx.game.has_things_to_share(ctx.campaign, body.record):
            ctx.emit(BurialWaits(body.id))
        else:
            lay_to_rest(body)


def controls(members: Sequence[Creature]) -> list[Control]:
    """The button or menu entry for a row that has any of the party's dead in it."""
    dead = [ref(each) for each in members if is_mourned(each)]
    return [Control(bury.title, bury.call(dead), "grave-stone", bury.plain_help)] if dead else []


@on(Died)
def offer_rest(ctx: Context, died: Died) -> None:
    """Offers to lay to rest one who is, or was, in the party."""
    body = ctx[died.who]
    if body.in_party or body.record.known_by_name:
        ctx.offer(bury.title, bury.call([body]))


@on(BodiesFound)
def offer_rest_again(ctx: Context, found: BodiesFound) -> None:
    """Offers to lay to rest those whom the party has come back to."""
    ctx.offer(bury.title, bury.call([ctx[each] for each in found.who]))
