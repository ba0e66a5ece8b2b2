"""Lays a fight outdoors out in lanes, for the TV, the pages and the referee."""

import math
import random
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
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
CROWDS_KEPT = 1024
"""For how many the layout is remembered, among all the screens."""
_LETTER = 0.41
"""The usual width of a letter of the display font, as a share of its size."""
_LEADING = 1.1
_OVERLAP = 0.74
"""How far apart the figures of a crowd stand, as a share of their size."""
_MOST_GROWTH = 1.25
"""How much larger a figure may be than the smallest at a nearer range."""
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


class Knot(Struct, frozen=True, cache_hash=True):
    """One crowd's figures and its label."""

    figures: tuple[Figure, ...]
    label: Label


class Layout(Struct, frozen=True):
    """Where everything is in an area of one size."""

    width: float
    height: float
    title_size: float
    lanes: tuple[Lane, ...]
    knots: tuple[Knot, ...]

    @property
    def figures(self) -> list[Figure]:
        return [figure for knot in self.knots for figure in knot.figures]

    @property
    def labels(self) -> list[Label]:
        return [knot.label for knot in self.knots]


class _Shape(Struct, frozen=True, cache_hash=True):
    """All that decides the room that a crowd takes. A turn or a death seldom changes it."""

    name: str
    places: int
    is_framed: bool
    notes_length: int


class _Block(Struct, frozen=True):
    """The room that a crowd and its label take, at one size."""

    figure: float
    step: float
    row_step: float
    columns: int
    type_size: float
    width: float
    figures_height: float
    height: float


class _Spot(Struct, frozen=True, cache_hash=True):
    """Where a block stands: the middle of its top edge, and the width that its label may take."""

    block: _Block
    x: float
    y: float
    room: float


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
    """Places everyone, as large as their lane and the nearer ranges allow.

    No name is larger than `type_size`.
    """
    lanes = lanes_of(field, width)
    knots = []
    numbered: Counter[tuple[str, str]] = Counter()
    largest_figure = math.inf
    for at, lane in enumerate(lanes):
        crowds = {index: each for index, each in enumerate(field.crowds) if each.lane == at}
        shapes = tuple(map(_shape, crowds.values()))
        top = type_size * (1.7 if field.ranges and at != HOME else 0.4)
        spots = _spots(shapes, lane, top, height, type_size, largest_figure)
        if spots and at != HOME:
            smallest = min(spot.block.figure for spot in spots)
            largest_figure = min(largest_figure, smallest * _MOST_GROWTH)
        for (index, crowd), spot in zip(crowds.items(), spots, strict=True):
            knot = _knot(index, crowd, spot, numbered[crowd.side, crowd.name])
            numbered[crowd.side, crowd.name] += len(knot.figures)
            knots.append(knot)
    return Layout(width, height, type_size * 0.72, lanes, tuple(knots))


@lru_cache(maxsize=CROWDS_KEPT)
def _shape(crowd: Crowd) -> _Shape:
    return _Shape(crowd.name, _places(crowd), _is_framed(crowd), len(_notes(crowd)))


def _places(crowd: Crowd) -> int:
    """How many figures a crowd has. Its fallen leave gaps, until few are left to close ranks."""
    places = crowd.standing + min(crowd.fallen, 3 * crowd.standing)
    return max(1, min(places, MOST_FIGURES))


def _is_framed(crowd: Crowd) -> bool:
    """Whether it is shown as a face: friends are, and one neutral person or one with a portrait."""
    is_a_bystander = crowd.side == "neutral" and emblems.is_personal(crowd.face.emblem)
    is_someone = is_a_bystander or bool(crowd.face.portrait)
    return crowd.is_friend or (is_someone and _places(crowd) == 1)


def _notes(crowd: Crowd) -> str:
    """What follows a crowd's name."""
    count = f"×{crowd.standing}" if crowd.standing > 1 else ""
    return " ".join(filter(None, (count, "(hidden)" if crowd.is_hidden else "")))


def _lines(name: str, notes: str, width: float, type_size: float) -> tuple[str, ...]:
    """A label, on two lines if one would be too long. The notes are never cut off."""
    whole = f"{name} {notes}".strip()
    letters = max(1, round(width / (type_size * _LETTER)))
    if len(whole) <= letters:
        return (whole,)
    if notes:
        return name, notes
    first, *rest = textwrap.wrap(name, letters, break_long_words=False) or [name]
    return (first, " ".join(rest)) if rest else (first,)


