"""Lays a fight outdoors out in lanes, for the TV, the pages and the referee."""

import math
import random
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from refscreen.model import emblems
from refscreen.model.face import Face
from refscreen.player.crowd import HOME, Battlefield, Crowd

STAGE_TYPE = 36
"""The size of the largest names on the players' screens."""
SLIDE_MS = 700
MOST_FIGURES = 60
"""A larger crowd shows its size by its count alone."""
_LETTER = 0.41
"""The usual width of a letter of the display font, as a share of its size."""
_LEADING = 1.1
_OVERLAP = 0.74
"""How far apart the figures of a crowd stand, as a share of their size."""
_FALLEN = 0.13
_DIMMED = 0.45


class Lane(Struct, frozen=True):
    """A strip of the scene, from top to bottom."""

    title: str
    left: float
    width: float


class Figure(Struct, frozen=True):
    """One face or figure. `x` and `y` are its middle."""

    key: str
    """Stays the same as it moves. It is made of nothing but its side and name."""
    crowd: int
    member: int | None
    """Which of the crowd's standing members it is, if it stands."""
    face: Face
    x: float
    y: float
    size: float
    opacity: float
    is_framed: bool
    is_acting: bool


class Label(Struct, frozen=True):
    """A crowd's name and count. `x` and `y` are the middle of its top edge."""

    key: str
    crowd: int
    lines: tuple[str, ...]
    x: float
    y: float
    width: float
    size: float
    is_acting: bool

    @property
    def line_height(self) -> float:
        return self.size * _LEADING


class Layout(Struct, frozen=True):
    """Where everything is in an area of one size."""

    width: float
    height: float
    title_size: float
    lanes: tuple[Lane, ...]
    figures: tuple[Figure, ...]
    labels: tuple[Label, ...]


class _Block(Struct, frozen=True):
    """The room that a crowd and its label take, at one size."""

    index: int
    crowd: Crowd
    figure: float
    step: float
    row_step: float
    columns: int
    type_size: float
    width: float

    @property
    def figures_height(self) -> float:
        rows = math.ceil(_places(self.crowd) / self.columns)
        return self.figure * 1.08 + (rows - 1) * self.row_step

    @property
    def height(self) -> float:
        lines = len(self.lines(self.width))
        return self.figures_height + self.type_size * (lines * _LEADING + 0.5)

    def lines(self, width: float) -> tuple[str, ...]:
        """The label, on two lines if one would be too long. The count is never cut off."""
        name = self.crowd.name
        count = f"×{self.crowd.standing}" if self.crowd.standing > 1 else ""
        notes = " ".join(filter(None, (count, "(hidden)" if self.crowd.is_hidden else "")))
        whole = f"{name} {notes}".strip()
        letters = max(1, round(width / (self.type_size * _LETTER)))
        if len(whole) <= letters:
            return (whole,)
        if notes:
            return name, notes
        first, *rest = textwrap.wrap(name, letters, break_long_words=False) or [name]
        return (first, " ".join(rest)) if rest else (first,)


def lanes_of(field: Battlefield, width: float) -> tuple[Lane, ...]:
    """The party's lane and one for each range, or else one for each of the two sides."""
    if not field.ranges:
        home = width * 0.34
        return Lane("", 0, home), Lane("", home, width - home)
    each = width / (len(field.ranges) + 1.2)
    home = each * 1.2
    ranges = (Lane(name, home + at * each, each) for at, name in enumerate(field.ranges))
    return Lane("", 0, home), *ranges


@lru_cache(maxsize=16)
def lay_out(field: Battlefield, width: float, height: float, type_size: float) -> Layout:
    """Places everyone, as large as their lane allows. No name is larger than `type_size`."""
    lanes = lanes_of(field, width)
    figures: list[Figure] = []
    labels: list[Label] = []
    numbered: Counter[str] = Counter()
    for at, lane in enumerate(lanes):
        crowds = {index: each for index, each in enumerate(field.crowds) if each.lane == at}
        top = type_size * (1.7 if field.ranges and at != HOME else 0.4)
        inner = lane.width - type_size * 0.3
        shelves = _fitted(crowds, inner, height - top, type_size)
        y = max(top, (top + height - _height_of(shelves)) / 2)
        for shelf in shelves:
            stretch = inner / sum(block.width for block in shelf)
            x = lane.left + (lane.width - inner) / 2
            for block in shelf:
                room = block.width * stretch
                kin = f"{block.crowd.side} {block.crowd.name}"
                keys = [f"{kin} {numbered[kin] + n}" for n in range(_places(block.crowd))]
                numbered[kin] += len(keys)
                figures.extend(_figures(block, keys, x + room / 2, y))
                labels.append(_label(block, keys[0], x + room / 2, y, room))
                x += room
            y += _height_of([shelf])
    return Layout(width, height, type_size * 0.72, lanes, tuple(figures), tuple(labels))


