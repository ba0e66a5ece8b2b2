"""Keeps doors, windows and stairs in their places when a floor's rooms change shape."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import dist

from msgspec.structs import replace

from refscreen.model.floor_plan import OUTSIDE, Opening, Point, Segment
from refscreen.sites.drafting import mapped_line, moved
from refscreen.sites.geometry import bounds, holds
from refscreen.sites.outlines import distance
from refscreen.sites.walls import OPENING_WIDTH, THICKEST, Shapes, Stretch, Walls, is_free

_STILL = Point(0, 0)


def refitted(
    openings: Sequence[Opening], before: Shapes, after: Shapes, shifts: Mapping[int, Point]
) -> tuple[Opening, ...]:
    """A site's openings after a change to one floor. `shifts` has how far rooms moved, by key.

    Each stays with its wall. One to the outside leads into any room that now stands against it.
    A door whose rooms have parted has no place, and is drawn as a line until they meet again.
    """
    fitter = _Fitter(openings, before, after, shifts)
    return tuple(map(fitter.fit, openings))


def gaps_in(openings: Iterable[Opening], shapes: Shapes) -> dict[int, Segment]:
    """Where a floor's doors and windows are, by number."""
    return {
        each.number: each.at
        for each in openings
        if each.at and each.kind != "stairs" and each.room in shapes
    }


def _on(stretches: Iterable[Stretch], point: Point) -> Stretch | None:
    nearest = min(stretches, key=lambda each: distance(each.line, point), default=None)
    return nearest if nearest and distance(nearest.line, point) <= THICKEST else None


class _Fitter:
    """Fits one opening after another, each clear of the rest."""

    def __init__(
        self,
        openings: Sequence[Opening],
        before: Shapes,
        after: Shapes,
        shifts: Mapping[int, Point],
    ) -> None:
        self._before = Walls(before)
        self._after = Walls(after)
        self._shifts = shifts
        self._changed = {key for key, shape in after.items() if before.get(key) != shape}
        self._touched = {
            neighbour
            for key in self._changed
            for neighbour in self._after.rooms_near(bounds(after[key].outline))
        }
        gaps = gaps_in(openings, after)
        self._taken = {
            each.number: gaps[each.number]
            for each in openings
            if each.number in gaps and not any(map(each.touches, shifts))
        }

    def fit(self, opening: Opening) -> Opening:
        if opening.kind == "stairs":
            at = self._flight(opening.at, opening.room)
            return replace(opening, at=at, lands=self._flight(opening.lands, opening.beyond))
        is_affected = opening.room in self._touched or opening.beyond in self._changed
        if not is_affected or opening.room not in self._after.shapes:
            return opening
        self._taken.pop(opening.number, None)
        fitted = self._follow(opening, opening.at) if opening.at else self._place(opening)
        if fitted.at:
            self._taken[opening.number] = fitted.at
        return fitted

    def _shifter(self, *keys: int | None) -> Callable[[Point], Point]:
        by = next((shift for key, shift in self._shifts.items() if key in keys), _STILL)
        return lambda point: moved(point, by)

    def _flight(self, line: Segment | None, key: int | None) -> Segment | None:
        """Where one end of some stairs is now. It has no place if its floor has gone."""
        if line is None or key not in self._changed:
            return line
        shifted = mapped_line(line, self._shifter(key))
        assert shifted
        is_inside = holds(self._after.shapes[key], shifted.middle)
        return shifted if is_inside or _on(self._after.of_room(key), shifted.middle) else None

    def _between(self, walls: Walls, opening: Opening) -> list[Stretch]:
        stretches = walls.of_room(opening.room) if opening.room in walls.shapes else []
        return [each for each in stretches if each.beyond == opening.beyond]

    def _place(self, opening: Opening) -> Opening:
        """Puts one that has no place in the longest wall that suits it."""
        stretches = self._between(self._after, opening)
        for stretch in sorted(stretches, key=lambda each: -dist(*each.line)):
            if gap := self._free_gap(stretch, stretch.line.middle, OPENING_WIDTH):
                return replace(opening, at=gap)
        return opening

    def _follow(self, opening: Opening, at: Segment) -> Opening:
        shift = self._shifter(opening.room, opening.beyond)
        old = _on(self._between(self._before, opening), at.middle)
        if old is None:
            # It was in no wall that can be told, so nothing can be said of where it belongs.
            return replace(opening, at=mapped_line(at, shift))
        if opening.beyond is OUTSIDE or not opening.is_way:
            with_its_room = self._shifter(opening.room)(at.middle)
            alike = (each for each in self._after.of_room(opening.room) if each.faces_as(old))
            if wall := _on(alike, with_its_room):
                opening = replace(opening, beyond=wall.beyond)
                shift = self._shifter(opening.room)
        wanted = shift(at.middle)
        stretches = self._between(self._after, opening)
        stretches.sort(key=lambda each: (not each.faces_as(old), distance(each.line, wanted)))
        for stretch in stretches:
            if gap := self._free_gap(stretch, wanted, dist(*at)):
                return opening if _is_the_same(gap, at) else replace(opening, at=gap)
        return replace(opening, at=None)

    def _free_gap(self, stretch: Stretch, near: Point, width: float) -> Segment | None:
        places = sorted(stretch.squares(), key=lambda each: dist(each, near))
        gaps = (stretch.gap(each, width) for each in (near, *places))
        return next((gap for gap in gaps if is_free(gap, self._taken.values())), None)


def _is_the_same(one: Segment, other: Segment) -> bool:
    return dist(one.middle, other.middle) < 0.01 and distance(one, other.start) < 0.01
