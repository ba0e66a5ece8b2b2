"""Lays open ground and outbuildings around a building."""

from math import ceil, sqrt

from refscreen.sites.generator.chance import Chance
from refscreen.sites.generator.grid import EAST, NORTH, SOUTH, WEST, Direction, Rect, along
from refscreen.sites.generator.plot import LONGEST_STRETCH, Plot
from refscreen.sites.generator.slicing import NoFit
from refscreen.sites.generator.spaces import Space
from refscreen.sites.generator.suites import put_suite, shape_suite


def add_grounds(plot: Plot, grounds: list[Space], entrance: Space, chance: Chance) -> None:
    """Gives each open area a side of the building, and puts the rest beyond those."""
    building = plot.bounds
    door_room = plot.rects[plot.start]
    free_sides = chance.shuffled((NORTH, EAST, WEST))
    outward: dict[Space, Direction] = {}
    for space in sorted(grounds, key=lambda each: each.yard is not None):
        if space is entrance:
            outward[space] = SOUTH
            _put_against(plot, space, building, SOUTH, door_room)
            plot.start = space
        elif space.is_ground and space.yard is None and free_sides:
            near = plot.rects.get(space.neighbour or space, building)
            outward[space] = min(free_sides, key=lambda side: _gap(building, near, side))
            free_sides.remove(outward[space])
            _put_against(plot, space, building, outward[space], near)
        elif outward:
            yard = space.yard if space.yard in outward else chance.pick(list(outward))
            outward[space] = outward[yard]
            side = outward[yard] if space.is_ground else chance.pick((NORTH, EAST, WEST))
            depth = max(3, round(sqrt(space.area) * 0.9))
            put_suite(plot, along(plot.rects[yard], side), shape_suite(space, depth), 0)
        else:
            raise NoFit


def _gap(building: Rect, room: Rect, side: Direction) -> int:
    """How far a room is from that side of the building."""
    gaps = {
        NORTH: room.top - building.top,
        EAST: building.right - room.right,
        SOUTH: building.bottom - room.bottom,
        WEST: room.left - building.left,
    }
    return gaps[side]


def _put_against(plot: Plot, space: Space, building: Rect, side: Direction, near: Rect) -> None:
    """Lays ground along a side of the building, by that room, and right up to the walls."""
    whole = building.length_of(side)
    length = max(3, round(sqrt(space.area * 1.8)))
    if length >= whole - 3:
        length = max(whole, round(sqrt(space.area)))
    depth = max(2, round(space.area / length), ceil(length / LONGEST_STRETCH))
    offset = near.left - building.left if side in (NORTH, SOUTH) else near.top - building.top
    start = max(0, min(offset + (near.length_of(side) - length) // 2, whole - length))
    frame = along(building, side)

    recesses = []
    for step in range(start, start + length):
        free = 0
        while free < 6 and plot.is_free(frame.rect(Rect(step, -free - 1, 1, 1))):
            free += 1
        recesses.append(free)
    nearest = min(recesses)
    rect = frame.rect(Rect(start, -nearest, length, depth))
    if not plot.is_free(rect):
        raise NoFit
    plot.put(space, rect)
    for index, step in enumerate(range(start, start + length)):
        # A recess that is one square wide is no place to go.
        beside = recesses[max(0, index - 1) : index] + recesses[index + 1 : index + 2]
        free = min(recesses[index], max(beside))
        if nearest < free < 6:
            plot.put(space, frame.rect(Rect(step, -free, 1, free - nearest)))
