"""Draws rooms that have no shape as boxes, and doors that have no place on lines between them."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import count, pairwise
from typing import NamedTuple

from refscreen.model.floor_plan import OUTSIDE, Box, Cell, Opening, Point, Segment, Shape
from refscreen.sites import geometry

_WIDTH = 7
_HEIGHT = 5
_GAP = 2
_FEWEST_COLUMNS = 4
_SLACK = 1.2
"""How many cells the diagram may spread over, for each room."""
_PULL = 0.4
"""What a row away from the first costs, in lengths of line. It fills rows before it adds any."""
_DOOR_SPACING = 1.25
_LANES = (0, -0.35, 0.35)
"""How far off the middle of a gap a long line runs, so that lines can be told apart."""
_HEADINGS = (Cell(1, 0), Cell(0, 1), Cell(-1, 0), Cell(0, -1))
PLACES = tuple((heading, shift) for shift in (0, -1.75, 1.75) for heading in _HEADINGS)
"""The headings and shifts at which a box may have a door, from the best."""
_BETWEEN_DOORS = 0.875
"""Where a line that has turned a corner meets a wall, so that it runs into no other's door."""


class Diagram(NamedTuple):
    """Where everything on a floor is drawn."""

    shapes: dict[int, Shape]
    """By the room's key."""
    places: dict[int, Segment]
    """By the opening's number."""
    links: tuple[Segment, ...]


class Doorway(NamedTuple):
    """A place on the wall of a box."""

    room: int
    heading: Cell
    """The step that leads out through that wall."""
    shift: float
    """How many squares it is from the wall's middle."""
    behind: Cell
    """The cell that is kept for whatever it leads to."""


class Bearings(NamedTuple):
    """What must be drawn where the players have seen it."""

    cells: Mapping[int, Cell]
    """By the room's key."""
    doorways: Mapping[int, Doorway]
    """By the opening's number."""

    def precedence(self, doorway: Doorway) -> tuple[int, Cell]:
        """Of several doors that lead to one room, it goes behind the nearest to the way in."""
        column, row = self.cells[doorway.room]
        return abs(column) + abs(row), doorway.behind


_UNSEEN = Bearings({}, {})


def lay_out(
    shapes: Mapping[int, Shape | None], openings: Iterable[Opening], bearings: Bearings = _UNSEEN
) -> Diagram:
    """Gives each of a floor's rooms a shape, and each of their openings a place.

    Boxes stand to the right of whatever is drawn. Nothing depends on a room that is left out of
    `shapes`, so the players' diagram can be made from the rooms that they know.
    """
    own = [each for each in openings if each.room in shapes or each.beyond in shapes]
    drawn = {key: shape for key, shape in shapes.items() if shape is not None}
    boxes = _boxes(sorted(shapes.keys() - drawn.keys()), own, drawn, bearings)
    joiner = _Joiner(drawn, boxes, bearings.doorways)
    # Ways off the floor go last, and take the places that the others have left.
    own.sort(key=lambda each: each.room not in shapes or each.beyond not in shapes)
    places = {each.number: joiner.place(each) for each in own}
    boxed = {key: Shape(geometry.rectangle(box)) for key, box in boxes.items()}
    return Diagram(drawn | boxed, places, tuple(joiner.links))


def _boxes(
    keys: list[int], openings: list[Opening], drawn: dict[int, Shape], bearings: Bearings
) -> dict[int, Box]:
    """A box for each key, in the order in which they were placed."""
    if not keys:
        return {}
    origin = Point(0, 0)
    if drawn:
        plan = geometry.bounds(corner for shape in drawn.values() for corner in shape.outline)
        origin = Point(math.ceil(plan.right) + 2 * _GAP, math.floor(plan.top))
    boxed = set(keys)
    pairs = tuple(
        (each.room, each.beyond)
        for each in openings
        if each.beyond is not OUTSIDE and each.room in boxed and each.beyond in boxed
    )
    fixed = tuple(_fixed_cells(boxed, openings, bearings).items())
    return {
        key: Box(
            origin.x + cell.column * (_WIDTH + _GAP),
            origin.y + cell.row * (_HEIGHT + _GAP),
            _WIDTH,
            _HEIGHT,
        )
        for key, cell in _cells(tuple(keys), pairs, fixed).items()
    }


def _fixed_cells(boxed: set[int], openings: list[Opening], bearings: Bearings) -> dict[int, Cell]:
    """The cells of the known rooms, and then of those behind their doors, where there is space."""
    wishes = sorted(bearings.cells.items())
    seen = [
        (each, bearings.doorways[each.number])
        for each in openings
        if each.number in bearings.doorways
    ]
    seen.sort(key=lambda pair: (pair[0].as_known == "secret", bearings.precedence(pair[1])))
    for opening, doorway in seen:
        beyond = opening.across_from(doorway.room)
        if beyond is not OUTSIDE:
            wishes.append((beyond, doorway.behind))
    fixed: dict[int, Cell] = {}
    for key, cell in wishes:
        if key in boxed and key not in fixed and cell not in fixed.values():
            fixed[key] = cell
    return fixed


