"""Sketches one floor for the players, from nothing but the rooms that they know.

Those rooms are copied out, put in an order of their own and moved to a corner of their own before
anything is laid out. So no number or coordinate tells anything of the rest.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from refscreen.model.floor_plan import OUTSIDE, Box, Opening, Outline, Point, Segment, Shape
from refscreen.model.sites import Building
from refscreen.player.underlay import Patch, Underlay
from refscreen.sites import diagram, geometry, outlines
from refscreen.sites.bearings import bearings_of
from refscreen.sites.diagram import Bearings, Doorway
from refscreen.sites.sketch import Light, Sketch, SketchOpening, SketchRoom, Token

_DECIMALS = 3
"""Rounding hides the traces that a subtraction leaves of where a point was."""
_IN_LINE = 1e-6
_DEEPEST_RECESS = 1
"""In squares. Anything deeper is a passage."""


class _KnownOpening(NamedTuple):
    """An opening between renumbered rooms."""

    opening: Opening
    climb: int
    doorway: Doorway | None


class KnownFloor(Struct, frozen=True, dict=True):
    """What the players have of one floor."""

    building: Building
    level: int
    lights: Mapping[int, Light]
    """For each room of the building that they know, by key."""

    @cached_property
    def _keys(self) -> list[int]:
        return [key for key in self.lights if self.building.rooms[key].floor == self.level]

    @cached_property
    def origin(self) -> Point:
        """The referee's square that is 0, 0 to the players."""
        corners = [corner for shape in self._apparent.values() for corner in shape.outline]
        box = geometry.bounds(corners or [Point(0, 0)])
        return Point(math.floor(box.left), math.floor(box.top))

    def _is_explored(self, key: int | None) -> bool:
        return key is not OUTSIDE and self.lights.get(key) in ("explored", "present")

    @cached_property
    def _apparent(self) -> dict[int, Shape]:
        """The shapes of the known rooms that have one, with no recess before a secret door."""
        rooms = self.building.rooms
        shapes = {key: shape for key in self._keys if (shape := rooms[key].shape)}
        for way in self.building.site.openings:
            if way.as_known != "secret" or not way.is_way or way.at is None:
                continue
            for key in (way.room, way.beyond):
                if key is not OUTSIDE and key in shapes:
                    outline = _walled_off(shapes[key].outline, way.at)
                    shapes[key] = replace(shapes[key], outline=outline)
        return shapes

    def _shape(self, key: int) -> Shape | None:
        shape = self._apparent.get(key)
        return shape and _public_shape(shape, self.origin, self._is_explored(key))

    def sketch(self, names: Mapping[int, str], tokens: Mapping[int, Sequence[Token]]) -> Sketch:
        """The floor, with those names and tokens in the rooms that have those keys."""
        shapes = {key: self._shape(key) for key in self._keys}

        def looks(key: int) -> tuple[Outline, int]:
            """A diagram's boxes go in the order of their keys."""
            shape = shapes[key]
            return shape.outline if shape else (), key

        numbers = {key: number for number, key in enumerate(sorted(shapes, key=looks), 1)}
        seen = bearings_of(self.building, self.level)
        found = sorted(self._openings(numbers, seen), key=_opening_looks)
        openings = [replace(each.opening, number=number) for number, each in enumerate(found)]
        bearings = Bearings(
            {numbers[key]: cell for key, cell in seen.cells.items()},
            {number: each.doorway for number, each in enumerate(found) if each.doorway},
        )
        laid = diagram.lay_out({numbers[key]: shapes[key] for key in numbers}, openings, bearings)
        rooms = (
            SketchRoom(
                laid.shapes[number],
                self.lights[key],
                names.get(key, ""),
                tokens=tuple(tokens.get(key, ())),
            )
            for key, number in numbers.items()
        )
        drawn = (
            SketchOpening(laid.places[number], each.kind, each.state, climb)
            for number, (each, climb, _) in enumerate(found)
            if number in laid.places
        )
        return Sketch(tuple(rooms), tuple(drawn), tuple(laid.links))

    def _openings(self, numbers: Mapping[int, int], seen: Bearings) -> Iterator[_KnownOpening]:
        """The explored rooms' openings."""
        explored = {key for key in numbers if self._is_explored(key)}
        for opening in self.building.site.openings:
            near = opening.room
            far = opening.beyond
            if far in explored and (near not in explored or numbers[far] < numbers[near]):
                near, far = far, near
            if near not in explored:
                continue
            state = opening.as_known
            if state == "secret":
                continue
            climb = self._climb(far) if opening.kind == "stairs" else 0
            beyond = OUTSIDE
            if far is not OUTSIDE and far in numbers and (far in explored or opening.shows_beyond):
                beyond = numbers[far]
            at = self._place(opening)
            known = Opening(0, numbers[near], beyond, opening.kind, state, at)
            doorway = seen.doorways.get(opening.number)
            if doorway:
                doorway = doorway._replace(room=numbers[doorway.room])
            yield _KnownOpening(known, climb, doorway)

    def _climb(self, far: int | None) -> int:
        """Whether stairs go up or down, but not how far."""
        level = self.level if far is OUTSIDE else self.building.rooms[far].floor
        return (level > self.level) - (level < self.level)

    def _place(self, opening: Opening) -> Segment | None:
        """Where an opening is on this floor."""
        starts_here = self.building.rooms[opening.room].floor == self.level
        at = opening.at if starts_here else opening.lands
        return at and _undirected(at, self.origin)

    def underlay(self) -> Underlay:
        """What it takes to cut the explored rooms out of the floor's picture, and to place them."""
        is_to_scale = any(self.building.rooms[key].shape for key in self._keys)
        bare = Underlay(self.building.page.id, self.level, self.origin, is_to_scale)
        floor = next(each for each in self.building.site.floors if each.level == self.level)
        if not floor.picture or floor.picture_box is None:
            return bare
        shapes = {
            key: room.shape
            for key, room in self.building.rooms.items()
            if room.shape and room.floor == self.level
        }
        unexplored = [shape.outline for key, shape in shapes.items() if not self._is_explored(key)]
        patches = (
            Patch(shape.outline, (*shape.holes, *_lying_on(shape.outline, unexplored)))
            for key, shape in self._apparent.items()
            if self._is_explored(key)
        )
        return replace(bare, picture=floor.picture, box=floor.picture_box, patches=(*patches,))


