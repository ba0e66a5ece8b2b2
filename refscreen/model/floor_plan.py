"""The parts of a building's plan. Lengths are in squares of five feet, and y runs downward."""

from typing import Literal, NamedTuple

from refscreen.model.record import Record

DoorState = Literal["open", "closed", "locked", "barricaded", "secret"]
OpeningKind = Literal["door", "stairs", "window"]
FEET_IN_A_SQUARE = 5
OUTSIDE = None
"""In place of a room's key, on the far side of a way in."""


class Point(NamedTuple):
    """A place on a floor."""

    x: float
    y: float


class Segment(NamedTuple):
    """A straight line on a floor."""

    start: Point
    end: Point

    @property
    def middle(self) -> Point:
        return Point((self.start.x + self.end.x) / 2, (self.start.y + self.end.y) / 2)


class Box(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> Point:
        return Point(self.left + self.width / 2, self.top + self.height / 2)


Outline = tuple[Point, ...]
"""A polygon's corners in order. The last is joined to the first."""


class Furniture(Record, frozen=True, array_like=True, cache_hash=True):
    """Something that is drawn in a room, and that no rule reads."""

    kind: str
    """What it is drawn as, such as "bed". An unknown kind is a plain block."""
    box: Box
    """The floor that it covers before it is turned."""
    turn: float = 0
    """Degrees clockwise about its middle. At 0 its back is at the top."""


class Shape(Record, frozen=True, cache_hash=True):
    """How a room is drawn."""

    outline: Outline
    holes: tuple[Outline, ...] = ()
    """What lies within the outline and is not the room, such as a hut in a yard."""
    furniture: tuple[Furniture, ...] = ()
    is_outdoors: bool = False
    """Whether it is ground with no walls of its own."""
    is_paved: bool = False
    """Whether such ground is drawn as paving, and not as grass."""


class Floor(Record, frozen=True):
    """One storey."""

    level: int = 0
    """0 is the ground floor, and a basement is below it."""
    name: str = ""
    """The referee's own, if it has one."""
    picture: str = ""
    """A stored picture's hash."""
    picture_box: Box | None = None
    """The squares that the picture covers."""

    @property
    def title(self) -> str:
        if self.name:
            return self.name
        if self.level > 0:
            return f"Floor {self.level}"
        if self.level < -1:
            return f"Basement {-self.level}"
        return "Basement" if self.level else "Ground"


class Cell(NamedTuple):
    """A place in the grid of a diagram's boxes, or a step across it."""

    column: int
    row: int

    def moved(self, step: "Cell") -> "Cell":
        return Cell(self.column + step.column, self.row + step.row)


class DoorPin(NamedTuple):
    """Where the players have seen an opening, on the wall of a diagram's box."""

    opening: int
    """Its number."""
    heading: Cell
    """The step that leads out through that wall."""
    shift: float
    """How many squares it is from the wall's middle."""
    behind: Cell
    """The cell that is kept for whatever it leads to."""


class Opening(Record, frozen=True):
    """A door, a flight of stairs or a window."""

    number: int
    """No other in its site has the same."""
    room: int
    """A room's key."""
    beyond: int | None = OUTSIDE
    """The key of the room on its other side."""
    kind: OpeningKind = "door"
    state: DoorState = "closed"
    at: Segment | None = None
    """Where it is on the floor of `room`. With none, it is drawn as a line between its rooms."""
    lands: Segment | None = None
    """For stairs, where they are on the floor of `beyond`."""
    is_tried: bool = False
    """Whether the players know that it is locked or barricaded."""
    remembered: DoorState | None = None
    """How the players last knew it, if it has since been changed behind their backs."""
    at_first: DoorState | None = None
    """How it was prepared, if play has since changed it."""

    @property
    def as_known(self) -> DoorState:
        """Its state for the players, to whom it is a plain door until they have tried it."""
        if self.remembered:
            return self.remembered
        if self.state in ("locked", "barricaded") and not self.is_tried:
            return "closed"
        return self.state

    @property
    def shows_beyond(self) -> bool:
        """Whether it is a door that the players know to stand open."""
        return self.kind == "door" and self.as_known == "open"

    @property
    def is_way(self) -> bool:
        """Whether it is for walking through, now or once it is opened."""
        return self.kind != "window"

    @property
    def is_passable(self) -> bool:
        return self.is_way and self.state in ("open", "closed")

    def touches(self, key: int) -> bool:
        return key in (self.room, self.beyond)

    def across_from(self, key: int) -> int | None:
        """The key of the room on its other side from that one, or `OUTSIDE`."""
        return self.beyond if key == self.room else self.room
