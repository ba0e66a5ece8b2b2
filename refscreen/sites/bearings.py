"""Keeps a diagram's known rooms and their doors where the players first saw them.

A door is given a place on a wall when they see it, and a cell is kept behind it. A room that they
find goes into that cell. All of this goes by what they know, and the referee's diagram is laid out
around it, so the two agree.
"""

import math

from msgspec.structs import replace

from refscreen.model.floor_plan import OUTSIDE, Cell, DoorPin, Opening
from refscreen.model.sites import Building
from refscreen.sites import diagram
from refscreen.sites.diagram import PLACES, Bearings, Doorway


def bearings_of(building: Building, level: int) -> Bearings:
    """Where the players have the rooms of a floor, and their doors."""
    return _Survey(building, level).bearings


def with_secret_doors(building: Building, level: int) -> Bearings:
    """For the referee: also where the visited rooms' secret doors would be, if found now.

    A site that nobody has entered is laid out as it will be once they have.
    """
    survey = _Survey(building, level)
    if not survey.bearings.cells and (entered := _as_entered(building, level)):
        survey = _Survey(entered, level)
        survey.place_new_rooms()
    for key in survey.rooms_in_order():
        survey.place_doors(key, are_secret=True)
    return survey.bearings


def with_new_rooms(building: Building, level: int) -> Bearings:
    """Also a cell for each room that the players know and that has none yet, and its doors."""
    survey = _Survey(building, level)
    survey.place_new_rooms()
    return survey.bearings


def pins_by_room(bearings: Bearings) -> dict[int, tuple[DoorPin, ...]]:
    """The doorways as their rooms store them, by key."""
    pins: dict[int, tuple[DoorPin, ...]] = dict.fromkeys(bearings.cells, ())
    for number, doorway in sorted(bearings.doorways.items()):
        pins[doorway.room] += (DoorPin(number, doorway.heading, doorway.shift, doorway.behind),)
    return pins


def _as_entered(building: Building, level: int) -> Building | None:
    """The site with its usual way in visited, if that is a box on this floor."""
    if not building.pages:
        return None
    key = building.way_in()
    if building.rooms[key].floor != level or building.rooms[key].shape:
        return None
    page = replace(building.pages[key], about=replace(building.rooms[key], state="visited"))
    return Building(building.page, {**building.pages, key: page})


def _is_followed(building: Building, opening: Opening) -> bool:
    """Whether the players know which two rooms it joins."""
    if opening.beyond is OUTSIDE or opening.as_known == "secret":
        return False
    states = {building.rooms[opening.room].state, building.rooms[opening.beyond].state}
    return states == {"visited"} or (states == {"visited", "seen"} and opening.shows_beyond)


