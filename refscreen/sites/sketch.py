"""One floor as it is drawn, for the referee or the players. It has no way back to a campaign."""

from typing import Literal

from msgspec import Struct

from refscreen.model.face import ANYONE, Face
from refscreen.model.floor_plan import Box, DoorState, OpeningKind, Segment, Shape

Light = Literal["dark", "glimpsed", "explored", "present"]
RoomMark = Literal["searched", "things", "hazard"]
TokenSide = Literal["party", "ally", "neutral", "enemy"]


class Token(Struct, frozen=True):
    """Someone in a room, or a horde."""

    name: str
    side: TokenSide
    count: int = 1
    face: Face = ANYONE
    is_acting: bool = False
    is_dead: bool = False
    is_unseen: bool = False
    """Whether only the referee knows of it."""
    row: int | None = None
    """In the referee's sketch, its row in the tracker."""

    @property
    def portrait(self) -> str:
        return self.face.portrait


class SketchRoom(Struct, frozen=True):
    """A room, with who is in it."""

    shape: Shape
    light: Light
    name: str = ""
    key: int | None = None
    """The players' sketch has none, since a high number would tell the building's size."""
    marks: tuple[RoomMark, ...] = ()
    tokens: tuple[Token, ...] = ()


class SketchOpening(Struct, frozen=True):
    """A door, a window or the foot of some stairs."""

    at: Segment
    kind: OpeningKind
    state: DoorState
    climb: int = 0
    """For stairs, 1 if they go up and -1 if they go down."""
    number: int | None = None
    """In the referee's sketch, which opening of the site it is."""


class Sketch(Struct, frozen=True):
    """Everything that is drawn of one floor."""

    rooms: tuple[SketchRoom, ...] = ()
    openings: tuple[SketchOpening, ...] = ()
    links: tuple[Segment, ...] = ()
    """In a diagram, the lines between rooms."""
    picture_box: Box | None = None
    """The squares under the picture that is painted with it, if there is one."""
