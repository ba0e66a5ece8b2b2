"""Lays out a room's label, marks and tokens. Lengths are in pixels from the floor's origin."""

import math
from collections.abc import Iterator
from functools import lru_cache, reduce
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF

from refscreen.model.floor_plan import Box, Shape
from refscreen.sites import spaces
from refscreen.sites.sketch import SketchRoom
from refscreen.ui.plan import furniture, openings
from refscreen.ui.plan.camera import magnified
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting

LINE_HEIGHT = 1.2
_SMALLEST_TEXT = 10
_LARGEST_TEXT = 30
_SHRINKINGS = (1, 0.8, 0.6, 0.45)
_TEXT_IN_SQUARES = 0.5
_WALL_CLEARANCE = 0.12
"""In squares."""
_ROOMY = 8
"""In radii of a door's badge. A narrower room has no space to spare for badges."""
_SMALLEST_TOKEN = 6
_LARGE_TOKEN = 60
_FAIR_SHARE = 0.65
"""How far a label may shrink the tokens."""
_SHARE_BESIDE_STAIRS = 0.5
"""How far the tokens may shrink to keep off stairs."""
_TOKEN_PITCH = 1.2
"""From one token's middle to the next, in token widths."""
_SHIFTS = sorted(
    ((across, down) for across in (0, -0.5, 0.5, -1, 1) for down in (0, -0.5, 0.5, -1, 1)),
    key=lambda shift: 2 * abs(shift[0]) + abs(shift[1]),
)
"""Where a label is tried, as shares of the spare space, from the middle outward."""


class Label(NamedTuple):
    """The words on a room. Its key starts the first line, and its marks end the last."""

    key: str
    lines: tuple[str, ...]
    marks: int
    size: int
    is_upright: bool = False
    """Whether it runs up the page, along a corridor."""

    @property
    def font(self) -> QFont:
        return tokens.sized_font(self.size, bold=True)

    def line_width(self, index: int) -> float:
        words = self.lines[index]
        if index == 0:
            words = f"{self.key} {words}".strip()
        marks = self.marks if index == len(self.lines) - 1 else 0
        return painting.width(words, self.font) + marks * self.size * LINE_HEIGHT

    def measure(self) -> tuple[float, float]:
        """Its width and its height on the page."""
        length = max(map(self.line_width, range(len(self.lines))))
        depth = len(self.lines) * self.size * LINE_HEIGHT
        return (depth, length) if self.is_upright else (length, depth)


class Arrangement(NamedTuple):
    """Where things stand in a room."""

    label: Label | None
    label_box: QRectF
    tokens: tuple[QRectF, ...]
    is_cramped: bool
    """Whether the label lies over furniture or stairs."""


def arrange(room: SketchRoom, flights: tuple[Box, ...], scale: float) -> Arrangement:
    key = "" if room.key is None else str(room.key)
    contents = _Contents(key, " ".join(room.name.split()), len(room.marks), len(room.tokens))
    return _arrange(room.shape, contents, flights, scale, tokens.scaled(_SMALLEST_TEXT))


class _Contents(NamedTuple):
    key: str
    name: str
    marks: int
    tokens: int


class _Crowd(NamedTuple):
    """Tokens in rows."""

    side: float
    columns: int
    rows: int


@lru_cache(maxsize=4096)
def _arrange(
    shape: Shape, contents: _Contents, flights: tuple[Box, ...], scale: float, smallest: int
) -> Arrangement:
    clearing = spaces.clearing(shape.outline, shape.holes)
    space = spaces.grown(Box(*(each * scale for each in clearing)), -_WALL_CLEARANCE * scale)
    if contents.marks and scale >= openings.LEAST_DETAIL:
        space = _clear_of_badges(space, scale)
    obstacles = _obstacles(shape, flights, scale)
    usual = _lay_out(space, contents, obstacles, scale, smallest)
    stairs = [magnified(QRectF(*each), scale) for each in flights]
    covered = [each for each in stairs if any(map(each.intersects, usual.tokens))]
    if not covered:
        return usual
    parts = _around(space, reduce(QRectF.united, covered))
    others = [_lay_out(each, contents, obstacles, scale, smallest) for each in parts]
    clear = [each for each in others if _leaves_clear(each, stairs, usual)]
    return max(clear, key=_merit, default=usual)