@lru_cache(maxsize=64)
def _spots(
    shapes: tuple[_Shape, ...],
    lane: Lane,
    top: float,
    bottom: float,
    type_size: float,
    largest_figure: float,
) -> Sequence[_Spot]:
    """Where each of a lane's crowds stands."""
    inner = lane.width - type_size * 0.3
    shelves = _fitted(shapes, inner, bottom - top, type_size, largest_figure)
    spots = []
    y = max(top, (top + bottom - _height_of(shelves)) / 2)
    for shelf in shelves:
        stretch = inner / sum(block.width for block in shelf)
        x = lane.left + (lane.width - inner) / 2
        for block in shelf:
            room = block.width * stretch
            spots.append(_Spot(block, x + room / 2, y, room))
            x += room
        y += _height_of([shelf])
    return spots


def _fitted(
    shapes: Sequence[_Shape], width: float, height: float, type_size: float, largest_figure: float
) -> list[list[_Block]]:
    """A lane's crowds on shelves, at the largest size at which all fit."""
    size = min(width * 0.8, type_size * 5.5)
    while size >= 2:
        blocks = (_block(each, size, width, type_size, largest_figure) for each in shapes)
        if (shelves := _shelved(blocks, width, height)) is not None:
            return shelves
        size *= 0.93
    blocks = (_block(each, size, width, type_size, largest_figure) for each in shapes)
    return _shelved(blocks, width, math.inf) or []


@lru_cache(maxsize=4 * CROWDS_KEPT)
def _block(
    shape: _Shape, size: float, lane_width: float, largest_type: float, largest_figure: float
) -> _Block:
    places = shape.places
    abreast = min(places, 2 if places < 7 else 3)
    figure = min(size * max(0.42, places**-0.24), lane_width / (0.4 + abreast * _OVERLAP))
    figure = min(figure, largest_figure)
    step = figure * (1.08 if shape.is_framed else _OVERLAP)
    row_step = max(step, figure * 0.92)
    most_columns = 1 + int((lane_width - figure * 1.1) / step)
    columns = max(1, min(places, most_columns, math.ceil(math.sqrt(places * 3))))
    type_size = min(largest_type, size * 0.4, lane_width / 4.8)
    name_width = min(len(shape.name) + 1, 12) * type_size * _LETTER
    width = min(max(figure * 1.12 + (columns - 1) * step, name_width), lane_width)
    figures_height = figure * 1.08 + (math.ceil(places / columns) - 1) * row_step
    lines = _lines(shape.name, "×" * shape.notes_length, width, type_size)
    height = figures_height + type_size * (len(lines) * _LEADING + 0.5)
    return _Block(figure, step, row_step, columns, type_size, width, figures_height, height)


def _shelved(blocks: Iterable[_Block], width: float, height: float) -> list[list[_Block]] | None:
    """The blocks on shelves of that width, or None as soon as they prove too high."""
    shelves: list[list[_Block]] = []
    top = bottom = right = 0.0
    for block in blocks:
        if not shelves or right + block.width > width:
            shelves.append([])
            top = bottom
            right = 0
        shelves[-1].append(block)
        right += block.width
        bottom = max(bottom, top + block.height)
        if bottom > height:
            return None
    return shelves


def _height_of(shelves: Sequence[Sequence[_Block]]) -> float:
    return sum(max(block.height for block in shelf) for shelf in shelves)


@lru_cache(maxsize=CROWDS_KEPT)
def _knot(index: int, crowd: Crowd, spot: _Spot, first: int) -> Knot:
    """A crowd in its spot. Its figures are numbered from `first`, after any of the same name."""
    keys = [f"{crowd.side} {crowd.name} {first + n}" for n in range(_places(crowd))]
    label = Label(
        keys[0],
        index,
        _lines(crowd.name, _notes(crowd), spot.room, spot.block.type_size),
        x=spot.x,
        y=spot.y + spot.block.figures_height,
        width=spot.room,
        size=spot.block.type_size,
        is_acting=crowd.is_acting,
    )
    return Knot(tuple(_figures(index, crowd, spot, keys)), label)


def _figures(index: int, crowd: Crowd, spot: _Spot, keys: Sequence[str]) -> Iterator[Figure]:
    """A crowd's figures in ragged rows. Those of a crowd of one size always fall in one order."""
    block = spot.block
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
            index,
            last_to_fall[at] if stands else None,
            crowd.face,
            x=spot.x + (column - (in_row - 1) / 2) * block.step + scatter.uniform(-sway, sway),
            y=spot.y + block.figure / 2 + row * block.row_step + scatter.uniform(-sway, sway),
            size=block.figure,
            opacity=opacity if stands or not crowd.standing else _FALLEN,
            is_framed=is_framed,
            is_acting=crowd.is_acting and stands,
        )
