"""What ties the players' plan to the referee's own. No screen is ever handed it."""

from msgspec import Struct

from refscreen.model.floor_plan import Box, Outline, Point


class Patch(Struct, frozen=True):
    """The part of a floor's picture that one explored room lays bare."""

    outline: Outline
    covered: tuple[Outline, ...]
    """Its holes, and any unexplored rooms that lie on it."""


class Underlay(Struct, frozen=True):
    """The floor under a plan, in the referee's squares."""

    site: int
    level: int
    origin: Point
    """The square that is 0, 0 on the players' plan."""
    is_to_scale: bool
    """False for a diagram, whose boxes have no true size."""
    picture: str = ""
    box: Box | None = None
    """The squares that the whole picture covers."""
    patches: tuple[Patch, ...] = ()
