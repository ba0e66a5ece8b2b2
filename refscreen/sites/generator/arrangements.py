"""Proposes places for furniture, best first. The way in is at the bottom of the room."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from refscreen.model.floor_plan import Point
from refscreen.sites.furniture import Size
from refscreen.sites.generator.chance import Chance
from refscreen.sites.generator.floor_space import WALL_GAP, FloorSpace
from refscreen.sites.generator.grid import DIRECTIONS, NORTH, SOUTH, Edge, line_of
from refscreen.sites.generator.kinds import Arrangement

_SPACED = {"bed": 0.6, "double-bed": 0.6, "desk": 0.4, "table": 0.4, "round-table": 0.4}
_SPACED |= {"car": 0.5, "truck": 0.6, "bus": 0.6, "tent": 0.6, "grave": 0.6, "tree": 0.5}
_SPACED |= {"toilet": 0.4, "machine": 0.8, "pump": 1.6, "plant": 1.5, "bunk": 0.3, "bench": 0.4}
"""The gap between two of a kind, for those that do not stand shoulder to shoulder."""
_CUT_TO_FIT = ("pew", "seats")


class Place(NamedTuple):
    """Where a piece might stand."""

    middle: Point
    turn: int = 0
    room: float = 0.02
    """The clear floor that it needs all round."""
    size: Size | None = None
    """If it is not the usual one."""


class Wanted(NamedTuple):
    """What is to be placed."""

    kind: str
    size: Size
    how_many: int | None

    @property
    def gap(self) -> float:
        return _SPACED.get(self.kind, 0.06)


def _spread(middle: float, length: float, size: float, gap: float) -> list[float]:
    """The middles of as many pieces as fit in a length, centred in it."""
    count = int((length + gap) / (size + gap))
    return [middle + (index - (count - 1) / 2) * (size + gap) for index in range(count)]


def _against(run: list[Edge], size: Size, offset: float) -> Place:
    """With its back to a wall, that far from the wall's middle. A vehicle parks alongside."""
    side = run[0].side
    middle = line_of(run).middle
    is_parked = size.depth > 2 * size.width
    inset = (size.width if is_parked else size.depth) / 2 + WALL_GAP
    x = middle.x - side[0] * inset + abs(side[1]) * offset
    y = middle.y - side[1] * inset + abs(side[0]) * offset
    return Place(Point(x, y), 90 * DIRECTIONS.index(side) + (90 if is_parked else 0))


def _offsets(run: list[Edge], size: Size) -> list[float]:
    """Every place along a wall, a short step apart."""
    reach = (len(run) - size.width) / 2 - WALL_GAP
    if reach < 0:
        return []
    steps = max(1, int(reach * 6))
    return [reach * (2 * step / steps - 1) for step in range(steps + 1)]


def _walls(space: FloorSpace, wanted: Wanted, chance: Chance) -> Iterator[Place]:
    walls = sorted(chance.shuffled(space.walls), key=lambda run: run[0].side == SOUTH)
    if wanted.how_many is None or wanted.how_many > 2:
        walls.sort(key=lambda run: (run[0].side == SOUTH, -len(run)))
        for run in walls:
            for offset in _spread(0, len(run) - 2 * WALL_GAP, wanted.size.width, wanted.gap):
                yield _against(run, wanted.size, offset)
    for run in walls:
        offsets = _offsets(run, wanted.size)
        if chance.happens(0.5):
            offsets.reverse()
        for offset in offsets:
            yield _against(run, wanted.size, offset)


def _back(space: FloorSpace, wanted: Wanted, chance: Chance) -> Iterator[Place]:
    backs = [run for run in space.walls if run[0].side == NORTH]
    for run in sorted(backs, key=len, reverse=True):
        length = len(run) - 2 * WALL_GAP
        if wanted.how_many:
            length = min(length, wanted.how_many * (wanted.size.width + wanted.gap))
        offsets = _spread(0, length, wanted.size.width, wanted.gap)
        for offset in offsets + sorted(_offsets(run, wanted.size), key=abs):
            yield _against(run, wanted.size, offset)


