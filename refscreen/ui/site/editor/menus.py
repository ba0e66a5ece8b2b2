"""What a right click offers while the pencil is down, and what can be done with the floors."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from PySide6.QtCore import QPointF

from refscreen.actions.journal import pages
from refscreen.actions.sites import drawing, floors, furnishing, piercing, rooms
from refscreen.engine.action import BLANK
from refscreen.engine.display import Control
from refscreen.sites.sketch import SketchOpening
from refscreen.ui.site.editor.board import Board

QUARTER_TURN = 90


def entries_at(board: Board, pixel: QPointF) -> list[Control]:
    """The entries for what is under the pointer. The last one removes it."""
    if opening := board.opening_at(pixel):
        return list(_for_opening(board, opening))
    if found := board.piece_at(pixel):
        return list(_for_piece(board, *found))
    key = board.key_at(pixel)
    return [] if key is None else list(_for_room(board, key))


def _for_opening(board: Board, opening: SketchOpening) -> Iterator[Control]:
    assert opening.number is not None
    site = board.site.page
    if opening.kind != "stairs":
        other = "window" if opening.kind == "door" else "door"
        yield Control(f"Make it a {other}", piercing.flip.call(site, opening.number))
    yield Control(f"Remove the {opening.kind}", piercing.wall_up.call(site, opening.number))


def _for_piece(board: Board, key: int, place: int) -> Iterator[Control]:
    page = board.page(key)
    piece = board.walls.shapes[key].furniture[place]
    turn = round(piece.turn + QUARTER_TURN) % 360
    yield Control(
        "Turn it", furnishing.move_furniture.call(page, place + 1, piece.box.middle, turn=turn)
    )
    yield Control(f"Remove the {piece.kind}", furnishing.remove_furniture.call(page, place + 1))


def _for_room(board: Board, key: int) -> Iterator[Control]:
    page = board.page(key)
    room = board.site.rooms[key]
    renaming = pages.retitle.call(page, BLANK)
    yield Control("Rename…", renaming, form=True, initial={"title": room.name})
    yield Control("Change its key…", rooms.rekey.call(page, BLANK), form=True, initial={"key": key})
    if room.shape:
        yield Control("Open ground", drawing.draw_ground.call(page), checked=room.shape.is_outdoors)
    if room.shape and room.shape.is_outdoors:
        yield Control("Paved", drawing.draw_paving.call(page), checked=room.shape.is_paved)
    yield Control("Remove the room", pages.erase.call(page))


def floor_entries(board: Board) -> Iterator[Control]:
    site = board.site.page
    floor = board.floor
    yield Control("Add a floor above", on_click=partial(_add_floor, board, "above"))
    yield Control("Add a floor below", on_click=partial(_add_floor, board, "below"))
    naming = floors.name_floor.call(site, floor.level, BLANK)
    yield Control("Name this floor…", naming, form=True, initial={"name": floor.name})
    if len(board.site.site.floors) > 1:
        yield Control("Remove this floor", floors.remove_floor.call(site, floor.level))


def _add_floor(board: Board, where: Literal["above", "below"]) -> None:
    if board.desk.do(floors.add_floor.call(board.site.page, where)):
        board.show_floor(board.site.site.floors[-1 if where == "above" else 0].level)
