"""Searches a room, and takes what lies in it."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from refscreen.actions import amounts
from refscreen.actions.places import indoors
from refscreen.actions.sites import doors, keeping
from refscreen.actions.time import turn_order
from refscreen.base.phrases import listed
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.display import Control
from refscreen.engine.events import RoomSearched, SpendingATurn, Taken
from refscreen.engine.group_words import of_the_party, party_does
from refscreen.engine.params.creatures import Who
from refscreen.engine.params.doors import Door
from refscreen.engine.params.things import AThing, Thing, things_in
from refscreen.engine.wording import Piece, named, strong
from refscreen.model import sites
from refscreen.model.campaign import Campaign
from refscreen.model.floor_plan import OUTSIDE
from refscreen.model.journal import Page

T = TypeVar("T")


def _why_not_search(campaign: Campaign) -> str | None:
    return indoors.needs_a_site(campaign) or turn_order.needs_peace(campaign)


@action("ransack", "Search the room", "Sites", obstacle=_why_not_search)
def ransack(ctx: Context) -> None:
    """Takes a turn, and offers the things in the group's room and its secret doors."""
    room = keeping.put_room(ctx, indoors.present_room(ctx.campaign), is_searched=True)
    searches = party_does(ctx.campaign, "search")
    event = of_the_party(ctx.campaign, "search")
    ctx.log(f"{searches} ", indoors.linked(room), ".", public=True, event=event)
    things = things_in(room)
    _offer_things(ctx, room, things)
    if not (_offer_secret_doors(ctx, room) or things):
        ctx.log(" There is nothing to find.", follows=True)
    ctx.emit(SpendingATurn())


def _offer_things(ctx: Context, room: Page, things: Sequence[Thing]) -> None:
    if things and ctx.game.indoors and ctx.game.indoors.lists_loot:
        labels = listed((each.label for each in things), most=len(things))
        ctx.log("Found: ", strong(labels), ".")
        ctx.emit(RoomSearched(room.id))
        return
    for thing in things:
        ctx.log("Found: ", strong(thing.label), ".")
        ctx.offer("Take it", take.call(thing), here=True)


def _offer_secret_doors(ctx: Context, room: Page) -> bool:
    """Tells whether it has any."""
    site = keeping.read(ctx, room)
    key = sites.room_of(room).key
    secret = [each for each in site.ways_from(key) if each.state == "secret"]
    for way in secret:
        beyond = way.across_from(key)
        other: Piece = "the outside" if beyond is OUTSIDE else named(site.pages[beyond])
        ctx.log("Found: ", strong("a secret door"), " to ", other, ".")
        ctx.offer("Reveal it", doors.uncover.call(Door(site.page, way)))
    return bool(secret)


@action(
    "take", "Take something from the room", "Sites", obstacle=indoors.needs_a_site, in_person=True
)
def take(
    ctx: Context, thing: AThing, creature: Annotated[CreatureRef | None, Who(after="by")] = None
) -> None:
    """Takes something that lies in the group's room. Unless you name someone, supplies go to the
    stash, and you are asked who takes anything else."""
    page = indoors.present_room(ctx.campaign)
    room = sites.room_of(page)
    if thing.item:
        keeping.put_room(ctx, page, items=_without_one(room.items, thing.item))
    else:
        keeping.disturb_loot(ctx, page, _without_one(room.loot, thing.name))
    name = thing.name if thing.item else amounts.rolled(ctx, thing.name)
    ctx.emit(Taken(name, thing.item, creature.id if creature else None))


def _without_one(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    at = things.index(thing)
    return things[:at] + things[at + 1 :]


def controls(campaign: Campaign, room: Page) -> list[Control]:
    """A button for each thing in a room, which takes it."""
    obstacle = None if campaign.party.room == room.id else "Go to this room first."
    return [
        Control(each.label, take.call(each), tip="Take it", obstacle=obstacle)
        for each in things_in(room)
    ]


ACTIONS = (ransack, take)
