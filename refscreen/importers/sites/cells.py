"""Rooms that are made of whole squares, as both of Watabou's formats have them."""

from collections.abc import Collection
from typing import Annotated, NamedTuple

from msgspec import Meta

from refscreen.importers.sites.regions import corners, loops, signed_area
from refscreen.model.floor_plan import Point, Segment, Shape
from refscreen.sites.imported import Unreadable

MOST_CELLS = 200_000
Whole = Annotated[int, Meta(ge=-100_000, le=100_000)]
"""A row or a column in a file."""


class Cell(NamedTuple):
    """A square by its top left corner, or a step from one square to the next."""

    x: int
    y: int

    def beyond(self, step: "Cell") -> "Cell":
        return Cell(self.x + step.x, self.y + step.y)

    def side(self, step: "Cell") -> Segment:
        """Its side in that direction, running clockwise."""
        x = self.x + (1 + step.x) / 2
        y = self.y + (1 + step.y) / 2
        return Segment(Point(x + step.y / 2, y - step.x / 2), Point(x - step.y / 2, y + step.x / 2))


STEPS = {"n": Cell(0, -1), "e": Cell(1, 0), "s": Cell(0, 1), "w": Cell(-1, 0)}


def check_cell_count(count: int) -> None:
    """Gives up on a floor too large to trace."""
    if count > MOST_CELLS:
        raise Unreadable(f"has more than the limit of {MOST_CELLS:,} squares of floor")


def shape_of(cells: Collection[Cell]) -> Shape:
    """The outline and the holes of some squares that adjoin."""
    inside = set(cells)
    rim = (
        cell.side(step)
        for cell in cells
        for step in STEPS.values()
        if cell.beyond(step) not in inside
    )
    found = sorted(loops(rim), key=signed_area)
    holes = (loop for loop in found if signed_area(loop) < 0)
    return Shape(corners(found[-1]), tuple(map(corners, holes)))
