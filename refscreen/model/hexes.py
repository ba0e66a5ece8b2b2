"""Arithmetic on flat-topped hexes, numbered from 0101 with odd columns half a hex higher."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted

# Cube steps, clockwise from north. Side N of a hex faces side N + 3 of its neighbour.
_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
HEIGHT = math.sqrt(3)
"""Of a hex whose corners are 1 from its centre."""


class Coord(NamedTuple):
    """A hex's place on the map, written column first: 0304."""

    column: int
    row: int

    def __str__(self) -> str:
        if max(self) > 99:
            return f"{self.column:03}.{self.row:03}"
        return f"{self.column:02}{self.row:02}"


def is_coord(text: str) -> bool:
    return re.fullmatch(r"\d{4}|\d{1,3}\.\d{1,3}", text, re.ASCII) is not None


def parse_coord(text: str) -> Coord:
    if not is_coord(text):
        raise Refused(f"{quoted(text)} is not a hex: write the column and then the row, as 0304.")
    column, row = text.split(".") if "." in text else (text[:2], text[2:])
    return Coord(int(column), int(row))


def _slanted_row(at: Coord) -> int:
    return at.row - (at.column + 1) // 2


def neighbour(at: Coord, side: int) -> Coord:
    """The hex across a side. Sides are numbered clockwise from 0, which is north."""
    across, down = _STEPS[side]
    column = at.column + across
    return Coord(column, _slanted_row(at) + down + (column + 1) // 2)


def neighbours(at: Coord) -> list[Coord]:
    return [neighbour(at, side) for side in range(6)]


def distance(start: Coord, end: Coord) -> int:
    """The number of steps from one hex to the other."""
    across = end.column - start.column
    down = _slanted_row(end) - _slanted_row(start)
    return (abs(across) + abs(down) + abs(across + down)) // 2


def carried(at: Coord, start: Coord, end: Coord) -> Coord:
    """The hex that lies from `end` as `at` does from `start`."""
    column = at.column - start.column + end.column
    slanted_row = _slanted_row(at) - _slanted_row(start) + _slanted_row(end)
    return Coord(column, slanted_row + (column + 1) // 2)


def centre(at: Coord) -> tuple[float, float]:
    """A hex's middle as x and y, in hex radii."""
    return 1.5 * at.column, HEIGHT * (at.row - at.column % 2 / 2)


def nearest(x: float, y: float) -> Coord:
    """The hex that holds a point."""
    column = round(x / 1.5)
    guess = Coord(column, round(y / HEIGHT + column % 2 / 2))
    return min([guess, *neighbours(guess)], key=lambda at: math.dist(centre(at), (x, y)))


def within(at: Coord, reach: int) -> list[Coord]:
    """The hexes at most so many steps away, this one included. Some may be off the map."""
    columns, rows = (range(part - reach, part + reach + 1) for part in at)
    around = (Coord(column, row) for column in columns for row in rows)
    return [each for each in around if distance(at, each) <= reach]


def line(start: Coord, end: Coord) -> list[Coord]:
    """An unbroken run of hexes from one to the other, both included."""
    x0, y0 = centre(start)
    x1, y1 = centre(end)
    steps = distance(start, end)
    # The nudge keeps a line that runs along an edge on one side of it.
    shares = (step / steps for step in range(1, steps))
    inner = (nearest(x0 + (x1 - x0) * part + 1e-6, y0 + (y1 - y0) * part + 2e-6) for part in shares)
    return [start, *inner, end] if steps else [start]


Sides = dict[Coord, int]
"""For each hex, a bit for each side by which a road or a river leaves it."""


def join(sides: Sides, points: Sequence[Coord]) -> None:
    """Marks the sides crossed by straight runs from each point to the next."""
    for ends in pairwise(points):
        for start, end in pairwise(line(*ends)):
            side = neighbours(start).index(end)
            opposite = (side + 3) % 6
            sides[start] = sides.get(start, 0) | (1 << side)
            sides[end] = sides.get(end, 0) | (1 << opposite)
