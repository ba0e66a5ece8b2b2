"""This game's part in exploring a site: turns, checks, forcing, and things taken and left."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.people.overrides import MOST_SUPPLIES
from refscreen.actions.places import indoors
from refscreen.actions.sites import doors, keeping, searching
from refscreen.base.errors import Refused
from refscreen.base.phrases import definite
from refscreen.engine import events
from refscreen.engine.action import BLANK, action
from refscreen.engine.context import Context, CreatureRef, ref
from refscreen.engine.display import Control
from refscreen.engine.facets import Indoors
from refscreen.engine.group_words import party_does
from refscreen.engine.mechanics import Mechanics
from refscreen.engine.module import Module, on
from refscreen.engine.params.plain import Number
from refscreen.engine.wording import named
from refscreen.games.dead_are_coming.body import saves
from refscreen.games.dead_are_coming.combat import fights
from refscreen.games.dead_are_coming.gear import carrying, item_actions, looting, menus, supplies
from refscreen.games.dead_are_coming.gear.holders import Holder
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import consequences, days, encounters, passing
from refscreen.model import sites
from refscreen.model.campaign import Campaign
from refscreen.model.journal import Page


class _InARoom(passing.Exploring):
    """A turn of moving or searching. It is always played out, and is saved whole or not at all."""

    def is_over(self, ctx: Context) -> bool:
        return False

    def between_steps(self, ctx: Context) -> None:
        """Sets no checkpoint."""


@on(events.SpendingATurn)
def spend_a_turn(ctx: Context, _: events.SpendingATurn) -> None:
    """The turn counts toward the next encounter check."""
    days.mind_the_dying(ctx, book.TURN)
    passing.SHORT_REST.give_up(ctx)
    passing.pass_time(ctx, book.TURN, _InARoom())


@on(events.PassedThrough)
def offer_a_fight_or_its_end(ctx: Context, _: events.PassedThrough) -> None:
    """Enemies here may be fought, and a group that has run from them all may get away."""
    campaign = ctx.campaign
    meets_enemies = fights.has_enemies_here(campaign)
    if meets_enemies and not campaign.fighters:
        ctx.offer("Start the fight", fights.fight.call(), here=True)
    elif campaign.fighting and not meets_enemies:
        ctx.offer("End the fight", fights.end_fight.call())


@on(events.HazardMet)
def offer_consequences(ctx: Context, _: events.HazardMet) -> None:
    """A room's hazard can cost what any other does."""
    ctx.offer("Consequences…", consequences.consequence.call(), here=True)


@on(events.NoiseMade)
def check_for_the_noise(ctx: Context, _: events.NoiseMade) -> None:
    """A loud noise calls for an encounter check, except somewhere safe."""
    if ctx.rules[book.Numbers].checks_for_noise and not ctx.campaign.party.safe:
        encounters.check_now.rule(ctx)


@on(events.Forcing)
def save_to_force(ctx: Context, forcing: events.Forcing) -> None:
    """Forcing a door is a STR save (house rule)."""
    (result,) = saves.group_save([ctx[forcing.who]], "str", "to force a door", stake="door")
    result.creature.tell(" tries to force a door: ", result.working, ".", event=result.event)
    doors.settle(ctx, forcing, result.passed)


@on(events.Taken)
def carry_off(ctx: Context, taken: events.Taken) -> None:
    """Resources go to the stash unless someone is named. An item keeps its wear."""
    lots = [] if taken.item else carrying.supplies_in(ctx.rules, taken.name)
    if lots and taken.by is None:
        for units, kind in lots:
            supplies.loot.rule(ctx, min(units, MOST_SUPPLIES), kind)
        return
    taker = _who_takes(ctx, taken.name) if taken.by is None else ctx[taken.by]
    if taken.item:
        before = taker.record
        carrying.stow(taker, taken.item, taken.item.count)
        item_actions.tell_of_taking(taker, taken.name)
        carrying.weigh(taker, before)
        return
    for units, kind in lots:
        item_actions.hand_over(taker, f"{units} {kind.title()}", openly=True)
    if not lots:
        text, remark = carrying.split_remark(ctx.rules, taken.name)
        item_actions.hand_over(taker, text, remark, openly=True)


def _who_takes(ctx: Context, name: str) -> CreatureRef:
    takers = {each.name: each for each in ctx.party()}
    if not takers:
        raise Refused("There is nobody in the party to take it.")
    if len(takers) == 1:
        return ctx.party()[0]
    return takers[ctx.choose(f"Who takes {name}?", list(takers))]


@action(
    "leave item",
    "Leave an item in the room",
    "Sites",
    obstacle=indoors.needs_a_site,
    in_person=True,
)
def leave_item(ctx: Context, creature: CreatureRef, carried: item_actions.Carried) -> None:
    """Puts an item down in the group's room, wear and all, until someone takes it."""
    before = creature.record
    item = replace(carrying.take_out(creature, carrying.find(before, carried)), ready=False)
    room = indoors.present_room(ctx.campaign)
    keeping.put_room(ctx, room, items=(*sites.room_of(room).items, item))
    ctx.log(creature, f" leaves {definite(item.name)} in ", named(room), ".")
    carrying.weigh(creature, before)


@action("leave supplies", "Leave Resources in the room", "Sites", obstacle=indoors.needs_a_site)
def leave_supplies(
    ctx: Context, units: Annotated[int, Number(1, MOST_SUPPLIES)], kind: book.Resource
) -> None:
    """Puts some of the stash down in the group's room, until someone takes it."""
    stash = ctx.campaign.party.values.get(kind, 0)
    if units > stash:
        raise Refused(f"The stash has only {stash} {kind.title()}.")
    supplies.stock(ctx, kind, -units)
    room = indoors.present_room(ctx.campaign)
    lot = supplies.spelled({kind: units})
    keeping.disturb_loot(ctx, room, (*sites.room_of(room).loot, lot))
    leaves = party_does(ctx.campaign, "leave")
    ctx.log(f"{leaves} {lot} in ", indoors.linked(room), ".", public=True)


class RoomByRoom(Indoors):
    """A turn for each room, and a pack that can be put down."""

    move_seconds = book.TURN
    lists_loot = True

    def __init__(self, game: Mechanics) -> None:
        self._game = game

    def thing_menu(self, campaign: Campaign, room: Page, at: int) -> Sequence[Control]:
        return list(menus.stored(self._game, campaign, Holder("room", room.id), at))

    def things(self, campaign: Campaign, room: Page) -> Sequence[Control]:
        taking = searching.controls(campaign, room)
        if campaign.party.room != room.id:
            return taking
        if taking:
            taking.append(Control("Share it all out…", page=looting.LIST, subject=room.id))
        return [*taking, Control("Leave something here", menu=_leavings(campaign))]


def _leavings(campaign: Campaign) -> list[Control]:
    """A submenu of items for each of the party who has any, and the stash."""
    entries = []
    for creature in campaign.living_party():
        items = [
            Control(item.name, leave_item.call(ref(creature), at))
            for at, item in enumerate(creature.items)
        ]
        if items:
            entries.append(Control(creature.name, menu=items))
    return [*entries, Control("From the stash…", leave_supplies.call(BLANK, BLANK), form=True)]


INDOORS = Module(
    actions=(leave_item, leave_supplies),
    handlers=(
        spend_a_turn,
        offer_a_fight_or_its_end,
        offer_consequences,
        check_for_the_noise,
        save_to_force,
        carry_off,
    ),
)