def _clear_of_badges(space: Box, scale: float) -> Box:
    """A space less the strips along its sides, where a door's badge would meet a label's marks."""
    radius = openings.badge_radius(scale)
    if space.width < _ROOMY * radius:
        return space
    strip = radius - _WALL_CLEARANCE * scale
    return space._replace(left=space.left + strip, width=space.width - 2 * strip)


def _around(space: Box, stairs: QRectF) -> list[Box]:
    """The parts of a space that lie to each side of some stairs."""
    parts = (
        space._replace(width=stairs.left() - space.left),
        space._replace(left=stairs.right(), width=space.right - stairs.right()),
        space._replace(height=stairs.top() - space.top),
        space._replace(top=stairs.bottom(), height=space.bottom - stairs.bottom()),
    )
    return [each for each in parts if min(each.width, each.height) > _SMALLEST_TOKEN]


def _leaves_clear(arranged: Arrangement, stairs: list[QRectF], usual: Arrangement) -> bool:
    """Whether the tokens are off all the stairs, without having shrunk too far."""
    least = max(_SMALLEST_TOKEN, usual.tokens[0].width() * _SHARE_BESIDE_STAIRS)
    if arranged.tokens[0].width() < least:
        return False
    return not any(seat.intersects(each) for seat in arranged.tokens for each in stairs)


def _merit(arranged: Arrangement) -> tuple[bool, float]:
    return arranged.label is not None, arranged.tokens[0].width()


def _lay_out(
    space: Box, contents: _Contents, obstacles: list[QRectF], scale: float, smallest: int
) -> Arrangement:
    """Puts the label and the tokens together, in the clearest part of a space."""
    size = round(min(_LARGEST_TEXT, max(smallest + 1, scale * _TEXT_IN_SQUARES)))
    labels = _labels(contents, size, smallest, space)
    label, crowd, is_beside = _share(space, labels, contents, _token_side(scale, smallest))
    label_width, label_height = label.measure() if label else (0, 0)
    pitch = crowd.side * _TOKEN_PITCH
    crowd_width = crowd.columns * pitch
    crowd_height = crowd.rows * pitch
    if is_beside:
        block = _clearest(
            space, label_width + crowd_width, max(label_height, crowd_height), obstacles
        )
        label_corner = QPointF(block.left, block.middle.y - label_height / 2)
        first = QPointF(block.right - crowd_width / 2, block.middle.y - crowd_height / 2)
    else:
        block = _clearest(
            space, max(label_width, crowd_width), label_height + crowd_height, obstacles
        )
        label_corner = QPointF(block.middle.x - label_width / 2, block.top)
        first = QPointF(block.middle.x, block.bottom - crowd_height)
    label_box = QRectF(label_corner.x(), label_corner.y(), label_width, label_height)
    is_cramped = any(map(label_box.intersects, obstacles))
    return Arrangement(label, label_box, tuple(_seats(crowd, contents.tokens, first)), is_cramped)


def _token_side(scale: float, smallest_text: int) -> float:
    """About a square: more while squares are small, and a little less once they are large."""
    legible = max(scale * 1.15, smallest_text * 2)
    return min(legible, max(scale * 0.9, _LARGE_TOKEN))


