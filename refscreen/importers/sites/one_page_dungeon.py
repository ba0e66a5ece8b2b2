"""Reads the JSON of Watabou's One Page Dungeon."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import product
from math import asin, cos, floor, hypot, pi, sin
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from refscreen.importers.sites.cells import STEPS, Cell, Whole, check_cell_count, shape_of
from refscreen.model.floor_plan import Box, DoorState, Opening, Point, Shape
from refscreen.sites.blueprint import Blueprint, PlannedRoom
from refscreen.sites.geometry import rectangle
from refscreen.sites.imported import CORRIDOR, ROTUNDA, UNNAMED, Unreadable, check_room_count

_LONGEST_ALCOVE = 3
"""A corridor of no more squares than this is part of a room that it opens on."""
_STEPS_IN_A_QUARTER = 6


class _Type(IntEnum):
    GAP = 0
    DOOR = 1
    ARCH = 2
    WAY_IN = 3
    PORTCULLIS = 4
    DOUBLE = 5
    SECRET = 6
    BARRED = 7
    STAIRS_DOWN = 8
    STEPS = 9


_STATES: dict[int, DoorState] = {
    _Type.GAP: "open",
    _Type.ARCH: "open",
    _Type.WAY_IN: "open",
    _Type.STEPS: "open",
    _Type.STAIRS_DOWN: "open",
    _Type.PORTCULLIS: "locked",
    _Type.SECRET: "secret",
    _Type.BARRED: "barricaded",
}
_REMARKS: dict[int, str] = {
    _Type.PORTCULLIS: "A portcullis shuts one way out.",
    _Type.STAIRS_DOWN: "Stairs lead down, beyond this plan.",
}
_Side = Annotated[int, Meta(ge=1)]
_Place = Annotated[float, Meta(ge=-1e6, le=1e6)]


class _Rect(Struct):
    x: Whole
    y: Whole
    w: _Side
    h: _Side
    rotunda: bool = False

    def cells(self) -> list[Cell]:
        squares = product(range(self.x, self.x + self.w), range(self.y, self.y + self.h))
        return [Cell(*each) for each in squares]


class _Step(Struct):
    x: Whole
    y: Whole


class _Door(Struct):
    x: Whole
    y: Whole
    dir: _Step
    type: int = _Type.DOOR


class _Position(Struct):
    x: _Place
    y: _Place


class _Note(Struct):
    text: str
    pos: _Position


class _File(Struct):
    rects: list[_Rect]
    title: str | None = None
    story: str | None = None
    doors: list[_Door] = []
    notes: list[_Note] = []


@dataclass(eq=False)
class _Space:
    """A room or a corridor, as it is put together."""

    rect: _Rect | None = None
    """None for a corridor."""
    notes: list[str] = field(default_factory=list)


class _Way(NamedTuple):
    """A door on one side of a square."""

    cell: Cell
    step: Cell
    state: DoorState

    @property
    def far(self) -> Cell:
        return self.cell.beyond(self.step)


_Owners = dict[Cell, _Space]


def read(data: bytes) -> Blueprint:
    """The dungeon, with its rooms keyed first and then its corridors. All its text is private."""
    file = msgspec.json.decode(data, type=_File, strict=False)
    check_cell_count(sum(rect.w * rect.h for rect in file.rects))
    chambers = [rect for rect in file.rects if min(rect.w, rect.h) > 1]
    check_room_count(len(chambers))
    owners: _Owners = {}
    for rect in chambers:
        owners |= dict.fromkeys(rect.cells(), _Space(rect))
    doors = {Cell(door.x, door.y): door for door in file.doors}
    _add_corridors(file, doors, owners)
    ways = [way for cell, door in doors.items() if (way := _hang(cell, door, owners))]
    _join_corridors(ways, owners)
    if not owners:
        raise Unreadable("has no rooms")
    cells_of: dict[_Space, list[Cell]] = defaultdict(list)
    for cell, space in owners.items():
        cells_of[space].append(cell)
    check_room_count(len(cells_of))
    unplaced = _place_notes(file, doors, owners)
    keys = {space: key for key, space in enumerate(cells_of, 1)}
    rooms = tuple(_room(key, space, cells_of[space]) for space, key in keys.items())
    openings = tuple(_openings(ways, owners, keys))
    secret = "\n\n".join(filter(None, (file.story, *unplaced)))
    return Blueprint(file.title or "", rooms, openings, secret=secret)


def _add_corridors(file: _File, doors: dict[Cell, _Door], owners: _Owners) -> None:
    """Makes a corridor of each run of the squares that are in no room and under no door."""
    squares = dict.fromkeys(cell for rect in file.rects for cell in rect.cells())
    for first in squares:
        corridor = _Space()
        waiting = [first]
        while waiting:
            cell = waiting.pop()
            if cell in squares and cell not in owners and cell not in doors:
                owners[cell] = corridor
                waiting += map(cell.beyond, STEPS.values())


def _hang(cell: Cell, door: _Door, owners: _Owners) -> _Way | None:
    """Gives a door's square to the space on one side, and puts the door on the other."""
    ahead = Cell(door.dir.x, door.dir.y)
    if ahead not in STEPS.values():
        raise Unreadable(f"has a door at {door.x}, {door.y} that faces no way")
    back = Cell(-ahead.x, -ahead.y)
    near = owners.get(cell.beyond(back))
    far = owners.get(cell.beyond(ahead))
    state = _STATES.get(door.type, "closed")
    # A secret door is flush with the wall that the party comes to, or its recess would show.
    if near and (far is None or (near.rect is None and state != "secret")):
        owners[cell] = near
        is_dead_end = far is None and door.type != _Type.WAY_IN
        if is_dead_end and state == "secret":
            del owners[cell]
            return _Way(cell.beyond(back), ahead, state)
        return None if is_dead_end and state == "open" else _Way(cell, ahead, state)
    if far:
        owners[cell] = far
        return _Way(cell, back, state)
    return None


