"""Makes a blueprint from a kind of building and a seed."""

from collections import Counter
from string import ascii_uppercase

from msgspec.structs import replace

from refscreen.model.floor_plan import (
    OUTSIDE,
    Box,
    Floor,
    Furniture,
    Opening,
    OpeningKind,
    Point,
    Segment,
    Shape,
)
from refscreen.sites.blueprint import Blueprint, PlannedRoom
from refscreen.sites.generator.chance import Chance
from refscreen.sites.generator.doors import Gap, cut_windows, hang_doors
from refscreen.sites.generator.floor_space import FloorSpace
from refscreen.sites.generator.furnishing import furnish
from refscreen.sites.generator.grid import SOUTH, Cell, line_of, outlines, squares_of
from refscreen.sites.generator.kinds import BuildingKind
from refscreen.sites.generator.spaces import Space
from refscreen.sites.generator.stairs import Flight, build_stairs
from refscreen.sites.generator.storeys import Storey, plan_storeys

_FURNITURE_TRIES = 16_000
"""Shared among the rooms, so that a kind with too much furniture takes no longer."""


def generate(kind: BuildingKind, seed: int) -> Blueprint:
    """A playable plan. The same kind and seed always give the same one."""
    chance = Chance(seed)
    storeys = plan_storeys(kind, chance)
    doors = hang_doors(storeys, kind.layout == "span", chance)
    windows = [gap for storey in storeys.values() for gap in cut_windows(storey, doors, chance)]
    flights = build_stairs(storeys, doors)
    _move_to_origin(list(storeys.values()))

    order = [space for each in storeys.values() for space in _walk(each.plot.start, doors)]
    keys = {space: key for key, space in enumerate(order, 1)}
    tries = _FURNITURE_TRIES // len(order)
    shapes = {
        space: _shape(space, storeys[space.level], doors, flights, tries, chance) for space in order
    }
    # The words come last, so that rewriting them leaves each seed's plan as it was.
    texts = _texts(order, chance)
    rooms = tuple(
        PlannedRoom(keys[space], name, space.level, shapes[space], space.purpose, texts[space])
        for space, name in _names(order).items()
    )
    return Blueprint(
        name=kind.name,
        rooms=rooms,
        openings=_openings(storeys, keys, doors, flights, windows),
        floors=tuple(Floor(level) for level in sorted(storeys)),
        text=chance.pick(kind.text or ("",)),
        secret=chance.pick(kind.secret or ("",)),
        building=kind.name,
        seed=seed,
    )


def _move_to_origin(storeys: list[Storey]) -> None:
    left = min(storey.plot.bounds.left + storey.offset[0] for storey in storeys)
    top = min(storey.plot.bounds.top + storey.offset[1] for storey in storeys)
    for storey in storeys:
        storey.offset = (storey.offset[0] - left, storey.offset[1] - top)


def _walk(start: Space, doors: list[Gap]) -> list[Space]:
    """A floor's rooms as one would come to them, always taking the nearest untried door."""
    order = [start]
    entries: dict[Space, Gap] = {}
    for door in doors:
        if door.far and door.far is not start:
            entries.setdefault(door.far, door)

    def explore(space: Space) -> None:
        ahead = [far for far, door in entries.items() if door.near is space]
        here = entries.get(space, doors[0]).edges[0]
        while ahead:
            # The rooms off this one come before the passage or the ground that leads away.
            ranks = {
                it: (it.is_ground, it.is_passage, entries[it].edges[0].distance(here))
                for it in ahead
            }
            nearest = min(ahead, key=ranks.__getitem__)
            ahead.remove(nearest)
            order.append(nearest)
            explore(nearest)
            here = entries[nearest].edges[0]

    explore(start)
    return order


def _names(order: list[Space]) -> dict[Space, str]:
    """Rooms of one name are told apart by letter, or by number when there are too many."""
    totals = Counter(space.kind.name for space in order if not space.is_passage)
    seen: Counter[str] = Counter()
    names = {}
    for space in order:
        name = space.kind.name
        names[space] = name
        if totals[name] > 1 and not space.is_passage:
            is_lettered = totals[name] <= len(ascii_uppercase)
            names[space] += f" {ascii_uppercase[seen[name]] if is_lettered else seen[name] + 1}"
            seen[name] += 1
    return names


def _texts(order: list[Space], chance: Chance) -> dict[Space, str]:
    """A line for each room. None is used twice until all of its kind's have been."""
    unused: dict[tuple[str, ...], list[str]] = {}
    texts = {}
    for space in order:
        lines = space.kind.text or ("",)
        if not unused.get(lines):
            unused[lines] = chance.shuffled(lines)
        texts[space] = unused[lines].pop()
    return texts


def _shape(
    space: Space,
    storey: Storey,
    doors: list[Gap],
    flights: list[Flight],
    tries: int,
    chance: Chance,
) -> Shape:
    edges = [edge for wall in storey.walls[space].values() for edge in wall]
    cells = [it for it in storey.plot.rects[space].cells() if storey.plot.owners.get(it) is space]
    doorways = [door.edges_from(space) for door in doors if space in (door.near, door.far)]
    floor = FloorSpace(cells, edges, doorways[0][0].side if doorways else SOUTH, tries)
    for doorway in doorways:
        floor.keep_doorway_clear(squares_of(doorway))
    for spot in (spot for flight in flights for spot in flight if spot.space is space):
        floor.put_stairs(Box(*spot.rect))
    pieces = furnish(floor, space.kind.furniture, chance)
    outline, *holes = [
        tuple(_moved(corner, storey.offset) for corner in each) for each in outlines(edges)
    ]
    furniture = tuple(_moved_piece(piece, storey.offset) for piece in pieces)
    return Shape(outline, tuple(holes), furniture, space.is_outdoors, space.kind.paved)


def _openings(
    storeys: dict[int, Storey],
    keys: dict[Space, int],
    doors: list[Gap],
    flights: list[Flight],
    windows: list[Gap],
) -> tuple[Opening, ...]:
    def placed(line: Segment, space: Space) -> Segment:
        offset = storeys[space.level].offset
        return Segment(_moved(line.start, offset), _moved(line.end, offset))

    def in_wall(gap: Gap, kind: OpeningKind) -> Opening:
        beyond = keys[gap.far] if gap.far else OUTSIDE
        at = placed(line_of(gap.edges), gap.near)
        return Opening(0, keys[gap.near], beyond, kind, gap.state, at)

    openings = [in_wall(door, "door") for door in doors]
    for near, far in flights:
        at = placed(near.line, near.space)
        lands = placed(far.line, far.space)
        openings.append(Opening(0, keys[near.space], keys[far.space], "stairs", "open", at, lands))
    openings += [in_wall(window, "window") for window in windows]
    return tuple(replace(each, number=number) for number, each in enumerate(openings, 1))


def _moved(point: Point, offset: Cell) -> Point:
    return Point(round(float(point.x + offset[0]), 2), round(float(point.y + offset[1]), 2))


def _moved_piece(piece: Furniture, offset: Cell) -> Furniture:
    corner = _moved(Point(piece.box.left, piece.box.top), offset)
    return Furniture(piece.kind, Box(*corner, piece.box.width, piece.box.height), float(piece.turn))
