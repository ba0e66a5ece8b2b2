"""Holds a blueprint to what makes a plan playable, knowing nothing of how it was made."""

from itertools import combinations
from math import cos, floor, radians, sin

from refscreen.model.floor_plan import OUTSIDE, Box, Point
from refscreen.sites.geometry import area, bounds, holds


def check(kind, plan):
    rooms = {room.key: room for room in plan.rooms}
    ways = [each for each in plan.openings if each.is_way]
    owners = _owners(plan)
    assert list(rooms) == list(range(1, len(rooms) + 1))
    assert {room.floor for room in plan.rooms} == {each.level for each in plan.floors}
    assert len({each.number for each in plan.openings}) == len(plan.openings)
    _check_rooms_asked_for(kind, plan)
    _check_ways(kind, rooms, ways)
    _check_openings(plan, rooms, owners)
    for room in plan.rooms:
        _check_shape(room, owners)
        _check_furniture(room, ways, owners)


def _owners(plan):
    """The key of the room on each square of each floor."""
    owners = {}
    for room in plan.rooms:
        for x, y in _squares(bounds(room.shape.outline)):
            if holds(room.shape, Point(x + 0.5, y + 0.5)):
                assert (room.floor, x, y) not in owners, f"{room.name} overlaps another room"
                owners[room.floor, x, y] = room.key
    return owners


def _squares(box):
    columns = range(floor(box.left + 0.01), floor(box.right - 0.01) + 1)
    return [(x, y) for x in columns for y in range(floor(box.top + 0.01), floor(box.bottom + 0.99))]


def _check_rooms_asked_for(kind, plan):
    purposes = [room.purpose for room in plan.rooms]
    assert purposes[0] == next(iter(kind.rooms))
    for purpose, room in kind.rooms.items():
        is_cut_off = room.behind and room.behind not in purposes
        least, most = (0, 0) if is_cut_off else room.how_many
        assert least <= purposes.count(purpose) <= most, purpose


def _reached(ways, is_crossed=lambda key: True):
    reached = [1]
    for key in reached:
        if is_crossed(key):
            beyond = {way.across_from(key) for way in ways if way.touches(key)}
            reached += beyond - {OUTSIDE, *reached}
    return set(reached)


def _check_ways(kind, rooms, ways):
    ways_in = [way for way in ways if way.beyond is OUTSIDE]
    assert any(way.room == 1 and way.is_passable for way in ways_in), "the main way in is shut"
    assert _reached(ways) == set(rooms), "a room cannot be reached"
    if len(rooms) >= 4:
        assert len(ways_in) >= 2, "there is only one way in"
    if len(rooms) >= 8:
        assert len(ways) - len(ways_in) >= len(rooms), "there is no loop"
    for key, room in rooms.items():
        earlier = [way.across_from(key) or key for way in ways if way.touches(key)]
        assert key == 1 or min(earlier) < key, f"{room.name} is keyed out of walking order"
        if kind.room(room.purpose).dead_end:
            for lost in set(rooms) - _reached(ways, lambda each, key=key: each != key):
                assert _is_behind(kind, rooms[lost], room), f"{room.name} is a thoroughfare"


def _is_behind(kind, room, ahead):
    purpose = room.purpose
    while purpose and purpose != ahead.purpose:
        purpose = kind.room(purpose).behind
    return purpose == ahead.purpose


def _either_side(line):
    """The pairs of squares that a line runs between."""
    box = bounds(line)
    if box.width:
        return [((x, y - 1), (x, y)) for x, y in _squares(box._replace(height=1))]
    return [((x - 1, y), (x, y)) for x, y in _squares(box._replace(width=1))]


def _check_openings(plan, rooms, owners):
    used = set()
    for opening in plan.openings:
        room = rooms[opening.room]
        beyond = rooms.get(opening.beyond)
        for pair in _either_side(opening.at):
            assert (room.floor, pair) not in used, f"two openings of {room.name} overlap"
            used.add((room.floor, pair))
            sides = {owners.get((room.floor, *square)) for square in pair}
            if opening.kind == "stairs":
                assert opening.at == opening.lands, "the stairs do not line up"
                assert abs(room.floor - beyond.floor) == 1
                assert sides == {room.key}
                assert {owners.get((beyond.floor, *square)) for square in pair} == {beyond.key}
            else:
                assert sides == {opening.room, opening.beyond}, "an opening is not in its wall"
        if opening.kind == "window":
            assert room.floor >= 0 and not room.shape.is_outdoors
            assert beyond is None or beyond.shape.is_outdoors, "a window is in an inside wall"


def _check_shape(room, owners):
    box = bounds(room.shape.outline)
    assert min(box.width, box.height) >= 2, f"{room.name} is a sliver"
    if room.purpose != "passage" and not room.shape.is_outdoors:
        assert max(box.width, box.height) <= 3 * min(box.width, box.height), f"{room.name} is thin"
    squares = [(x, y) for x, y in _squares(box) if owners.get((room.floor, x, y)) == room.key]
    left = set(squares[1:])
    joined = squares[:1]
    for x, y in joined:
        beside = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        left -= beside
        joined += beside
    assert not left, f"{room.name} is in two parts"


def covered(piece):
    """The upright box around a turned piece."""
    across = abs(cos(radians(piece.turn)))
    down = abs(sin(radians(piece.turn)))
    width = piece.box.width * across + piece.box.height * down
    height = piece.box.width * down + piece.box.height * across
    return Box(piece.box.middle.x - width / 2, piece.box.middle.y - height / 2, width, height)


def _overlap(one, other):
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return across > 0.01 and down > 0.01


def _check_furniture(room, ways, owners):
    boxes = [covered(piece) for piece in room.shape.furniture]
    under = {square for box in boxes for square in _squares(box)}
    assert all(owners.get((room.floor, *square)) == room.key for square in under)
    assert not any(_overlap(*pair) for pair in combinations(boxes, 2)), room.name
    taken = sum(piece.box.width * piece.box.height for piece in room.shape.furniture)
    assert taken < 0.7 * area(room.shape.outline), f"{room.name} has no room for tokens"
    for way in ways:
        if way.touches(room.key):
            doorway = {square for pair in _either_side(way.at) for square in pair}
            assert not doorway & under, f"furniture blocks a door of {room.name}"