def _join_corridors(ways: list[_Way], owners: _Owners) -> None:
    """Makes one of the corridors that open on each other, and gives the shortest to a room."""
    cells_of: dict[_Space, list[Cell]] = defaultdict(list)
    for cell, space in owners.items():
        cells_of[space].append(cell)

    def sides() -> Iterator[tuple[_Space, _Space]]:
        for way in ways:
            if (
                way.state == "open"
                and way.far in owners
                and owners[way.cell] is not owners[way.far]
            ):
                one, other = sorted(
                    (owners[way.cell], owners[way.far]),
                    key=lambda space: (space.rect is not None, len(cells_of[space])),
                )
                yield one, other

    def give(space: _Space, to: _Space) -> None:
        owners.update(dict.fromkeys(cells_of[space], to))
        cells_of[to] += cells_of.pop(space)

    for lesser, greater in sides():
        if greater.rect is None:
            give(lesser, greater)
    for lesser, greater in sides():
        if lesser.rect is None and len(cells_of[lesser]) <= _LONGEST_ALCOVE:
            give(lesser, greater)


def _place_notes(file: _File, doors: dict[Cell, _Door], owners: _Owners) -> list[str]:
    """Gives each note to the room under it, and returns those that are over none."""
    unplaced: list[str] = []
    for note in file.notes:
        space = owners.get(Cell(floor(note.pos.x), floor(note.pos.y)))
        (space.notes if space else unplaced).append(note.text)
    for cell, door in doors.items():
        if door.type in _REMARKS and cell in owners:
            owners[cell].notes.append(_REMARKS[door.type])
    return unplaced


def _openings(ways: list[_Way], owners: _Owners, keys: dict[_Space, int]) -> Iterator[Opening]:
    dividing = (way for way in ways if owners[way.cell] is not owners.get(way.far))
    for number, way in enumerate(dividing, 1):
        beyond = keys[owners[way.far]] if way.far in owners else None
        at = way.cell.side(way.step)
        yield Opening(number, keys[owners[way.cell]], beyond, state=way.state, at=at)


def _room(key: int, space: _Space, cells: list[Cell]) -> PlannedRoom:
    shape = shape_of(cells)
    name = UNNAMED if space.rect else CORRIDOR
    if space.rect and space.rect.rotunda:
        shape = _rounded(shape, space.rect)
        name = ROTUNDA
    return PlannedRoom(key, name, shape=shape, secret="\n\n".join(space.notes))


def _rounded(shape: Shape, rect: _Rect) -> Shape:
    """Puts an arc in place of each of a room's corners, and leaves a square's width for doors."""
    box = Box(rect.x, rect.y, rect.w, rect.h)
    across = hypot(rect.w, 1) / 2
    down = hypot(rect.h, 1) / 2
    margin = asin(0.5 / min(across, down))
    sweep = (pi / 2 - 2 * margin) / _STEPS_IN_A_QUARTER
    arcs = {}
    for quarter, corner in enumerate(rectangle(box)):
        start = pi + quarter * pi / 2 + margin
        angles = (start + step * sweep for step in range(_STEPS_IN_A_QUARTER + 1))
        arcs[corner] = [
            Point(
                round(box.middle.x + across * cos(at), 3), round(box.middle.y + down * sin(at), 3)
            )
            for at in angles
        ]
    points = (point for corner in shape.outline for point in arcs.get(corner, [corner]))
    return replace(shape, outline=tuple(dict.fromkeys(points)))
