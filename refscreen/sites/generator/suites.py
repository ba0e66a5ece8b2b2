"""Shapes a room with those behind it, and stands such suites side by side."""

from math import ceil, sqrt

from refscreen.sites.generator.grid import Frame, Rect, around
from refscreen.sites.generator.plot import LONGEST_STRETCH, Plot
from refscreen.sites.generator.spaces import AREAS, Space

Suite = dict[Space, Rect]
"""Rooms in a frame. The first is at the origin, and is entered from the frame's line."""

_CLOSET = 8
"""The most squares of a room that may be two wide."""


def shape_suite(head: Space, depth: int, is_entrance: bool = False) -> Suite:
    """A room and all that is behind it, about that deep. An entrance keeps some far wall free."""
    rect = _shape_room(head.area, depth)
    behind = head.children.copy()
    flank = None
    if len(behind) == 1 and _fits_in_corner(behind[0], head):
        rect = _shape_room(head.area + 4, max(depth, 4))
        closet = Rect(rect.width - 2, rect.height - 2, 2, 2)
        if rect.width >= 4:
            return {head: rect, behind[0]: closet}
    if 1 <= len(behind) <= 4:
        flank = behind.pop()

    suite = {head: rect}
    if behind:
        suite = _with_back_row(head, rect, behind, is_entrance)
    if flank:
        front = suite[head]
        for space, each in shape_suite(flank, min(front.height, depth)).items():
            suite[space] = each.moved(front.width, 0)
    return suite


def _fits_in_corner(closet: Space, head: Space) -> bool:
    return closet.area <= _CLOSET and not closet.children and head.area > AREAS["small"] * 1.2


def _shape_room(area: int, depth: int) -> Rect:
    if area <= _CLOSET:
        return Rect(0, 0, 2, min(depth, 4))
    if area > depth * depth * 1.7:
        depth = round(sqrt(area / 1.3))
    return Rect(0, 0, max(3, round(area / depth)), depth)


def _with_back_row(head: Space, rect: Rect, behind: list[Space], is_entrance: bool) -> Suite:
    row: Suite = {}
    length = 0
    for child in behind:
        suite = shape_suite(child, 3)
        row |= {space: each.moved(length, 0) for space, each in suite.items()}
        length += extent(suite).width
    width = max(rect.width, length + 3 if is_entrance else length)
    depth = max(3, round(head.area / width), ceil(width / LONGEST_STRETCH))
    moved = {space: each.moved(0, depth) for space, each in row.items()}
    return {head: Rect(0, 0, width, depth)} | moved


def extent(suite: Suite) -> Rect:
    return around(suite.values())


def total_width(suites: list[Suite]) -> int:
    return sum(extent(suite).width for suite in suites)


def put_suite(plot: Plot, frame: Frame, suite: Suite, start: int) -> int:
    """Builds at the first free place from `start` along the line. Returns where it ends."""
    while not all(plot.is_free(frame.rect(rect.moved(start, 0))) for rect in suite.values()):
        start += 1
    for space, rect in suite.items():
        plot.put(space, frame.rect(rect.moved(start, 0)))
    return start + extent(suite).width


def put_row(plot: Plot, frame: Frame, suites: list[Suite], start: int = 0) -> int:
    """Builds one after another along the line. Returns where the row ends."""
    for suite in suites:
        start = put_suite(plot, frame, suite, start)
    return start


def take(suites: list[Suite], length: float) -> list[Suite]:
    """Removes and returns as many of the first suites as come nearest to that length."""
    taken: list[Suite] = []
    while suites and total_width(taken) + extent(suites[0]).width / 2 <= length:
        taken.append(suites.pop(0))
    return taken
