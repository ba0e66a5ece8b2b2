"""Gives rooms other keys, and leaves nothing dangling when a room or a site is removed or moved."""

from collections.abc import Collection, Sequence
from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.journal import pages, places, retitling
from refscreen.actions.places import exploring, placing
from refscreen.actions.sites import keeping
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.actors import meeting
from refscreen.engine.context import Context
from refscreen.engine.events import RoomsRemoved
from refscreen.engine.group_words import group_does
from refscreen.engine.module import on
from refscreen.engine.params.plain import Number
from refscreen.engine.params.sites import HIGHEST_KEY, ARoom
from refscreen.engine.wording import named, they_are
from refscreen.model.creature import InRoom
from refscreen.model.floor_plan import OUTSIDE, Opening
from refscreen.model.hexes import Coord
from refscreen.model.journal import Page, Room, Site
from refscreen.model.sites import Building, room_of


@action("rekey", "Change a room's key", "Sites")
def rekey(ctx: Context, room: ARoom, key: Annotated[int, Number(1, HIGHEST_KEY)]) -> None:
    """Gives a room another number. A room that has that number gets this one's."""
    site = keeping.read(ctx, room)
    old = room_of(room).key
    if key == old:
        raise Refused(f"{room.title} already has the key {key}.")
    swaps = {old: key, key: old}
    changed = []
    for before, after in swaps.items():
        if page := site.pages.get(before):
            rekeyed = replace(page, about=replace(page.about, key=after))
            changed.append(retitling.titled(rekeyed, site.page.title))
    retitling.put_retitled(ctx, changed)
    ids = {swaps.get(each, each): page.id for each, page in site.pages.items()}
    keeping.put_site(
        ctx,
        site.page,
        rooms=tuple(ids[each] for each in sorted(ids)),
        openings=tuple(_with_keys(each, swaps) for each in site.site.openings),
    )
    for page in changed:
        ctx.log(f"{site.pages[swaps[room_of(page).key]].title} is now ", named(page), ".")


def _with_keys(opening: Opening, swaps: dict[int, int]) -> Opening:
    beyond = opening.beyond
    if beyond is not OUTSIDE:
        beyond = swaps.get(beyond, beyond)
    return replace(opening, room=swaps.get(opening.room, opening.room), beyond=beyond)


def drop_rooms(ctx: Context, site: Building, keys: Collection[int]) -> None:
    """Removes rooms with their doors, stairs and windows. Whoever is in them is put outside."""
    ids = {site.pages[key].id for key in keys}
    ctx.emit(RoomsRemoved(tuple(site.pages[key] for key in keys)))
    _name_the_loot(ctx, [site.pages[key] for key in keys])
    _turn_out(ctx, ids, site.site.hex)
    keeping.put_site(
        ctx,
        site.page,
        rooms=tuple(each for each in site.site.rooms if each not in ids),
        openings=tuple(
            each for each in site.site.openings if each.room not in keys and each.beyond not in keys
        ),
    )
    ctx.change(pages={key: page for key, page in ctx.campaign.pages.items() if key not in ids})


def _name_the_loot(ctx: Context, rooms: Sequence[Page]) -> None:
    """Says what still lies in rooms that are about to go."""
    for page in rooms:
        room = room_of(ctx.campaign.pages[page.id])
        if room.loot:
            ctx.log(f"Gone with {room.label}: {', '.join(room.loot)}.")


def _turn_out(ctx: Context, rooms: set[int], outside: Coord | None) -> None:
    inside = set(map(InRoom, rooms))
    occupants = ctx.refs(each for each in ctx.campaign.everyone() if each.where in inside)
    if occupants:
        unseen = [each for each in occupants if not each.record.shown]
        placing.put(ctx, occupants, outside)
        where = f" now in hex {outside}." if outside else " now off stage."
        ctx.log(they_are(occupants), where, event=meeting(unseen))
    ctx.change(
        departed={
            key: replace(each, where=outside) if each.where in inside else each
            for key, each in ctx.campaign.departed.items()
        }
    )
    for group in ctx.campaign.all_groups():
        if group.room in rooms:
            with ctx.focused_on(group.id):
                ctx.change_party(room=None, safe=False)
                placing.meet_stayers(ctx)
            ctx.log(f"{group_does(group, 'are')} now outside.")


@on(pages.Erasing)
def clear_out(ctx: Context, erasing: pages.Erasing) -> None:
    """Takes a site's rooms with it, and a room's openings."""
    from refscreen.actions.sites import shapes
    from refscreen.sites import drafting

    about = erasing.page.about
    if isinstance(about, Site):
        site = keeping.read(ctx, erasing.page)
        drop_rooms(ctx, site, site.pages.keys())
    elif isinstance(about, Room):
        site = keeping.read(ctx, erasing.page)
        drop_rooms(ctx, site, {about.key})
        rest = drafting.without_room(shapes.shapes_on(site, about.floor), about.key)
        shapes.put_shapes(ctx, keeping.read(ctx, site.page), about.floor, rest)


@on(places.Situated)
def carry_along(ctx: Context, situated: places.Situated) -> None:
    """Keeps the groups that are inside a site in it, in its new hex."""
    site = situated.page.about
    if not isinstance(site, Site) or site.hex is None:
        return
    for group in ctx.campaign.all_groups():
        if group.room in site.rooms and group.hex != site.hex:
            with ctx.focused_on(group.id):
                ctx.change_party(trail=(site.hex,))
                ctx.drop(exploring.Start)
                if ctx.campaign.is_known(group):
                    exploring.explore(ctx, site.hex)
            ctx.log(f"{group_does(group, 'are')} inside, and so in hex {site.hex} too.")
