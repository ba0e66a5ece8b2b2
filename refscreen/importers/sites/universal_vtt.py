"""Reads Universal VTT, which has walls, portals and a picture, but no rooms."""

from binascii import a2b_base64
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import dist
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from refscreen.base.phrases import counted
from refscreen.importers.sites import wall_graph
from refscreen.importers.sites.regions import Region, flipped, regions
from refscreen.model.floor_plan import OUTSIDE, Box, Floor, Opening, Point, Segment
from refscreen.sites.blueprint import Blueprint, PlannedRoom
from refscreen.sites.geometry import rectangle, sides
from refscreen.sites.imported import UNNAMED, Imported, Unreadable, check_room_count

MOST_WALLS = 50_000
_WIDEST_MAP = 10_000
_WIDEST_WINDOW = 0.85
_MOST_OPEN = 0.25
"""A region with more of its rim than this on the picture's edge is outdoors."""

_Length = Annotated[float, Meta(ge=-1e9, le=1e9)]


class _Point(Struct):
    x: _Length
    y: _Length


class _Resolution(Struct):
    map_size: _Point
    map_origin: _Point | None = None


class _Portal(Struct):
    bounds: tuple[_Point, _Point]
    closed: bool | tuple[bool] = True


class _File(Struct):
    resolution: _Resolution
    line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    image: Raw = Raw()
    """Left as it is in the file, since it may be most of 100 MB."""


class _Gap(NamedTuple):
    """A way through a wall, and the regions on its two sides."""

    at: Segment
    one: Region | None
    other: Region | None
    is_closed: bool = False
    is_window: bool = False


def read(source: str, data: bytes) -> Imported:
    """Finds the rooms that the walls close off, and the doors and windows between them."""
    file = msgspec.json.decode(data, type=_File, strict=False)
    size = file.resolution.map_size
    if not all(1 <= side <= _WIDEST_MAP for side in (size.x, size.y)):
        raise Unreadable(
            f"is {size.x:,g} by {size.y:,g} squares, and a side must be 1 to {_WIDEST_MAP:,}"
        )
    frame = Box(0, 0, size.x, size.y)
    rooms, gaps = _survey(file, frame)
    keys = {room: key for key, room in enumerate(rooms, 1)}
    openings = tuple(_openings(gaps, keys))
    blueprint = Blueprint(
        "",
        tuple(PlannedRoom(key, UNNAMED, shape=room.shape()) for room, key in keys.items()),
        openings,
        (Floor(picture_box=frame),),
    )
    has_picture = len(file.image) > len("null")
    if not (rooms or has_picture):
        raise Unreadable("has no picture, and no walls that close off a room")
    remarks = []
    if not rooms:
        remarks.append("No walls close off a room, so mark the rooms on the picture.")
    elif stray := len(gaps) - len(openings):
        remarks.append(f"Left out: {counted(stray, 'door')} with no room beyond, or no wall.")
    found = Imported(source, "plan", blueprint, remarks=tuple(remarks))
    if not has_picture:
        return found
    try:
        return replace(found, picture=_picture(file.image))
    except ValueError:
        return found.without_picture("is damaged")


def _picture(image: Raw) -> bytes:
    """Decodes a JSON string of base64, which may have line breaks or start as a data address."""
    if not bytes(image).isascii():
        raise ValueError("Not base64.")
    return a2b_base64(msgspec.json.decode(image, type=str).rpartition(",")[2])


