"""A room's floor while it is furnished, turned so that its way in is at the bottom."""

from math import ceil, floor

from refscreen.model.floor_plan import Box, Furniture, Point
from refscreen.sites.furniture import Size
from refscreen.sites.generator.grid import DIRECTIONS, SOUTH, Cell, Direction, Edge, runs
from refscreen.sites.geometry import bounds

WALL_GAP = 0.12
"""Between a piece and the middle of the wall behind it."""
_RADIANS_A_DEGREE = 0.0175
_LABEL_SIZES = (Size(3.0, 1.8), Size(2.4, 1.2), Size(1.5, 0.8), Size(0.8, 0.5))


def _turned(x: float, y: float, quarters: int) -> Point:
    """A point, turned clockwise about the origin."""
    return (Point(x, y), Point(-y, x), Point(-x, -y), Point(y, -x))[quarters % 4]


def _centred(middle: Point, width: float, height: float) -> Box:
    return Box(middle.x - width / 2, middle.y - height / 2, width, height)


def cover(middle: Point, size: Size, turn: int) -> Box:
    """An upright box that holds a piece however it is turned."""
    quarters = round(turn / 90)
    tilt = abs(turn - quarters * 90) * _RADIANS_A_DEGREE
    width = size.width + size.depth * tilt
    depth = size.depth + size.width * tilt
    return _centred(middle, depth, width) if quarters % 2 else _centred(middle, width, depth)


class FloorSpace:
    """Knows what is still free. Places are given as they are from the way in."""

    def __init__(self, cells: list[Cell], edges: list[Edge], way_in: Direction, tries: int) -> None:
        self.tries_left = tries
        """How many more times `put` may be called."""
        self._quarters = DIRECTIONS.index(SOUTH) - DIRECTIONS.index(way_in)
        self._taken: dict[Cell, list[Box]] = {self._cell(*cell): [] for cell in cells}
        """For each square of the room, what is on it."""
        self.walls = runs(Edge(*self._cell(x, y), self._side(side)) for x, y, side in edges)
        corners = bounds(Point(*cell) for cell in self._taken)
        self.box = corners._replace(width=corners.width + 1, height=corners.height + 1)
        self.area = len(cells)
        self._solids: list[Box] = []
        self.pieces: list[Furniture] = []
        """As they are on the plan."""

    def _cell(self, x: int, y: int) -> Cell:
        middle = _turned(x + 0.5, y + 0.5, self._quarters)
        return (floor(middle.x), floor(middle.y))

    def _side(self, side: Direction) -> Direction:
        return DIRECTIONS[(DIRECTIONS.index(side) + self._quarters) % 4]

    def keep_doorway_clear(self, on_plan: Box) -> None:
        self._take(self._from_plan(on_plan))

    def put_stairs(self, on_plan: Box) -> None:
        self._take(self._from_plan(on_plan))
        self._solids.append(self._from_plan(on_plan))

    def _from_plan(self, box: Box) -> Box:
        middle = _turned(*box.middle, self._quarters)
        return cover(middle, Size(box.width, box.height), 90 * self._quarters)

    def _take(self, box: Box) -> None:
        for cell in _cells_under(box):
            if cell in self._taken:
                self._taken[cell].append(box)

    def keep_label_clear(self, depth: float) -> None:
        """Reserves a patch for the room's name and tokens, that share of the way from the back."""
        aim = Point(self.box.middle.x, self.box.top + self.box.height * depth)
        places = [Point(x + half, y + 0.5) for x, y in self._taken for half in (0, 0.5)]
        places += [Point(place.x, place.y + 0.5) for place in places]
        places.sort(key=lambda place: abs(place.x - aim.x) + abs(place.y - aim.y))
        for size in _LABEL_SIZES:
            if size.width * size.depth > self.area / 9:
                continue
            for place in (aim, *places):
                box = cover(place, size, 90 * self._quarters)
                is_inside = all(cell in self._taken for cell in _cells_under(box))
                if is_inside and not _overlaps(box, self._solids):
                    self._take(box)
                    return

    def _is_free(self, box: Box) -> bool:
        return all(
            cell in self._taken and not _overlaps(box, self._taken[cell])
            for cell in _cells_under(box)
        )

    def put(self, kind: str, middle: Point, size: Size, turn: int, room: float = 0.02) -> bool:
        """Places a piece if it fits with that much room around it, and says whether it did."""
        self.tries_left -= 1
        box = cover(middle, size, turn)
        if not self._is_free(_centred(middle, box.width + 2 * room, box.height + 2 * room)):
            return False
        self._take(box)
        self._solids.append(box)
        on_plan = _centred(_turned(*middle, -self._quarters), *size)
        self.pieces.append(Furniture(kind, on_plan, (turn - 90 * self._quarters) % 360))
        return True


def _overlaps(box: Box, others: list[Box]) -> bool:
    for left, top, width, height in others:
        is_across = left < box.right and box.left < left + width
        if is_across and top < box.bottom and box.top < top + height:
            return True
    return False


def _cells_under(box: Box) -> list[Cell]:
    columns = range(floor(box.left), ceil(box.right))
    return [(x, y) for y in range(floor(box.top), ceil(box.bottom)) for x in columns]
