"""Moves items between holders, and keeps them when their holder goes."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from refscreen.actions import amounts
from refscreen.base import remarks
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.events import ActionEnded, Leaving, Merging, RoomsRemoved, SplitOff
from refscreen.engine.group_words import of_the_party, party_does
from refscreen.engine.module import on
from refscreen.engine.params.plain import Number
from refscreen.engine.wording import Piece, aside, named
from refscreen.games.dead_are_coming.gear import carrying, holders, item_actions, supplies
from refscreen.games.dead_are_coming.gear.holders import AHolder, Holder, WhichHolder
from refscreen.games.dead_are_coming.gear.item_actions import Carried, Described
from refscreen.games.dead_are_coming.rulebook import scale
from refscreen.model.creature import Item
from refscreen.model.party import Party
from refscreen.model.sites import room_of


def in_words(ctx: Context, holder: Holder) -> Piece:
    """A holder, as the middle of a line of the log names it."""
    if holder.is_a_creature:
        return ctx[holder.id]
    if holder.sort == "room":
        return named(ctx.campaign.pages[holder.id])
    name = f"the {holder.vehicle or 'stash'}"
    if holder.id == ctx.campaign.party.id:
        return name
    return f"{name} of {ctx.campaign.groups[holder.id].name}"


@action("transfer", "Move an item", "Gear")
def transfer(
    ctx: Context,
    source: Annotated[Holder, WhichHolder(label="From")],
    target: Annotated[Holder, WhichHolder(label="To")],
    carried: Carried,
    *,
    count: Annotated[int | None, Number(1, 99_999)] = None,
) -> None:
    """Moves an item between any two of a creature, the stash, a vehicle and the room: `transfer
    Ada stash Rope`. One person takes one of a stack, unless you give a `count`."""
    if source == target:
        raise Refused("It is already there.")
    before = ctx.campaign
    if count is None and target.is_a_creature and not scale.is_people(ctx[target.id].record):
        count = 1
    item = holders.take_out(ctx, source, holders.find(before, source, carried), count)
    holders.add(ctx, target, item)
    journey = (" from ", in_words(ctx, source), " to ", in_words(ctx, target))
    ctx.log(f"{carrying.counted_name(item)}:", journey, ".")
    holders.weigh(ctx, source, before)
    holders.weigh(ctx, target, before)


@action("stock", "Put a new item somewhere", "Gear")
def stock(ctx: Context, holder: AHolder, text: Described) -> None:
    """Adds an item to a creature, the stash, a vehicle or the room: `stock stash 2 Axes`."""
    put_new(ctx, holder, text)


def put_new(
    ctx: Context, holder: Holder, text: str, remark: str = "", openly: bool = False
) -> None:
    """Gives a holder what the text describes, with any remark as its private note."""
    if holder.is_a_creature:
        item_actions.hand_over(ctx[holder.id], text, remark, openly)
        return
    text = amounts.rolled(ctx, text)
    if supplies.exactly(text):
        raise Refused("Resources are not items: add them to the stash or give them to someone.")
    found = carrying.contents(ctx, text, remark)
    for item in found:
        holders.add(ctx, holder, item)
    tell_of_putting(ctx, holder, carrying.names(found), openly)


def tell_of_putting(ctx: Context, holder: Holder, things: str, openly: bool) -> None:
    """Logs where things have gone. The players are told their names only if it is done openly."""
    if not openly:
        ctx.log(f"{things}: to ", in_words(ctx, holder), ".")
    elif holder.is_a_creature:
        item_actions.tell_of_taking(ctx[holder.id], things)
    else:
        name = remarks.name_in(things) or "something"
        event = of_the_party(ctx.campaign, "gain", name)
        gains = party_does(ctx.campaign, "gain")
        rest = aside(things.removeprefix(name), ": to ", in_words(ctx, holder))
        ctx.log(f"{gains} {name}", rest, ".", public=True, event=event)


@action("scrap", "Throw an item away", "Gear")
def scrap(ctx: Context, holder: AHolder, carried: Carried) -> None:
    """Takes an item away from a creature, the stash, a vehicle or the room."""
    before = ctx.campaign
    item = holders.take_out(ctx, holder, holders.find(before, holder, carried))
    ctx.log(f"{carrying.counted_name(item)}: gone from ", in_words(ctx, holder), ".")
    holders.weigh(ctx, holder, before)


def _rescue(ctx: Context, things: Sequence[Item], whose: str) -> None:
    """Puts what a holder had in the stash, which takes it even past its limit."""
    if things:
        packed = (replace(each, ready=False, is_lit=False) for each in things)
        ctx.change_party(items=(*ctx.campaign.party.items, *packed))
        ctx.log(f"From {whose} to the stash: {carrying.names(things)}.")


@on(ActionEnded)
def unload_lost_vehicles(ctx: Context, _: ActionEnded) -> None:
    """However a group came to be without a vehicle, it keeps the load."""
    for group in ctx.campaign.all_groups():
        for name in [each for each in group.cargo if each not in group.vehicles]:
            with ctx.focused_on(group.id):
                _rescue(ctx, group.cargo[name], f"the {name}")
                holders.put(ctx, Holder("vehicle", group.id, name), ())


@on(Leaving)
def account_for_the_removed(ctx: Context, leaving: Leaving) -> None:
    """A community's items go to the stash. The log lists those that leave with anyone else."""
    for creature in map(ctx.__getitem__, leaving.who):
        held = creature.record.items
        if scale.is_community(creature.record):
            _rescue(ctx, held, creature.name)
        elif held:
            ctx.log("Gone with ", creature, f": {carrying.names(held)}.")


@on(RoomsRemoved)
def clear_removed_rooms(ctx: Context, removed: RoomsRemoved) -> None:
    """What was left in them goes to the stash."""
    for page in removed.pages:
        _rescue(ctx, room_of(page).items, page.title)


@on(SplitOff)
def say_who_keeps_the_stash(ctx: Context, _: SplitOff) -> None:
    """Items cannot be shared by head, so they stay until the referee moves them."""
    party = ctx.campaign.party
    if party.items:
        ctx.log(f"Still in the stash of {party.name}: {carrying.names(party.items)}.")


def take_over_load(ctx: Context, other: Party, vehicle: str) -> None:
    """Adds what another group had in a vehicle to that of the group in focus."""
    ours = Holder("vehicle", ctx.campaign.party.id, vehicle)
    holders.put(ctx, ours, (*holders.items(ctx.campaign, ours), *other.cargo.get(vehicle, ())))


@on(Merging)
def pool_items(ctx: Context, merging: Merging) -> None:
    """The newcomers bring their stash's items, and their vehicles' loads."""
    ctx.change_party(items=(*ctx.campaign.party.items, *merging.group.items))
    for vehicle in merging.group.cargo:
        take_over_load(ctx, merging.group, vehicle)
