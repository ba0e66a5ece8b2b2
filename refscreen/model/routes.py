"""Finds the cheapest way across the hexes."""

import heapq
from collections.abc import Callable

from refscreen.model.hexes import Coord, centre, distance, neighbours


def cheapest_route(
    start: Coord, end: Coord, cost: Callable[[Coord], int | None], least: int = 1
) -> list[Coord]:
    """The hexes to enter, in order; empty if there is no way.

    `cost` is that of entering a hex: at least `least`, or None where it cannot be entered.
    Of equally cheap routes, the one nearest to a straight line wins.
    """
    (x0, y0), (x1, y1) = centre(start), centre(end)
    best: dict[Coord, tuple[int, float]] = {start: (0, 0.0)}
    came_from: dict[Coord, Coord] = {}
    frontier = [(0, 0.0, 0, start)]
    while frontier:
        _, strayed, spent, at = heapq.heappop(frontier)
        if at == end:
            return _retraced(came_from, end)
        if (spent, strayed) > best[at]:
            continue
        for step in neighbours(at):
            price = cost(step)
            if price is None:
                continue
            x, y = centre(step)
            score = spent + price, strayed + abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))
            if step not in best or score < best[step]:
                best[step], came_from[step] = score, at
                heapq.heappush(
                    frontier, (score[0] + least * distance(step, end), score[1], score[0], step)
                )
    return []


def _retraced(came_from: dict[Coord, Coord], end: Coord) -> list[Coord]:
    route = []
    while end in came_from:
        route.append(end)
        end = came_from[end]
    return route[::-1]