def _rows(space: FloorSpace, wanted: Wanted, chance: Chance) -> Iterator[Place]:
    """Facing the back, with a way up the middle if there is room for one."""
    box = space.box
    width, depth = wanted.size
    half = box.width / 2 - 0.5 - WALL_GAP
    if wanted.kind in _CUT_TO_FIT and half >= 1.2:
        width = round(half / max(1, round(half / width)) - 0.1, 2)
    right = _spread(0.5 + half / 2, half, width, wanted.gap)
    columns = [-offset for offset in reversed(right)] + right
    whole = _spread(0, box.width - 2 * WALL_GAP, width, wanted.gap)
    if len(columns) < len(whole) - 1 or not columns:
        columns = whole
    step = depth + (0.8 if depth > 1 else 0.5)
    is_clear_of_doors = box.height > 4 and (depth < 1 or box.height > 2 * depth + 3 or depth > 3)
    y = box.top + depth / 2 + (1.1 if is_clear_of_doors else 0.3)
    while y < box.bottom:
        for offset in columns:
            yield Place(Point(box.middle.x + offset, y), 180, size=Size(width, depth))
        y += step


def _aisles(space: FloorSpace, wanted: Wanted, chance: Chance) -> Iterator[Place]:
    """In runs that lead away from the way in, or across it in a shallow room."""
    box = space.box
    width, depth = wanted.size
    margin = 2.0 if min(box.width, box.height) > 5 else 1.4
    if box.height - margin >= width * 2 or box.height >= box.width:
        for y in _spread(box.middle.y, box.height - margin, width, 0.06):
            for x in _spread(box.middle.x, box.width - margin, depth, 0.9):
                yield Place(Point(x, y), 90)
    else:
        for y in _spread(box.middle.y, box.height - margin, depth, 0.8):
            for x in _spread(box.middle.x, box.width - margin, width, 0.06):
                yield Place(Point(x, y))


def _grid(space: FloorSpace, wanted: Wanted, chance: Chance) -> Iterator[Place]:
    box = space.box
    gap = max(0.4, wanted.gap)
    places = [
        Place(Point(x, y))
        for y in _spread(box.middle.y, box.height - 0.4, wanted.size.depth, gap)
        for x in _spread(box.middle.x, box.width - 0.4, wanted.size.width, gap)
    ]
    yield from places
    # Then those that were in the way of something, pushed aside.
    for across, down in ((0, 0.5), (0, -0.5), (0.5, 0), (-0.5, 0), (0, 1), (0, -1)):
        for place in places:
            yield Place(Point(place.middle.x + across, place.middle.y + down), room=0.15)
    if wanted.how_many or not places:
        yield from _scattered(space, wanted, chance)


def _facing(space: FloorSpace, wanted: Wanted, chance: Chance) -> Iterator[Place]:
    """Toward the way in, with room to stand behind it."""
    box = space.box
    reach = max(0, (box.width - wanted.size.width) / 2 - WALL_GAP)
    shares = (0, *chance.shuffled((-1, 1)), -0.5, 0.5)
    y = box.top + wanted.size.depth / 2 + (1.05 if box.height > 3 else 0.6)
    if wanted.kind == "counter" and box.height > 5 and box.width > 6 and chance.happens(0.5):
        # A till by the way out, with its back to the side wall.
        side = chance.pick((-1, 1))
        x = box.middle.x + side * (box.width / 2 - 1.2)
        for step in (0.3, 1.3):
            yield Place(Point(x, box.bottom - wanted.size.width / 2 - step), 90 * side)
    while y < box.bottom:
        for share in shares:
            yield Place(Point(box.middle.x + share * reach, y))
        y += 0.5


def _centre(space: FloorSpace, wanted: Wanted, chance: Chance) -> Iterator[Place]:
    box = space.box
    width, depth = wanted.size
    is_crosswise = (width - depth) * (box.width - box.height) < 0
    turns = (90, 0) if is_crosswise else (0, 90)
    steps = [(x / 2, y / 2) for y in range(-6, 7) for x in range(-6, 7)]
    steps.sort(key=lambda step: abs(step[0]) + abs(step[1]))
    back = min(0.6, box.height * 0.15)
    for room in (0.35, 0.1):
        for turn in turns:
            for x, y in steps:
                yield Place(Point(box.middle.x + x, box.middle.y - back + y), turn, room)


def _scattered(space: FloorSpace, wanted: Wanted, chance: Chance) -> Iterator[Place]:
    box = space.box
    tilt = 30 if max(wanted.size) < 2.5 else 14
    for _ in range(min(240, 30 * (wanted.how_many or 4))):
        middle = Point(chance.between(box.left, box.right), chance.between(box.top, box.bottom))
        yield Place(middle, 90 * chance.whole(0, 3) + chance.whole(-tilt, tilt), 0.1)


ARRANGEMENTS: dict[Arrangement, Callable[[FloorSpace, Wanted, Chance], Iterator[Place]]] = {
    "walls": _walls,
    "back": _back,
    "rows": _rows,
    "aisles": _aisles,
    "grid": _grid,
    "facing": _facing,
    "centre": _centre,
    "scattered": _scattered,
}
