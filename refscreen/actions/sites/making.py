"""Makes a site by hand, from the names of its rooms and the doors between them."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.journal import keeping as journal
from refscreen.actions.sites import keeping
from refscreen.base import remarks
from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.options import given
from refscreen.engine.params.pages import PageText
from refscreen.engine.params.plain import Text
from refscreen.engine.params.sites import ARoom, ASite, RoomName, room_in, rooms_called
from refscreen.engine.wording import Piece, named
from refscreen.journal import links
from refscreen.model.floor_plan import OUTSIDE, DoorState, Opening
from refscreen.model.hexes import Coord
from refscreen.model.journal import Page
from refscreen.model.names import LONGEST_TEXT
from refscreen.model.sites import Building, room_of
from refscreen.sites.blueprint import Blueprint, PlannedRoom

_Words = Annotated[str | None, Text(longest=LONGEST_TEXT, may_be_empty=True)]


@action("site blank", "Start an empty site", "Sites", writes_text=True)
def blank_site(ctx: Context, name: str | None = None, *, at: Coord | None = None) -> None:
    """Adds a site with no rooms, in the hex of the group in focus unless you name another."""
    keeping.build(ctx, Blueprint("New site"), name, at)


@action("room", "Add or change a room", "Sites", writes_text=True)
def room(
    ctx: Context,
    site: ASite,
    name: str,
    *,
    text: Annotated[str | None, PageText()] = None,
    secret: Annotated[str | None, PageText()] = None,
    loot: _Words = None,
    hazard: _Words = None,
) -> None:
    """Adds a room with the next key, or changes the one with that key or name. `text` is read
    aloud, and `loot` is what a search turns up, with commas between the things."""
    building = keeping.read(ctx, site)
    is_new = not rooms_called(building, name)
    page = _add_room(ctx, building, name) if is_new else room_in(building, name)
    things = None
    if loot is not None:
        things = remarks.things_in(loot)
    about = replace(page.about, **given(loot=things, hazard=hazard))
    if things is not None:
        about = replace(about, loot_at_first=None)
    journal.put(ctx, replace(page, about=about, **given(public=text, private=secret)))
    if is_new:
        ctx.log("New room: ", named(page), ".")
    else:
        # Named by its id, the page would list every edit among what mentions it.
        ctx.log(f"{page.title} is changed.")


@action("plant", "Put something in a room", "Sites", writes_text=True)
def plant(
    ctx: Context, room: ARoom, things: Annotated[str, Text(label="What", longest=200)]
) -> None:
    """Adds to what a search of the room will find. Put commas between several things."""
    added = remarks.things_in(things)
    if not added:
        raise Refused("Name something to put there.")
    _require_things(ctx, room, added)
    about = room_of(room)
    at_first = None if about.loot_at_first is None else (*about.loot_at_first, *added)
    keeping.put_room(ctx, room, loot=(*about.loot, *added), loot_at_first=at_first)
    ctx.log(f"{room.title} now holds {listed(added)}.")


def _require_things(ctx: Context, room: Page, things: Sequence[str]) -> None:
    """Refuses a creature's name, which would be found and carried off as loot."""
    names = {each.casefold() for each in things}
    for creature in ctx.campaign.everyone():
        if creature.name.casefold() in names:
            raise Refused(
                f"{creature.name} is not loot: use Send elsewhere to put them in {room.title}."
            )


def _add_room(ctx: Context, site: Building, name: str) -> Page:
    if name.isdecimal():
        raise Refused(f"{site.page.title} has no room {name}. A new room needs a name.")
    if not links.can_link_to(name):
        raise journal.unlinkable(name)
    levels = (floor.level for floor in site.site.floors)
    planned = PlannedRoom(keeping.next_key(site), name, floor=min(levels, key=abs))
    return keeping.add_rooms(ctx, site.page, [planned])[0]


@action("door", "Join two rooms", "Sites")
def door(
    ctx: Context,
    site: ASite,
    room: RoomName,
    beyond: Annotated[str, Text(label="Other room")],
    state: DoorState,
) -> None:
    """Sets the state of the doors between two rooms, and adds one if there is none. Either room
    may be `outside`. Rooms on different floors get stairs."""
    building = keeping.read(ctx, site)
    near = _room_or_outside(building, room)
    far = _room_or_outside(building, beyond)
    if near is None:
        near = far
        far = None
    if near is None or near == far:
        raise Refused("A door needs a different place on each side.")
    key = room_of(near).key
    far_key = room_of(far).key if far else OUTSIDE
    ways = [each for each in building.ways_from(key) if each.across_from(key) == far_key]
    if not ways:
        is_level = far is None or room_of(far).floor == room_of(near).floor
        ways = [
            Opening(keeping.next_number(building), key, far_key, "door" if is_level else "stairs")
        ]
    for way in ways:
        is_tried = way.is_tried and way.state == state
        remembered = None if ctx.campaign.is_known(ctx.campaign.party) else way.as_known
        changed = replace(way, state=state, is_tried=is_tried, remembered=remembered, at_first=None)
        keeping.put_opening(ctx, site, changed)
    other: Piece = named(far) if far else "the outside"
    ctx.log("The way between ", named(near), " and ", other, f" is {state}.")


def _room_or_outside(site: Building, text: str) -> Page | None:
    if text.lower() == "outside" and not rooms_called(site, text):
        return None
    return room_in(site, text)


ACTIONS = (blank_site, room, plant, door)
