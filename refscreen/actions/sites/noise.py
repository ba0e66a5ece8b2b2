"""A loud noise in a site, and those who hear it."""

from refscreen.actions.people import whereabouts
from refscreen.actions.places import indoors
from refscreen.base.phrases import listed
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.events import NoiseMade
from refscreen.engine.wording import Piece, named
from refscreen.model import presence, sides, sites
from refscreen.model.creature import by_row, row_title
from refscreen.model.floor_plan import Opening
from refscreen.model.journal import Page


@action("noise", "Make a loud noise", "Sites", obstacle=indoors.needs_a_site)
def noise(ctx: Context) -> None:
    """Names those in the neighbouring rooms, and offers to bring them. In a game that has
    encounter checks, it calls for one."""
    room = indoors.present_room(ctx.campaign)
    ctx.log("A loud noise in ", named(room), ".")
    ring_out(ctx)


def ring_out(ctx: Context) -> None:
    """Has a noise in the room of the group in focus carry next door, and the game answer it."""
    room = indoors.present_room(ctx.campaign)
    site = sites.building(ctx.campaign.pages, room.id)
    key = sites.room_of(room).key
    for beyond in site.exits(key):
        ways = [each for each in site.ways_from(key) if each.touches(beyond)]
        name_hearers(ctx, site.pages[beyond], max(ways, key=lambda each: each.is_passable))
    ctx.emit(NoiseMade())


def name_hearers(ctx: Context, room: Page, way: Opening) -> None:
    """Tells the referee which neutrals and enemies are in a room, and offers to bring them."""
    there = filter(presence.is_there, ctx.campaign.in_room(room.id))
    hearers = [each for each in there if not sides.is_friend(each)]
    if not hearers:
        return
    rows = by_row(hearers)
    barred: Piece = "" if way.is_passable else f", behind a {way.state} door"
    ctx.log("Heard in ", named(room), barred, f": {listed(map(row_title, rows.values()))}.")
    ctx.offer("Bring them", whereabouts.bring.call(ctx.refs(hearers)), here=True)
