"""Reads the JSON of Watabou's Dwellings."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from refscreen.importers.sites.cells import STEPS, Cell, Whole, check_cell_count, shape_of
from refscreen.model.floor_plan import DoorState, Floor, Opening, OpeningKind, Point, Segment
from refscreen.sites.blueprint import Blueprint, PlannedRoom
from refscreen.sites.imported import UNNAMED, Unreadable, check_room_count

_NO_DOOR = ("", "NULL", "DOORWAY")
_Keys = dict[tuple[int, Cell], int]
"""The key of the room that has each level's each square."""


class _Cell(Struct):
    i: Whole
    j: Whole

    @property
    def square(self) -> Cell:
        return Cell(self.j, self.i)


class _Edge(Struct):
    cell: _Cell
    dir: Literal["n", "e", "s", "w"]


class _Stairs(_Edge):
    up: bool = True


class _Door(Struct):
    edge: _Edge
    type: str | None = None


class _Room(Struct):
    cells: Annotated[list[_Cell], Meta(min_length=1)]
    name: str | None = None


class _Floor(Struct):
    level: Annotated[int, Meta(ge=-99, le=99)]
    rooms: list[_Room]
    doors: list[_Door] = []
    windows: list[_Edge] = []
    stairs: list[_Stairs] = []


class _File(Struct):
    floors: list[_Floor]
    exit: _Edge | None = None
    spiral: _Edge | None = None


def read(data: bytes) -> Blueprint:
    """The house, keyed from the ground floor up and then the basement."""
    file = msgspec.json.decode(data, type=_File, strict=False)
    floors = sorted(file.floors, key=lambda floor: (floor.level < 0, abs(floor.level)))
    listed = [(floor.level, room) for floor in floors for room in floor.rooms]
    if not listed:
        raise Unreadable("has no rooms")
    check_room_count(len(listed))
    check_cell_count(sum(len(room.cells) for _, room in listed))
    keys: _Keys = {}
    rooms = []
    for key, (level, room) in enumerate(listed, 1):
        cells = dict.fromkeys(each.square for each in room.cells)
        keys |= {(level, cell): key for cell in cells}
        rooms.append(PlannedRoom(key, room.name or UNNAMED, level, shape_of(cells)))
    levels = sorted({room.floor for room in rooms})
    openings = dict.fromkeys(filter(None, _openings(file, levels, keys)))
    numbered = (replace(each, number=number) for number, each in enumerate(openings, 1))
    return Blueprint("", tuple(rooms), tuple(numbered), tuple(map(Floor, levels)))


def _openings(file: _File, levels: list[int], keys: _Keys) -> Iterator[Opening | None]:
    """Unnumbered, and with each flight of stairs once from each end."""
    if file.exit:
        yield _in_wall(keys, 0, file.exit, "door", "closed")
    for floor in file.floors:
        for door in floor.doors:
            state: DoorState = "open" if (door.type or "").strip().upper() in _NO_DOOR else "closed"
            yield _in_wall(keys, floor.level, door.edge, "door", state)
        for window in floor.windows:
            yield _in_wall(keys, floor.level, window, "window", "closed")
        for stairs in floor.stairs:
            lower = floor.level if stairs.up else floor.level - 1
            yield _flight(keys, lower, lower + 1, stairs.cell.square)
    if file.spiral:
        cell = file.spiral.cell.square
        for lower, upper in pairwise(levels):
            landing = cell if (lower, cell) in keys else cell.beyond(STEPS[file.spiral.dir])
            yield _flight(keys, lower, upper, landing)


def _in_wall(
    keys: _Keys, level: int, edge: _Edge, kind: OpeningKind, state: DoorState
) -> Opening | None:
    cell = edge.cell.square
    step = STEPS[edge.dir]
    near = keys.get((level, cell))
    far = keys.get((level, cell.beyond(step)))
    room = near or far
    if room is None or near == far:
        return None
    return Opening(0, room, far if near else None, kind, state, cell.side(step))


def _flight(keys: _Keys, lower: int, upper: int, cell: Cell) -> Opening | None:
    foot = keys.get((lower, cell))
    head = keys.get((upper, cell))
    if foot is None or head is None:
        return None
    across = Segment(Point(cell.x, cell.y + 0.5), Point(cell.x + 1, cell.y + 0.5))
    return Opening(0, foot, head, "stairs", "open", across, lands=across)
