"""Keeps a diagram's known rooms and their doors where the players first saw them.

A room is given a cell when they find it, behind the door that they found it by. All of this goes
by what they know, and the referee's diagram is laid out around it, so the two agree.
"""

from collections.abc import Iterator, Mapping

from refscreen.model.floor_plan import OUTSIDE, Cell, Opening
from refscreen.model.sites import Building
from refscreen.sites import diagram
from refscreen.sites.diagram import Bearings, Doorway

_HEADINGS = (Cell(1, 0), Cell(0, 1), Cell(-1, 0), Cell(0, -1))
_OFF_CENTRE = (-1.75, 1.75)
"""In squares along a wall, for the doors that find no wall to themselves."""


def bearings_of(building: Building, level: int) -> Bearings:
    """Where the players have the rooms of a floor, and the doors that they have not passed."""
    cells = _kept_cells(building, level)
    doorways = {
        opening.number: doorway
        for key in cells
        for opening, doorway in _doorways(building, key, cells)
    }
    return Bearings(cells, doorways)


def new_cells(building: Building, level: int) -> dict[int, Cell]:
    """By key, a cell for each room of a floor that the players know and that has none yet."""
    waiting = [
        key
        for key, room in building.rooms.items()
        if room.state != "unknown" and room.floor == level and not (room.shape or room.cell)
    ]
    if not waiting:
        return {}
    cells = _kept_cells(building, level)
    found = {}
    while waiting:
        joined = (key for key in waiting if _neighbours(building, key, cells))
        key = next(joined, waiting[0])
        waiting.remove(key)
        found[key] = _cell_for(building, key, cells)
        cells[key] = found[key]
    return found


def _kept_cells(building: Building, level: int) -> dict[int, Cell]:
    return {
        key: room.cell
        for key, room in building.rooms.items()
        if room.cell and room.state != "unknown" and room.floor == level and not room.shape
    }


def _is_followed(building: Building, opening: Opening) -> bool:
    """Whether the players know which two rooms it joins."""
    if opening.beyond is OUTSIDE or opening.as_known == "secret":
        return False
    states = {building.rooms[opening.room].state, building.rooms[opening.beyond].state}
    is_in_view = opening.kind == "door" and opening.as_known == "open"
    return states == {"visited"} or (states == {"visited", "seen"} and is_in_view)


def _neighbours(building: Building, key: int, cells: Mapping[int, Cell]) -> list[int]:
    """The rooms with a cell that a room is known to join. Those with an open door come first."""
    ways = [each for each in building.openings_of(key) if _is_followed(building, each)]
    ways.sort(key=lambda each: (each.as_known != "open", each.across_from(key)))
    beyond = (each.across_from(key) for each in ways)
    return [each for each in beyond if each is not OUTSIDE and each in cells]


def _cell_for(building: Building, key: int, cells: Mapping[int, Cell]) -> Cell:
    taken = set(cells.values())
    neighbours = _neighbours(building, key, cells)
    for near in neighbours:
        for opening, doorway in _doorways(building, near, cells):
            behind = cells[near].moved(doorway.heading)
            leads_here = opening.across_from(near) == key and _is_followed(building, opening)
            if leads_here and behind not in taken:
                return behind
    return diagram.beside([cells[each] for each in neighbours], taken)


def _doorways(
    building: Building, key: int, cells: Mapping[int, Cell]
) -> Iterator[tuple[Opening, Doorway]]:
    """A visited room's openings that lead who knows where, each on a wall with nothing behind."""
    if building.rooms[key].state != "visited":
        return
    loose = [
        each
        for each in building.openings_of(key)
        if each.as_known != "secret"
        and not (each.across_from(key) in cells and _is_followed(building, each))
    ]
    loose.sort(key=lambda each: (each.kind, each.beyond is OUTSIDE, each.across_from(key) or 0))
    taken = cells.values()
    free = [each for each in _HEADINGS if cells[key].moved(each) not in taken]
    places = [Doorway(key, heading, 0) for heading in free]
    places += [Doorway(key, heading, by) for by in _OFF_CENTRE for heading in free or _HEADINGS]
    yield from zip(loose, places, strict=False)