@lru_cache(maxsize=8)
def _cells(
    keys: tuple[int, ...], pairs: tuple[tuple[int, int], ...], fixed: tuple[tuple[int, Cell], ...]
) -> dict[int, Cell]:
    """Puts each room beside those that it joins. Low keys go first, so a new room moves none."""
    neighbours: dict[int, set[int]] = {key: set() for key in keys}
    for one, other in pairs:
        neighbours[one].add(other)
        neighbours[other].add(one)
    columns = _FEWEST_COLUMNS
    while columns**2 < len(neighbours):
        columns *= 2
    cells = dict(fixed)
    taken = set(cells.values())
    next_to_fixed = sorted({each for key in cells for each in neighbours[key]})
    reading_order = (Cell(index % columns, index // columns) for index in count())
    for first in (*next_to_fixed, *neighbours):
        waiting = [first]
        while waiting:
            key = heapq.heappop(waiting)
            if key in cells:
                continue
            joined = [cells[each] for each in sorted(neighbours[key]) if each in cells]
            if joined:
                cells[key] = beside(joined, taken)
            else:
                cells[key] = next(cell for cell in reading_order if cell not in taken)
            taken.add(cells[key])
            for each in neighbours[key]:
                heapq.heappush(waiting, each)
    return cells


def beside(joined: list[Cell], taken: set[Cell]) -> Cell:
    """The free cell that is nearest to some others, in a square that grows as it fills."""
    if not taken:
        return Cell(0, 0)
    joined = joined or [Cell(0, 0)]
    side = max(_FEWEST_COLUMNS, math.ceil(math.sqrt(len(taken) * _SLACK)))

    def cost(cell: Cell) -> tuple[float, bool, int, int]:
        length = sum(math.dist(cell, each) for each in joined)
        stray = abs(cell.row) + (2 if cell.column < 0 else 0)
        return round(length + _PULL * stray, 6), cell.row < 0, abs(cell.row), -cell.column

    reach = 0
    free: list[Cell] = []
    while not free:
        reach += 1
        ring = _ring(joined[-1], reach)
        free = [cell for cell in ring if cell not in taken and -1 <= min(cell) <= max(cell) < side]
    return min(free, key=cost)


def nearest_free(wanted: Cell, is_free: Callable[[Cell], bool]) -> Cell:
    """That cell if it is free, or else the nearest that is."""
    free = [wanted] if is_free(wanted) else []
    reach = 0
    while not free:
        reach += 1
        free = list(filter(is_free, _ring(wanted, reach)))
    return min(free, key=lambda cell: math.dist(cell, wanted))


def _ring(middle: Cell, reach: int) -> Iterator[Cell]:
    for step in range(-reach, reach):
        yield Cell(middle.column + step, middle.row - reach)
        yield Cell(middle.column + reach, middle.row + step)
        yield Cell(middle.column - step, middle.row + reach)
        yield Cell(middle.column - reach, middle.row - step)


class _Joiner:
    """Places openings one by one, and gathers the lines that they need."""

    def __init__(
        self, drawn: dict[int, Shape], boxes: dict[int, Box], doorways: Mapping[int, Doorway]
    ) -> None:
        self._doorways = doorways
        self._drawn = drawn
        self._boxes = boxes
        self._order = {key: index for index, key in enumerate((*drawn, *boxes))}
        self._ways: Counter[tuple[int, int]] = Counter()
        self._stubs: Counter[int] = Counter()
        self._used = {
            _outside(boxes[each.room], each.heading, each.shift, _GAP / 2)
            for each in doorways.values()
            if each.room in boxes
        }
        """The points in the gaps that have a door beside them, on either side."""
        self.links: list[Segment] = []

    def place(self, opening: Opening) -> Segment:
        if opening.at and opening.room in self._drawn and opening.beyond not in self._boxes:
            return opening.at
        ends = [key for key in (opening.room, opening.beyond) if key is not OUTSIDE]
        here = sorted((key for key in ends if key in self._order), key=self._order.__getitem__)
        is_landing = opening.kind == "stairs" and opening.room not in here
        given = opening.lands if is_landing else opening.at
        if given and here[0] in self._drawn:
            if here[-1] in self._boxes:
                spot = Box(*given.middle, 0, 0)
                self.links.append(_shortest(spot, self._boxes[here[-1]], 0))
            return given
        if doorway := self._doorways.get(opening.number):
            beyond = opening.across_from(doorway.room)
            return self._on_wall(doorway.room, doorway.heading, doorway.shift, beyond)
        if here[0] in self._boxes:
            return self._on_free_wall(here[-1], here[0] if len(here) > 1 else OUTSIDE)
        if len(here) == 1:
            return self._stub(here[0])
        return self._join(*here)

    def _bounds(self, key: int) -> Box:
        return self._boxes.get(key) or geometry.bounds(self._drawn[key].outline)

    def _on_free_wall(self, key: int, beyond: int | None) -> Segment:
        """The place of a door that the players have not seen, as near as may be to its goal."""
        box = self._boxes[key]
        goal = Point(box.left, box.top - _GAP) if beyond is OUTSIDE else self._boxes[beyond].middle
        x, y = box.middle
        places = _places_facing(Point(goal.x - x, goal.y - y))
        free = (each for each in places if _outside(box, *each, _GAP / 2) not in self._used)
        heading, shift = next(free, places[0])
        self._used.add(_outside(box, heading, shift, _GAP / 2))
        return self._on_wall(key, heading, shift, beyond)

    def _on_wall(self, key: int, heading: Cell, shift: float, beyond: int | None) -> Segment:
        """The place of a door on a box's wall. A line leads on to any room beyond."""
        box = self._boxes[key]
        door = _outside(box, heading, shift, 0)
        if beyond is not OUTSIDE and beyond in self._order:
            route = _onward(door, heading, self._bounds(beyond))
            self.links.extend(Segment(*pair) for pair in pairwise(route) if pair[0] != pair[1])
        return _across(door, Segment(door, _outside(box, heading, shift, 1)))

    def _stub(self, key: int) -> Segment:
        """A place on a drawn room's wall, clear of the lines, for a way off this floor."""
        box = self._bounds(key)
        lap, corner = divmod(self._stubs[key], 4)
        self._stubs[key] += 1
        inset = (0.5 + lap * _DOOR_SPACING) % max(1, box.width - 1)
        x = box.right - inset - 1 if corner % 2 else box.left + inset
        y = box.top if corner < 2 else box.bottom
        return Segment(Point(x, y), Point(x + 1, y))

    def _join(self, earlier: int, later: int) -> Segment:
        """Draws a line from a drawn room to another, and returns the place of its door."""
        shift = self._ways[earlier, later] * _DOOR_SPACING % 2
        self._ways[earlier, later] += 1
        start = self._bounds(earlier)
        end = self._bounds(later)
        line = _shortest(start, end, shift)
        if line.start == line.end:
            is_upright_wall = line.start.x in (start.left, start.right)
            heading = Point(1, 0) if is_upright_wall else Point(0, 1)
            return _across(line.start, Segment(Point(0, 0), heading))
        self.links.append(line)
        return _across(line.middle, line)


def _shortest(one: Box, other: Box, shift: float) -> Segment:
    """The shortest line between two boxes, slid along the sides that face each other."""
    start_x, end_x = _facing(one.left, one.right, other.left, other.right, shift)
    start_y, end_y = _facing(one.top, one.bottom, other.top, other.bottom, shift)
    return Segment(Point(start_x, start_y), Point(end_x, end_y))


def _facing(
    low: float, high: float, other_low: float, other_high: float, shift: float
) -> tuple[float, float]:
    if high <= other_low:
        return high, other_low
    if other_high <= low:
        return low, other_high
    shared = (max(low, other_low) + min(high, other_high)) / 2 + shift
    return shared, shared


def _outside(box: Box, heading: Cell, shift: float, distance: float) -> Point:
    """The point that is so far out from a place on a box's wall."""
    across, down = heading
    middle = box.middle
    return Point(
        middle.x + across * (box.width / 2 + distance) + abs(down) * shift,
        middle.y + down * (box.height / 2 + distance) + abs(across) * shift,
    )


@lru_cache(maxsize=512)
def _places_facing(goal: Point) -> tuple[tuple[Cell, float], ...]:
    """A box's places for doors, from the nearest to a point that is measured from its middle."""
    box = Box(-_WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT)

    def distance(place: tuple[Cell, float]) -> float:
        heading, shift = place
        return math.dist(_outside(box, heading, shift, _GAP / 2), goal)

    return tuple(sorted(PLACES, key=distance))


def _onward(door: Point, heading: Cell, end: Box) -> list[Point]:
    """The corners of a line from a door to a box, keeping to the gaps."""
    ahead = Point(door.x + heading.column * _GAP, door.y + heading.row * _GAP)
    if end.left <= ahead.x <= end.right and end.top <= ahead.y <= end.bottom:
        return [door, ahead]
    lane = _GAP / 2 + _LANES[math.floor(door.x + door.y) % len(_LANES)]
    step = Point(door.x + heading.column * lane, door.y + heading.row * lane)
    if heading.column:
        wall = Cell(0, -1 if end.middle.y >= step.y else 1)
        shift = math.copysign(_BETWEEN_DOORS, step.x - end.middle.x)
    else:
        wall = Cell(-1 if end.middle.x >= step.x else 1, 0)
        shift = math.copysign(_BETWEEN_DOORS, step.y - end.middle.y)
    before = _outside(end, wall, shift, lane)
    turn = Point(step.x, before.y) if heading.column else Point(before.x, step.y)
    return [door, step, turn, before, _outside(end, wall, shift, 0)]


def _across(middle: Point, line: Segment) -> Segment:
    """A door, one square wide, that stands across a line."""
    doubled = 2 * math.dist(*line)
    x = (line.end.y - line.start.y) / doubled
    y = (line.start.x - line.end.x) / doubled
    return Segment(Point(middle.x - x, middle.y - y), Point(middle.x + x, middle.y + y))