def _walled_off(outline: Outline, door: Segment) -> Outline:
    """An outline without the shallow recess, if it has one, whose whole back wall is a door."""
    for index, corner in enumerate(outline):
        start = outline[index - 2]
        end = outline[index - 1]
        if {start, end} != set(door):
            continue
        sides = (Segment(start, outline[index - 3]), Segment(end, corner))
        depth = min(math.dist(*side) for side in sides)
        if not 0 < depth <= _DEEPEST_RECESS:
            continue
        mouth = {side.start: outlines.along(side, depth) for side in sides}
        is_straight = math.isclose(math.dist(*mouth.values()), math.dist(*door), abs_tol=_IN_LINE)
        flush = tuple(mouth.get(each, each) for each in outline)
        if is_straight and _IN_LINE < geometry.area(flush) < geometry.area(outline):
            return flush
    return outline


def _opening_looks(found: _KnownOpening) -> tuple[object, ...]:
    opening, climb, doorway = found
    where = (opening.room, opening.beyond or 0, opening.at or (), doorway or ())
    return *where, opening.kind, opening.state, climb


@lru_cache(maxsize=4096)
def _measured(outline: Outline) -> tuple[Box, float]:
    return geometry.bounds(outline), geometry.area(outline)


def _lying_on(outline: Outline, others: Iterable[Outline]) -> Iterator[Outline]:
    """Those that may overlap an outline and are no larger, and so own the floor that they share."""
    box, area = _measured(outline)
    for other in others:
        its_box, its_area = _measured(other)
        across = its_box.left < box.right and box.left < its_box.right
        down = its_box.top < box.bottom and box.top < its_box.bottom
        if across and down and its_area <= area:
            yield other


def _moved(point: Point, origin: Point) -> Point:
    # Adding 0.0 makes a float of a whole number, and a plain zero of a negative one.
    x = round(point.x - origin.x, _DECIMALS) + 0.0
    y = round(point.y - origin.y, _DECIMALS) + 0.0
    return Point(x, y)


@lru_cache(maxsize=4096)
def _undirected(line: Segment, origin: Point) -> Segment:
    """A line from its leftmost end. Its own direction would tell which room it was made in."""
    return Segment(*sorted(_moved(end, origin) for end in line))


def _plain(outline: Outline, origin: Point) -> Outline:
    """An outline's true corners, from the leftmost.

    A point along a straight wall would mark where a secret door is, or where another wall meets it.
    """
    points = [_moved(each, origin) for each in outline]
    points = [each for index, each in enumerate(points) if each != points[index - 1]] or points
    corners = []
    for index, point in enumerate(points):
        before = points[index - 1]
        after = points[(index + 1) % len(points)]
        bend = (point.x - before.x) * (after.y - point.y)
        bend -= (point.y - before.y) * (after.x - point.x)
        if abs(bend) > _IN_LINE:
            corners.append(point)
    corners = corners or points
    first = corners.index(min(corners))
    return (*corners[first:], *corners[:first])


@lru_cache(maxsize=2048)
def _public_shape(shape: Shape, origin: Point, is_furnished: bool) -> Shape:
    furniture = []
    if is_furnished:
        for piece in shape.furniture:
            corner = _moved(Point(piece.box.left, piece.box.top), origin)
            furniture.append(replace(piece, box=Box(*corner, piece.box.width, piece.box.height)))
    holes = sorted(_plain(hole, origin) for hole in shape.holes)
    return Shape(
        _plain(shape.outline, origin),
        tuple(holes),
        tuple(furniture),
        shape.is_outdoors,
        shape.is_paved,
    )