def _survey(file: _File, frame: Box) -> tuple[list[Region], list[_Gap]]:
    """The rooms in reading order, and every portal and open edge."""
    origin = file.resolution.map_origin or _Point(0, 0)

    def placed(ends: Iterable[_Point]) -> Segment | None:
        line = Segment(*(Point(end.x - origin.x, end.y - origin.y) for end in ends))
        return _clipped(line, frame)

    pieces = (ends for wall in file.line_of_sight or () for ends in pairwise(wall))
    portals = {line: each for each in file.portals or () if (line := placed(each.bounds))}
    lines = dict.fromkeys(portals)
    for wall in filter(None, map(placed, pieces)):
        if len(lines) > MOST_WALLS:
            break
        if flipped(wall) not in lines:
            lines[wall] = None
    if len(lines) > MOST_WALLS:
        raise Unreadable(f"has more than the limit of {MOST_WALLS:,} pieces of wall")

    edges = wall_graph.joined([*wall_graph.reaching(list(lines)), *sides(rectangle(frame))])
    walled = {
        each for line in edges[: len(lines)] for edge in line for each in (edge, flipped(edge))
    }
    open_edges = [edge for line in edges[len(lines) :] for edge in line if edge not in walled]
    beside = regions(edge for line in edges for edge in line)
    gaps = list(_portal_gaps(portals, edges, beside))
    rooms = _rooms(beside, set(open_edges), gaps)
    indoors = set(rooms)
    for edge in open_edges:
        if beside.get(edge) in indoors and dist(*edge) > 0.5:
            gaps.append(_Gap(edge, beside[edge], None))
    return rooms, gaps


def _portal_gaps(
    portals: dict[Segment, _Portal], edges: list[list[Segment]], beside: dict[Segment, Region]
) -> Iterator[_Gap]:
    """Each portal once. `edges` starts with theirs."""
    taken: set[Segment] = set()
    for (line, portal), pieces in zip(portals.items(), edges, strict=False):
        if not pieces:
            continue
        edge = max(pieces, key=lambda piece: dist(*piece))
        if edge in taken:
            continue
        taken |= {edge, flipped(edge)}
        yield _Gap(
            Segment(*(Point(round(end.x, 3), round(end.y, 3)) for end in line)),
            beside.get(edge),
            beside.get(flipped(edge)),
            is_closed=portal.closed in (True, (True,)),
            is_window=dist(*line) < _WIDEST_WINDOW,
        )


def _rooms(
    beside: dict[Segment, Region], open_edges: set[Segment], gaps: list[_Gap]
) -> list[Region]:
    """The regions that are indoors, and either larger than a square or behind a door."""

    def is_outdoors(region: Region) -> bool:
        opened = sum(dist(*edge) for edge in region.rim if edge in open_edges)
        return opened > _MOST_OPEN * sum(dist(*edge) for edge in region.rim)

    everywhere = dict.fromkeys(beside.values())
    outdoors = set(filter(is_outdoors, everywhere))
    doors = [(gap.one, gap.other) for gap in gaps if not gap.is_window]
    behind_doors = {side for door in doors for side in door}
    # A plan that fills its picture has no outer walls, but doors between its rooms.
    outdoors -= {side for door in doors if outdoors.issuperset(door) for side in door}
    rooms = [
        each
        for each in everywhere
        if each not in outdoors and (each.is_larger_than_a_square or each in behind_doors)
    ]
    check_room_count(len(rooms))
    return sorted(rooms, key=lambda room: min((round(y), x) for (x, y), _ in room.rim))


def _openings(gaps: list[_Gap], keys: dict[Region, int]) -> Iterator[Opening]:
    number = 0
    for gap in gaps:
        joins = sorted({keys[side] for side in (gap.one, gap.other) if side and side in keys})
        if not joins or gap.one is gap.other:
            continue
        number += 1
        yield Opening(
            number,
            joins[0],
            joins[1] if len(joins) == 2 else OUTSIDE,
            kind="window" if gap.is_window else "door",
            state="closed" if gap.is_closed or gap.is_window else "open",
            at=gap.at,
        )


def _clipped(line: Segment, frame: Box) -> Segment | None:
    """The part of a line that is on the picture, if it has any length."""
    first = 0.0
    last = 1.0
    for start, end, most in zip(*line, (frame.right, frame.bottom), strict=True):
        if start != end:
            enters, leaves = sorted((-start / (end - start), (most - start) / (end - start)))
            first = max(first, enters)
            last = min(last, leaves)
        elif not -wall_graph.SNAP <= start <= most + wall_graph.SNAP:
            return None
    if (last - first) * dist(*line) < 0.001:
        return None
    return Segment(
        wall_graph.along(line, first) if first > 0 else line.start,
        wall_graph.along(line, last) if last < 1 else line.end,
    )
