"""Draws rooms on a plan, and changes their shapes."""

from collections.abc import Mapping

from msgspec.structs import replace

from refscreen.actions.sites import keeping, shapes
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.points import APoint, Corners
from refscreen.engine.params.sites import ARoom, ASite, Level
from refscreen.engine.wording import named
from refscreen.model.floor_plan import Point, Shape
from refscreen.model.journal import Page
from refscreen.model.sites import room_of
from refscreen.sites import drafting, outlines
from refscreen.sites.blueprint import PlannedRoom


def _reshape(
    ctx: Context,
    page: Page,
    shape: Shape,
    *,
    takes: bool,
    shifts: Mapping[int, Point] = shapes.NO_SHIFTS,
) -> None:
    site = keeping.read(ctx, page)
    room = room_of(page)
    before = shapes.shapes_on(site, room.floor)
    after = drafting.with_room(before, room.key, shape, lambda key: site.rooms[key].label, takes)
    shapes.put_shapes(ctx, site, room.floor, after, shifts)


@action("draw room", "Draw a room", "Sites")
def draw_room(
    ctx: Context, site: ASite, corners: Corners, *, name: str = "Room", floor: Level = 0
) -> None:
    """Adds a room with the next key. Two corners make a rectangle, and more a polygon. It cannot
    overlap another, though it may stand on open ground."""
    building = keeping.read(ctx, site)
    shapes.floor_in(building, floor)
    shape = Shape(drafting.outline_from(corners))
    (page,) = keeping.add_rooms(ctx, site, [PlannedRoom(keeping.next_key(building), name, floor)])
    _reshape(ctx, page, shape, takes=False)
    ctx.log("New room: ", named(page), ".")


@action("draw outline", "Redraw a room", "Sites")
def draw_outline(
    ctx: Context, room: ARoom, corners: Corners, *, floor: Level | None = None
) -> None:
    """Gives a room another outline, which takes floor from its neighbours if need be. One that had
    no shape takes none, and may be put on another `floor`."""
    old = room_of(room).shape
    shape = Shape(drafting.outline_from(corners))
    if floor is not None and floor != room_of(room).floor:
        room = _carry_to(ctx, room, floor)
    if old:
        pieces = [replace(old, outline=shape.outline, holes=())]
        for hole in old.holes:
            pieces = [left for each in pieces for left in outlines.without(each, Shape(hole))]
        shape = drafting.whole(pieces, room_of(room).label)
    _reshape(ctx, room, shape, takes=old is not None)
    ctx.log(f"{room.title} is redrawn.")


def _carry_to(ctx: Context, page: Page, level: int) -> Page:
    """Puts a room that has no shape on a floor. Its ways to other floors are then stairs."""
    site = keeping.read(ctx, page)
    room = room_of(page)
    shapes.floor_in(site, level)
    if room.shape:
        raise Refused(f"{page.title} is already drawn on another floor.")
    for way in site.ways_from(room.key):
        other = way.across_from(room.key)
        if other is not None:
            kind = "door" if site.rooms[other].floor == level else "stairs"
            keeping.put_opening(ctx, site.page, replace(way, kind=kind, at=None, lands=None))
    return keeping.put_room(ctx, page, floor=level)


@action("draw more", "Add to a room", "Sites")
def draw_more(ctx: Context, room: ARoom, corners: Corners) -> None:
    """Adds floor that touches a room, as for an L. It is taken from any neighbour that had it."""
    pieces = outlines.joined(shapes.shape_of(room), Shape(drafting.outline_from(corners)))
    _reshape(ctx, room, drafting.whole(pieces, room_of(room).label), takes=True)
    ctx.log(f"{room.title} is made larger.")


@action("draw less", "Cut from a room", "Sites")
def draw_less(ctx: Context, room: ARoom, corners: Corners) -> None:
    """Takes some of a room's floor away."""
    shape = shapes.shape_of(room)
    cut = Shape(drafting.outline_from(corners))
    if not outlines.overlap(shape, cut):
        raise Refused(f"None of that is in {room_of(room).label}.")
    left = drafting.whole(outlines.without(shape, cut), room_of(room).label)
    _reshape(ctx, room, left, takes=False)
    ctx.log(f"{room.title} is made smaller.")


@action("draw move", "Move a room", "Sites")
def draw_move(ctx: Context, room: ARoom, by: APoint) -> None:
    """Moves a room so many squares across and down, with all that is in it."""
    shape = drafting.mapped(shapes.shape_of(room), lambda point: drafting.moved(point, by))
    _reshape(ctx, room, shape, takes=False, shifts={room_of(room).key: by})
    ctx.log(f"{room.title} is moved.")


@action("draw ground", "Make a room open ground", "Sites")
def draw_ground(ctx: Context, room: ARoom) -> None:
    """Makes a room open ground, which has no walls and can be built on, or a room again."""
    shape = shapes.shape_of(room)
    keeping.put_room(ctx, room, shape=replace(shape, is_outdoors=not shape.is_outdoors))
    ctx.log(f"{room.title} is {'indoors' if shape.is_outdoors else 'open ground'}.")


@action("draw paving", "Pave open ground", "Sites")
def draw_paving(ctx: Context, room: ARoom) -> None:
    """Draws open ground as paving, or as grass again."""
    shape = shapes.shape_of(room)
    if not shape.is_outdoors:
        raise Refused(f"{room.title} is indoors. Only open ground can be paved.")
    keeping.put_room(ctx, room, shape=replace(shape, is_paved=not shape.is_paved))
    ctx.log(f"{room.title} is {'grass' if shape.is_paved else 'paved'}.")


ACTIONS = (draw_room, draw_outline, draw_more, draw_less, draw_move, draw_ground, draw_paving)
