"""Puts furniture on a plan, moves it and takes it away."""

from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.sites import keeping, shapes
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.plain import Choice, Number
from refscreen.engine.params.points import APoint
from refscreen.engine.params.sites import ARoom, ASite, Level
from refscreen.model.floor_plan import Box, Furniture, Point
from refscreen.model.journal import Page
from refscreen.model.sites import room_of
from refscreen.sites import drafting
from refscreen.sites.furniture import FURNITURE
from refscreen.sites.walls import Walls

_Piece = Annotated[int, Number(1, 10_000, label="Piece")]
_Turn = Annotated[int, Number(0, 359)]


def new_piece(kind: str, at: Point, turn: int) -> Furniture:
    """A piece of its kind's usual size, with its middle at a point."""
    return drafting.centred(Furniture(kind, Box(0, 0, *FURNITURE[kind]), turn), at)


def _put_down(ctx: Context, page: Page, level: int, piece: Furniture) -> Page:
    """Adds a piece to the room that it stands in, and returns that room's page."""
    site = keeping.read(ctx, page)
    drawn = shapes.shapes_on(site, level)
    key = Walls(drawn).room_at(piece.box.middle)
    if key is None:
        raise Refused("Furniture must stand in a room that has been drawn.")
    shape = replace(drawn[key], furniture=(*drawn[key].furniture, piece))
    return keeping.put_room(ctx, site.pages[key], shape=shape)


def _pick_up(ctx: Context, room: Page, number: int) -> Furniture:
    shape = shapes.shape_of(room)
    furniture = list(shape.furniture)
    if number > len(furniture):
        raise Refused(f"{room.title} has no piece {number}.")
    piece = furniture.pop(number - 1)
    keeping.put_room(ctx, room, shape=replace(shape, furniture=tuple(furniture)))
    return piece


@action("furniture add", "Place furniture", "Sites")
def add_furniture(
    ctx: Context,
    site: ASite,
    kind: Annotated[str, Choice(words=tuple(FURNITURE))],
    point: APoint,
    *,
    floor: Level = 0,
    turn: _Turn = 0,
) -> None:
    """Puts a piece of furniture at a point, turned so many degrees clockwise."""
    page = _put_down(ctx, site, floor, new_piece(kind, point, turn))
    ctx.log(f"{page.title}: {kind} placed.")


@action("furniture move", "Move furniture", "Sites")
def move_furniture(
    ctx: Context, room: ARoom, piece: _Piece, point: APoint, *, turn: _Turn | None = None
) -> None:
    """Moves a room's first, second or later piece to a point on its floor, and may turn it."""
    held = drafting.centred(_pick_up(ctx, room, piece), point)
    if turn is not None:
        held = replace(held, turn=turn)
    page = _put_down(ctx, room, room_of(room).floor, held)
    ctx.log(f"{page.title}: {held.kind} moved.")


@action("furniture remove", "Remove furniture", "Sites")
def remove_furniture(ctx: Context, room: ARoom, piece: _Piece) -> None:
    """Takes away a room's first, second or later piece."""
    ctx.log(f"{room.title}: {_pick_up(ctx, room, piece).kind} removed.")


ACTIONS = (add_furniture, move_furniture, remove_furniture)