def _labels(contents: _Contents, size: int, smallest: int, space: Box) -> Iterator[Label]:
    """The ways to label a room, from the best to the barest."""
    key, name, marks, _ = contents
    sizes = sorted({max(smallest, round(size * share)) for share in _SHRINKINGS})
    is_corridor = space.height > 1.5 * space.width
    if name and max(space.width, space.height) > 2 * smallest:
        for each in reversed(sizes):
            yield Label(key, (name,), marks, each)
            if " " in name:
                yield Label(key, _halves(key, name), marks, each)
            if key:
                yield Label(key, ("", name), marks, each)
            if is_corridor:
                yield Label(key, (name,), marks, each, is_upright=True)
        if marks:
            yield Label(key, (name, ""), marks, sizes[0])
        bare = Label(key, ("",), marks, sizes[0])
        spare = space.width - bare.line_width(0) - sizes[0]
        if spare > 3 * sizes[0]:
            cut = QFontMetricsF(bare.font).elidedText(name, Qt.TextElideMode.ElideRight, spare)
            yield bare._replace(lines=(cut,))
    if marks:
        yield Label(key, ("",), marks, sizes[0])
    if key:
        yield Label(key, ("",), 0, sizes[0])
        yield Label(key, ("",), 0, smallest - 2)


def _halves(key: str, name: str) -> tuple[str, str]:
    """A name broken at the space that leaves its lines most even."""
    breaks = (index for index, letter in enumerate(name) if letter == " ")
    best = min(breaks, key=lambda index: abs(len(key) + 2 * index - len(name)))
    return name[:best], name[best + 1 :]


def _share(
    space: Box, labels: Iterator[Label], contents: _Contents, ideal: float
) -> tuple[Label | None, _Crowd, bool]:
    """The best label that leaves the tokens a fair size, and whether they stand beside it."""
    alone = _crowd(contents.tokens, space.width, space.height, ideal)
    for label in labels:
        width, height = label.measure()
        if width > space.width or height > space.height:
            continue
        if not contents.tokens:
            return label, alone, False
        under = _crowd(contents.tokens, space.width, space.height - height, ideal)
        beside = _crowd(contents.tokens, space.width - width, space.height, ideal)
        best = max(under, beside, key=lambda crowd: crowd.side)
        if best.side >= max(_SMALLEST_TOKEN, alone.side * _FAIR_SHARE):
            return label, best, best is not under
    return None, alone, False


def _crowd(count: int, width: float, height: float, ideal: float) -> _Crowd:
    """The rows in which tokens are largest. Of those, it is the nearest to a wide huddle."""
    if not count:
        return _Crowd(0, 0, 0)
    crowds = []
    for columns in range(1, count + 1):
        rows = math.ceil(count / columns)
        pitch = max(1, min(width / columns, height / rows))
        crowds.append(_Crowd(min(ideal, pitch / _TOKEN_PITCH), columns, rows))
    return max(crowds, key=lambda crowd: (crowd.side, -crowd.columns - 2.5 * crowd.rows))


def _seats(crowd: _Crowd, count: int, top_middle: QPointF) -> Iterator[QRectF]:
    pitch = crowd.side * _TOKEN_PITCH
    for index in range(count):
        row, column = divmod(index, crowd.columns)
        in_row = min(crowd.columns, count - row * crowd.columns)
        seat = QRectF(0, 0, crowd.side, crowd.side)
        seat.moveCenter(top_middle + QPointF(column + 0.5 - in_row / 2, row + 0.5) * pitch)
        yield seat


def _obstacles(shape: Shape, flights: tuple[Box, ...], scale: float) -> list[QRectF]:
    """What a label had better not cover. Stairs count thrice."""
    boxes = [QRectF(*each) for each in flights] * 3
    if scale >= furniture.LEAST_SCALE:
        boxes += furniture.footprints(shape.furniture)
    return [magnified(box, scale) for box in boxes]


def _clearest(space: Box, width: float, height: float, obstacles: list[QRectF]) -> Box:
    """The place for a block that covers least, and is nearest to the middle."""
    spare_across = (space.width - width) / 2
    spare_down = (space.height - height) / 2
    best = space
    least = math.inf
    for across, down in _SHIFTS:
        left = space.left + spare_across * (1 + across * 0.9)
        top = space.top + spare_down * (1 + down * 0.9)
        block = Box(left, top, width, height)
        area = QRectF(*block)
        shared = [area & each for each in obstacles if area.intersects(each)]
        covered = sum(each.width() * each.height() for each in shared)
        if not covered:
            return block
        if covered < least * 0.85:
            best = block
            least = covered
    return best
