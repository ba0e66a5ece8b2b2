"""Measures outlines."""

from collections.abc import Iterable

from refscreen.model.floor_plan import Box, Outline, Point, Segment, Shape


def rectangle(box: Box) -> Outline:
    """A box's corners, clockwise from the top left."""
    return (
        Point(box.left, box.top),
        Point(box.right, box.top),
        Point(box.right, box.bottom),
        Point(box.left, box.bottom),
    )


def bounds(points: Iterable[Point]) -> Box:
    """The smallest box around some points, of which there is at least one."""
    across, down = zip(*points, strict=True)
    return Box(min(across), min(down), max(across) - min(across), max(down) - min(down))


def sides(outline: Outline) -> list[Segment]:
    """The lines from each corner to the next."""
    return [Segment(outline[index - 1], corner) for index, corner in enumerate(outline)]


def area(outline: Outline) -> float:
    """In squares."""
    doubled = sum(start.x * end.y - end.x * start.y for start, end in sides(outline))
    return abs(doubled) / 2


def encloses(outline: Outline, point: Point) -> bool:
    """Whether a point is inside an outline."""
    crossings = 0
    for start, end in sides(outline):
        if (start.y > point.y) == (end.y > point.y):
            continue
        share = (point.y - start.y) / (end.y - start.y)
        if point.x < start.x + share * (end.x - start.x):
            crossings += 1
    return crossings % 2 == 1


def holds(shape: Shape, point: Point) -> bool:
    """Whether a point is on a room's floor."""
    in_hole = any(encloses(hole, point) for hole in shape.holes)
    return encloses(shape.outline, point) and not in_hole
