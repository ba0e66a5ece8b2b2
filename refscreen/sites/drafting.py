"""Changes the shapes of a floor's rooms, so that no two overlap."""

from collections.abc import Callable, Sequence
from math import cos, dist, radians, sin

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.model.floor_plan import Box, Furniture, Outline, Point, Segment, Shape
from refscreen.sites import outlines
from refscreen.sites.geometry import area, bounds, encloses, holds, rectangle
from refscreen.sites.outlines import rounded
from refscreen.sites.walls import Shapes

_SMALLEST = 0.2
"""A room's area, in squares."""

Label = Callable[[int], str]
"""Gives what a refusal calls the room with a key."""


def outline_from(points: Sequence[Point]) -> Outline:
    """The outline with those corners. Two are a rectangle's. Refuses one that will not do."""
    outline = outlines.tidied(rectangle(bounds(points)) if len(points) == 2 else points)
    if len(outline) > 2 and outlines.crosses_itself(outline):
        raise Refused("A room's walls cannot cross.")
    if area(outline) < _SMALLEST:
        raise Refused("That has no floor to speak of: make it wider.")
    return outline


def moved(point: Point, by: Point) -> Point:
    return rounded(point.x + by.x, point.y + by.y)


def mapped_line(line: Segment | None, to: Callable[[Point], Point]) -> Segment | None:
    """A line, if there is one, with each end put somewhere else."""
    return Segment(to(line.start), to(line.end)) if line else None


def mapped_box(box: Box, to: Callable[[Point], Point]) -> Box:
    """A box with each corner put somewhere else."""
    return bounds(map(to, rectangle(box)))


def mapped(shape: Shape, to: Callable[[Point], Point]) -> Shape:
    """A shape with each of its points put somewhere else, and its furniture too."""
    return replace(
        shape,
        outline=tuple(map(to, shape.outline)),
        holes=tuple(tuple(map(to, hole)) for hole in shape.holes),
        furniture=tuple(replace(each, box=mapped_box(each.box, to)) for each in shape.furniture),
    )


def centred(piece: Furniture, at: Point) -> Furniture:
    """A piece of furniture with its middle at a point."""
    corner = rounded(at.x - piece.box.width / 2, at.y - piece.box.height / 2)
    return replace(piece, box=piece.box._replace(left=corner.x, top=corner.y))


def covers(piece: Furniture, point: Point) -> bool:
    """Whether a point is on a piece of furniture, as it is turned."""
    middle = piece.box.middle
    angle = radians(piece.turn)
    across = Segment(middle, Point(middle.x + cos(angle), middle.y + sin(angle)))
    length, aside = outlines.measure(across, point)
    return abs(length) <= piece.box.width / 2 and abs(aside) <= piece.box.height / 2


def with_wall_at(outline: Outline, wall: Segment, point: Point) -> Outline:
    """An outline with one wall pushed in or out, until it is in line with a point."""
    aside = outlines.measure(wall, point)[1]
    ends = {
        wall.start: outlines.along(wall, 0, aside),
        wall.end: outlines.along(wall, dist(*wall), aside),
    }
    return tuple(ends.get(corner, corner) for corner in outline)


def with_corner_at(outline: Outline, corner: Point, point: Point) -> Outline:
    """An outline with one corner at a point. If that is a square corner, it stays one."""
    place = outline.index(corner)
    neighbours = (outline[place - 1], outline[(place + 1) % len(outline)])
    upright = [each for each in neighbours if each.x == corner.x]
    level = [each for each in neighbours if each.y == corner.y]
    moves = {corner: point}
    if upright and level:
        moves[upright[0]] = Point(point.x, upright[0].y)
        moves[level[0]] = Point(level[0].x, point.y)
    return tuple(moves.get(each, each) for each in outline)


def whole(pieces: Sequence[Shape], label: str) -> Shape:
    """The one piece that a room is in, with the furniture that is still on its floor."""
    if not pieces:
        raise Refused(f"That would leave nothing of {label}.")
    if len(pieces) > 1:
        raise Refused(f"That would leave {label} in {len(pieces)} pieces.")
    (shape,) = pieces
    kept = (each for each in shape.furniture if holds(shape, each.box.middle))
    return replace(shape, furniture=tuple(kept))


def without_room(shapes: Shapes, key: int) -> dict[int, Shape]:
    """The floor without a room. Open ground that lay all round it closes over."""
    rest = dict(shapes)
    gone = rest.pop(key, None)
    if gone is None:
        return rest
    wall = outlines.walls_of(gone)[0]
    inside = outlines.along(wall, 0.01, 0.005)
    for other, shape in rest.items():
        if shape.is_outdoors and any(encloses(hole, inside) for hole in shape.holes):
            closed, *apart = outlines.joined(shape, gone)
            rest[other] = shape if apart else closed
    return rest


def with_room(shapes: Shapes, key: int, shape: Shape, label: Label, takes: bool) -> Shapes:
    """The floor with a room in a new shape.

    Open ground always gives way to a building. Another room does if this one `takes` from its
    neighbours, and is otherwise the cause of a refusal.
    """
    changed = without_room(shapes, key)
    for other, neighbour in changed.items():
        if not outlines.overlap(shape, neighbour):
            continue
        if shape.is_outdoors and not neighbour.is_outdoors:
            shape = whole(outlines.without(shape, neighbour), label(key))
        elif takes or (neighbour.is_outdoors and not shape.is_outdoors):
            changed[other] = whole(outlines.without(neighbour, shape), label(other))
        else:
            raise Refused(f"That would overlap {label(other)}.")
    changed[key] = shape
    return changed