def _places(crowd: Crowd) -> int:
    """How many figures a crowd has. Its fallen leave gaps, until few are left to close ranks."""
    places = crowd.standing + min(crowd.fallen, 3 * crowd.standing)
    return max(1, min(places, MOST_FIGURES))


def _is_framed(crowd: Crowd) -> bool:
    """Whether it is shown as a face: friends are, and anyone else who is one person."""
    is_someone = bool(crowd.face.portrait) or emblems.is_personal(crowd.face.emblem)
    return crowd.is_friend or (is_someone and _places(crowd) == 1)


def _fitted(
    crowds: dict[int, Crowd], width: float, height: float, type_size: float
) -> list[list[_Block]]:
    """A lane's crowds on shelves, at the largest size at which all fit."""
    size = min(width * 0.8, type_size * 5.5)
    while True:
        blocks = [_block(*each, size, width, type_size) for each in crowds.items()]
        shelves = _shelved(blocks, width)
        if _height_of(shelves) <= height or size < 2:
            return shelves
        size *= 0.93


def _block(index: int, crowd: Crowd, size: float, width: float, largest_type: float) -> _Block:
    places = _places(crowd)
    abreast = min(places, 2 if places < 7 else 3)
    figure = min(size * max(0.42, places**-0.24), width / (0.4 + abreast * _OVERLAP))
    step = figure * (1.08 if _is_framed(crowd) else _OVERLAP)
    row_step = max(step, figure * 0.92)
    most_columns = 1 + int((width - figure * 1.1) / step)
    columns = max(1, min(places, most_columns, math.ceil(math.sqrt(places * 3))))
    type_size = min(largest_type, size * 0.4, width / 4.8)
    name_width = min(len(crowd.name) + 1, 12) * type_size * _LETTER
    wanted = max(figure * 1.12 + (columns - 1) * step, name_width)
    return _Block(index, crowd, figure, step, row_step, columns, type_size, min(wanted, width))


def _shelved(blocks: Sequence[_Block], width: float) -> list[list[_Block]]:
    shelves: list[list[_Block]] = []
    for block in blocks:
        if not shelves or sum(each.width for each in shelves[-1]) + block.width > width:
            shelves.append([])
        shelves[-1].append(block)
    return shelves


def _height_of(shelves: Sequence[Sequence[_Block]]) -> float:
    return sum(max(block.height for block in shelf) for shelf in shelves)


def _figures(block: _Block, keys: Sequence[str], middle: float, top: float) -> Iterator[Figure]:
    """A crowd's figures in ragged rows. Those of a crowd of one size always fall in one order."""
    crowd = block.crowd
    places = len(keys)
    is_framed = _is_framed(crowd)
    scatter = random.Random(places)
    last_to_fall = scatter.sample(range(places), places)
    sway = 0 if is_framed or places == 1 else block.figure * 0.05
    for at, key in enumerate(keys):
        row, column = divmod(at, block.columns)
        in_row = min(block.columns, places - row * block.columns)
        stands = last_to_fall[at] < crowd.standing
        opacity = _DIMMED if crowd.is_hidden or not crowd.standing else 1
        yield Figure(
            key,
            block.index,
            last_to_fall[at] if stands else None,
            crowd.face,
            x=middle + (column - (in_row - 1) / 2) * block.step + scatter.uniform(-sway, sway),
            y=top + block.figure / 2 + row * block.row_step + scatter.uniform(-sway, sway),
            size=block.figure,
            opacity=opacity if stands or not crowd.standing else _FALLEN,
            is_framed=is_framed,
            is_acting=crowd.is_acting and stands,
        )


def _label(block: _Block, key: str, middle: float, top: float, width: float) -> Label:
    return Label(
        key,
        block.index,
        block.lines(width),
        x=middle,
        y=top + block.figures_height,
        width=width,
        size=block.type_size,
        is_acting=block.crowd.is_acting,
    )
