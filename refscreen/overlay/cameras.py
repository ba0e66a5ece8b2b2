"""Where the cameras go in the whole layout, in pixels of a 1920 by 1080 canvas."""

from msgspec import Struct

_WIDTHS = {2: 704, 3: 416, 4: 464, 5: 368, 6: 304}
"""For each number of cameras, the width of a hole. Each gives a whole height at 16:9."""
CAMERA_COUNTS = tuple(_WIDTHS)
_MOST_IN_A_COLUMN = 3
_LOWER_THIRD = 104
"""The height of the plate under each hole, which cards.css also states."""
_GAP = 8
_MARGIN = 24


class Hole(Struct, frozen=True):
    """A transparent box, through which a camera shows."""

    x: int
    y: int
    width: int
    height: int


def holes_for(count: int) -> tuple[Hole, ...]:
    """The holes for so many cameras: a few down the left, or more along the foot."""
    width = _WIDTHS[count]
    height = width * 9 // 16
    if count <= _MOST_IN_A_COLUMN:
        tops = _centred(count, height + _LOWER_THIRD, 1080)
        return tuple(Hole(_MARGIN, top, width, height) for top in tops)
    top = 1080 - _MARGIN - _LOWER_THIRD - height
    return tuple(Hole(left, top, width, height) for left in _centred(count, width, 1920))


def _centred(count: int, length: int, room: int) -> list[int]:
    """Where each of so many boxes starts, if they stand in a line in the middle of the room."""
    first = (room - count * (length + _GAP) + _GAP) // 2
    return [first + at * (length + _GAP) for at in range(count)]
