"""Joins the floors by stairs, moving each so that its stairs are over those below."""

from typing import NamedTuple

from refscreen.model.floor_plan import Point, Segment
from refscreen.sites.generator.doors import Gap
from refscreen.sites.generator.grid import Cell, Rect
from refscreen.sites.generator.spaces import Space
from refscreen.sites.generator.storeys import Storey


class Spot(NamedTuple):
    """Two squares in a room's corner, in its own floor's terms."""

    space: Space
    rect: Rect

    @property
    def line(self) -> Segment:
        """The line between its two squares."""
        rect = self.rect
        if rect.width == 1:
            return Segment(Point(rect.left, rect.top + 1), Point(rect.right, rect.top + 1))
        return Segment(Point(rect.left + 1, rect.top), Point(rect.left + 1, rect.bottom))


class Flight(NamedTuple):
    """Stairs, from the floor that is nearer the ground."""

    near: Spot
    far: Spot


def build_stairs(storeys: dict[int, Storey], doors: list[Gap]) -> list[Flight]:
    """One flight to each floor, and a second where two corridors allow it."""
    busy: dict[int, set[Cell]] = {level: set() for level in storeys}
    for door in doors:
        for edge in door.edges:
            busy[door.near.level] |= {(edge.x, edge.y), edge.beyond}
    flights: list[Flight] = []
    for level, far in storeys.items():
        if level == 0:
            continue
        near = storeys[level - 1 if level > 0 else level + 1]
        taken = [spot for flight in flights for spot in flight]
        choices = [each for each in _flights(near, far) if each.near not in taken]
        first = min(choices, key=lambda each: _flaws(each, near, far, busy))
        across, down = _shift(first)
        far.offset = (near.offset[0] + across, near.offset[1] + down)
        for flight in (first, *_back_stairs(first, near, far, busy)):
            flights.append(flight)
            busy[near.level].update(flight.near.rect.cells())
            busy[far.level].update(flight.far.rect.cells())
    return flights


def _spots(storey: Storey, space: Space) -> list[Spot]:
    whole = storey.plot.rects[space]
    rects = [
        Rect(left, top, width, height)
        for width, height in ((1, 2), (2, 1))
        for top in (whole.top, whole.bottom - height)
        for left in (whole.left, whole.right - width)
    ]
    if sum(_is_within(storey, space, rect) for rect in rects) < 4:
        rects += [Rect(x, y, 1, 2) for x, y in whole.cells()]
    return [Spot(space, rect) for rect in rects if _is_within(storey, space, rect)][:8]


def _is_within(storey: Storey, space: Space, rect: Rect) -> bool:
    return all(storey.plot.owners.get(cell) is space for cell in rect.cells())


def _flights(near: Storey, far: Storey) -> list[Flight]:
    """Every way to put a corner of the room of arrival over a corner of a fit room."""
    asked = [space.neighbour for space in far.walls]
    hosts = [space for space in near.walls if space.is_thoroughfare]
    host = max(hosts, key=lambda it: _merit_as_host(it, it in asked, far.level < 0))
    landings = _spots(far, far.plot.start)
    pairs = [Flight(spot, landing) for spot in _spots(near, host) for landing in landings]
    return [pair for pair in pairs if pair.near.rect.width == pair.far.rect.width]


def _merit_as_host(space: Space, is_asked: bool, is_cellar: bool) -> tuple[bool, ...]:
    return (
        space.purpose == "stairs",
        is_asked,
        not space.is_outdoors,
        space.is_passage,
        space.kind.door is None,
        space.area > 10,
        is_cellar and space.kind.exit,
    )


def _shift(flight: Flight) -> Cell:
    near = flight.near.rect
    far = flight.far.rect
    return (near.left - far.left, near.top - far.top)


def _flaws(
    flight: Flight, near: Storey, far: Storey, busy: dict[int, set[Cell]]
) -> tuple[int, ...]:
    """In order: stairwells out of line, squares that are in use, and floor that overhangs."""
    across, down = _shift(flight)
    is_askew = flight.near.space.purpose == flight.far.space.purpose == "stairs" and (
        across or down
    )
    in_use = len(busy[near.level].intersection(flight.near.rect.cells()))
    in_use += len(busy[far.level].intersection(flight.far.rect.cells()))
    below = near.plot.owners
    overhang = 0
    for rect in far.plot.rects.values():
        for x in (rect.left, rect.right - 1):
            for y in (rect.top, rect.bottom - 1):
                under = below.get((x + across, y + down))
                overhang += under is None or under.is_outdoors
    return (bool(is_askew), in_use, overhang)


def _back_stairs(
    first: Flight, near: Storey, far: Storey, busy: dict[int, set[Cell]]
) -> list[Flight]:
    """A second flight at the far end of a long corridor upstairs, if it is over another."""
    across, down = _shift(first)
    corridors = [space for space in far.walls if space.purpose == "passage" and space.level > 0]
    for spot in (spot for space in corridors for spot in _spots(far, space)):
        rect = spot.rect.moved(across, down)
        host = near.plot.owners.get((rect.left, rect.top))
        if host is None or not host.is_passage or not _is_within(near, host, rect):
            continue
        is_far = abs(rect.left - first.near.rect.left) >= 10 and rect.width == 2
        is_free = busy[near.level].isdisjoint(rect.cells())
        if is_far and is_free and busy[far.level].isdisjoint(spot.rect.cells()):
            return [Flight(Spot(host, rect), spot)]
    return []