class _Survey:
    """A floor as it has been pinned, to which rooms and doors are added without moving any."""

    def __init__(self, building: Building, level: int) -> None:
        self._building = building
        self._level = level
        self._cells = {
            key: room.cell
            for key, room in building.rooms.items()
            if room.cell and room.state != "unknown" and room.floor == level and not room.shape
        }
        self._doorways: dict[int, Doorway] = {}
        self._built = set(self._cells.values())
        self._kept: dict[Cell, int] = {}
        """The cells behind the doors that lead who knows where, with those doors' numbers."""
        self._used: set[tuple[Cell, Cell, float]] = set()
        """The places on walls that have a door, or that face one."""
        self.bearings = Bearings(self._cells, self._doorways)
        for key in self.rooms_in_order():
            self._recall_doors(key)
        for key in self.rooms_in_order():
            self.place_doors(key)

    def rooms_in_order(self) -> list[int]:
        """The keys of those with a cell, in an order that owes nothing to the keys."""
        return sorted(self._cells, key=self._cells.__getitem__)

    def ways_to(self, key: int) -> list[Opening]:
        """The openings that are known to join a room to one with a cell."""
        return [
            each
            for each in self._building.openings_of(key)
            if each.across_from(key) in self._cells and _is_followed(self._building, each)
        ]

    def place_new_rooms(self) -> None:
        """Places each room that the players know and that has no cell yet."""
        waiting = [
            key
            for key, room in self._building.rooms.items()
            if room.state != "unknown"
            and room.floor == self._level
            and not (room.shape or room.cell)
        ]
        while waiting:
            key = next(filter(self.ways_to, waiting), waiting[0])
            waiting.remove(key)
            self.place_room(key)

    def place_room(self, key: int) -> None:
        """Puts a room into the cell that was kept for it, if there is one, and places its doors."""
        ways = self.ways_to(key)
        doorways = [self._doorways[each.number] for each in ways if each.number in self._doorways]
        doorways.sort(key=self.bearings.precedence)
        cell = next((each.behind for each in doorways if each.behind not in self._built), None)
        if cell is None:
            ends = {each.across_from(key) for each in ways}
            joined = sorted(at for other, at in self._cells.items() if other in ends)
            cell = diagram.beside(joined, self._built.union(self._kept))
        self._cells[key] = cell
        self._built.add(cell)
        passed = {each.number for each in ways}
        self._kept = {at: number for at, number in self._kept.items() if number not in passed}
        self.place_doors(key)

    def place_doors(self, key: int, are_secret: bool = False) -> None:
        """Gives a place to each of a room's openings that has none, while its walls have space."""
        openings = self._unplaced(key, are_secret)
        openings.sort(
            key=lambda each: (each.kind, each.beyond is OUTSIDE, each.across_from(key) or 0)
        )
        for opening in openings:
            if doorway := self._best_doorway(key, self._goal(key, opening)):
                self._add(opening, doorway)

    def _unplaced(self, key: int, are_secret: bool) -> list[Opening]:
        if self._building.rooms[key].state != "visited":
            return []
        return [
            each
            for each in self._building.openings_of(key)
            if each.number not in self._doorways and (each.as_known == "secret") == are_secret
        ]

    def _recall_doors(self, key: int) -> None:
        pins = {each.opening: each for each in self._building.rooms[key].door_pins}
        for opening in self._unplaced(key, are_secret=False):
            pin = pins.get(opening.number)
            if pin and (pin.heading, pin.shift) in PLACES:
                self._add(opening, Doorway(key, pin.heading, pin.shift, pin.behind))

    def _goal(self, key: int, opening: Opening) -> Cell | None:
        """The cell that an opening is known to lead to, or will be once it is no secret."""
        beyond = opening.across_from(key)
        if beyond is OUTSIDE:
            return None
        if self._building.rooms[beyond].state == "visited" or _is_followed(self._building, opening):
            return self._cells.get(beyond)
        return None

    def _best_doorway(self, key: int, goal: Cell | None) -> Doorway | None:
        """A place that faces the goal, or without one a place with nothing behind it."""
        cell = self._cells[key]

        def cost(place: tuple[Cell, float]) -> tuple[float, bool]:
            behind = cell.moved(place[0])
            if goal:
                return math.dist(behind, goal), behind in self._kept
            return behind in self._built, behind in self._kept

        free = [each for each in PLACES if (cell, *each) not in self._used]
        if not free:
            return None
        heading, shift = min(free, key=cost)
        behind = goal or diagram.nearest_free(cell.moved(heading), self._is_free)
        return Doorway(key, heading, shift, behind)

    def _is_free(self, cell: Cell) -> bool:
        return cell not in self._built and cell not in self._kept

    def _add(self, opening: Opening, doorway: Doorway) -> None:
        self._doorways[opening.number] = doorway
        cell = self._cells[doorway.room]
        heading = doorway.heading
        self._used.add((cell, heading, doorway.shift))
        self._used.add((cell.moved(heading), Cell(-heading.column, -heading.row), doorway.shift))
        if not self._goal(doorway.room, opening):
            self._kept[doorway.behind] = opening.number
