"""Finds the cheapest way across the hexes."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from refscreen.model.hexes import Coord, centre, neighbour, neighbours


class Costs:
    """The cost of entering each hex, from 1 to 255, or 0 where it cannot be entered.

    Columns are laid end to end, each shifted so that every hex's neighbours are the same
    distances away in the array. A border of zeros saves checking for the edge.
    """

    def __init__(self, columns: int, rows: int) -> None:
        stride = rows + 3
        self._stride = stride
        self.steps = (-1, stride - 1, stride, 1, 1 - stride, -stride)
        """From a cell to the one across each side, in the order of the sides."""
        self.cells = bytearray((columns + 2) * stride + 2)

    def index(self, at: Coord) -> int:
        """A hex's place in `cells`."""
        return at.column * self._stride - (at.column + 1) // 2 + at.row + 1

    def put(self, top: Coord, costs: Sequence[int]) -> None:
        """Sets a run of hexes down a column."""
        start = self.index(top)
        self.cells[start : start + len(costs)] = costs


class Search:
    """Spreads out from a destination, only as far as it is asked to, and can be asked again.

    So each step of a journey reuses what the first one worked out.
    """

    def __init__(self, costs: Costs, destination: Coord) -> None:
        self._costs = costs
        self._destination = destination
        self._onward = [0] * len(costs.cells)
        """The cost of entering a hex and going on from it to the destination; 0 if not known."""
        self._waiting: defaultdict[int, list[int]] = defaultdict(list)
        self._known_ways: dict[Coord, list[Coord]] = {}
        """The cheapest neighbours of each hex that a route has passed."""
        goal = costs.index(destination)
        if cost := costs.cells[goal]:
            self._onward[goal] = cost
            self._waiting[cost].append(goal)

    def _spread(self) -> None:
        """Reaches out from the cheapest waiting hexes.

        A cost depends only on the hex entered, so the first way by which a hex is reached is the
        best.
        """
        cells = self._costs.cells
        steps = self._costs.steps
        onward = self._onward
        waiting = self._waiting
        spent = min(waiting)
        for here in waiting.pop(spent):
            for step in steps:
                there = here + step
                if not onward[there] and (cost := cells[there]):
                    onward[there] = spent + cost
                    waiting[spent + cost].append(there)

    def route(
        self,
        start: Coord,
        preferred: Callable[[Coord], bool] = lambda _: False,
        head_start: tuple[Coord | None, float] = (None, 0),
    ) -> list[Coord]:
        """The hexes to enter, in order; empty if there is no way.

        Between equally cheap ways it takes preferred hexes, and then the straightest.
        `head_start` is a neighbour, and how much of its cost has been paid.
        """
        index = self._costs.index
        cells = self._costs.cells
        onward = self._onward
        begun, paid_so_far = head_start
        exits = [index(at) for at in neighbours(start) if cells[index(at)]]
        while self._waiting and not self._enough([onward[each] for each in exits], paid_so_far):
            self._spread()
        x0, y0 = centre(start)
        x1, y1 = centre(self._destination)

        def detour(at: Coord) -> tuple[bool, float]:
            x, y = centre(at)
            return not preferred(at), abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))

        route: list[Coord] = []
        here = start
        ways = self._cheapest(start, start, {index(begun): paid_so_far} if begun else {})
        while here != self._destination:
            if not ways:
                return []
            here = min(ways, key=detour) if len(ways) > 1 else ways[0]
            route.append(here)
            ways = self._ways_on(here, start)
        return route

    def _ways_on(self, here: Coord, start: Coord) -> list[Coord]:
        """The cheapest neighbours of a hex on the way, other than the start."""
        if here not in self._known_ways:
            self._known_ways[here] = self._cheapest(here, here, {})
        ways = self._known_ways[here]
        return self._cheapest(here, start, {}) if start in ways else ways

    def _cheapest(self, here: Coord, start: Coord, paid: Mapping[int, float]) -> list[Coord]:
        """The neighbours of a hex by which it is cheapest to go on, without going back to `start`.

        `paid` is what has been spent already toward a neighbour, by its place in the cells.
        """
        cell = self._costs.index(here)
        barred = self._costs.index(start)
        least = math.inf
        sides: list[int] = []
        for side, step in enumerate(self._costs.steps):
            there = cell + step
            if not self._onward[there] or there == barred:
                continue
            cost = self._onward[there] - paid.get(there, 0)
            if cost < least:
                least = cost
                sides = [side]
            elif cost == least:
                sides.append(side)
        return [neighbour(here, side) for side in sides]

    def _enough(self, known: list[int], slack: float) -> bool:
        """Whether every exit that could be the best one has been reached."""
        best = min(filter(None, known), default=None)
        return best is not None and min(self._waiting) >= best + slack
