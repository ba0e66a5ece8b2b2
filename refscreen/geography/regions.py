"""Makes up a region from a seed: land in masses, rivers that run downhill, towns on roads."""

import heapq
import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from refscreen.geography.routes import Costs, Search
from refscreen.model.hexes import Coord, Sides, centre, distance, join, neighbours, within
from refscreen.model.hexmap import Hex, HexMap, Terrain, build_map

_ROAD_COST: dict[Terrain, int] = {
    "forest": 4, "hills": 5, "thick forest": 6, "swamp": 8, "mountains": 12, "water": 0,
}  # fmt: skip
_HEXES_A_SETTLEMENT = 40
_MOST_SETTLEMENTS = 400
_RIVER_DRAINS = 14
"""A river starts where the rain of so many hexes has gathered; high ground counts double."""
Levels = dict[Coord, float]


def generate(columns: int, rows: int, seed: int, names: Sequence[Sequence[str]]) -> HexMap:
    """Makes a map. `names` are lists to take the settlements' names from, the best first."""
    rng = random.Random(seed)
    coords = list(HexMap(columns, rows).coords())
    size = 3 + max(columns, rows) ** 0.72
    height = _ranked(coords, _noise(rng, size))
    damp = _ranked(coords, _noise(rng, 0.7 * size))
    land = {at: _terrain(height[at], damp[at]) for at in coords}
    # Bumps too small to change the terrain are what make rivers and roads wind.
    bumps = {at: rng.random() for at in coords}
    rough = {at: height[at] + 0.9 * bumps[at] / size for at in coords}
    rivers = _rivers(drainage(rough, land), land)
    places = _settle(rng, land, rivers)
    roads = _roads(places, land, bumps, Costs(columns, rows))
    shuffled: list[str] = []
    for each in names:
        shuffled += sorted(each, key=lambda _: rng.random())
    labels = dict(zip(places, dict.fromkeys(shuffled), strict=False))

    def hex_at(at: Coord) -> Hex:
        label = labels.get(at, "")
        return Hex(land[at], label=label, roads=roads.get(at, 0), rivers=rivers.get(at, 0))

    return build_map(columns, rows, hex_at)


def starting_hex(region: HexMap) -> Coord:
    """The town nearest the middle, or failing that any dry land."""
    middle = Coord((region.columns + 1) // 2, (region.rows + 1) // 2)

    def unfitness(at: Coord) -> tuple[bool, bool, bool, int]:
        terrain = region[at].terrain
        return terrain == "void", terrain == "water", terrain != "town", distance(at, middle)

    return min(region.coords(), key=unfitness)


def _noise(rng: random.Random, size: float) -> Callable[[Coord], float]:
    """Smooth hills about `size` across, with smaller ones on top."""
    lattice: defaultdict[tuple[float, int, int], float] = defaultdict(rng.random)

    @cache
    def between(place: float, span: float) -> tuple[int, float]:
        whole, part = divmod(place / span, 1)
        return int(whole), (1 - math.cos(math.pi * part)) / 2

    def layer(x: float, y: float, span: float) -> float:
        left, across = between(x, span)
        top, down = between(y, span)
        upper = lattice[span, left, top] * (1 - across) + lattice[span, left + 1, top] * across
        lower = (
            lattice[span, left, top + 1] * (1 - across) + lattice[span, left + 1, top + 1] * across
        )
        return upper * (1 - down) + lower * down

    def measure(at: Coord) -> float:
        x, y = centre(at)
        return layer(x, y, size) + 0.45 * layer(x, y, size / 2.3) + 0.2 * layer(x, y, size / 5.1)

    return measure


def _ranked(coords: list[Coord], measure: Callable[[Coord], float]) -> Levels:
    """Each hex's rank from 0 to 1, so that every map has the same shares of each terrain."""
    return {at: (rank + 0.5) / len(coords) for rank, at in enumerate(sorted(coords, key=measure))}


def _terrain(height: float, damp: float) -> Terrain:
    if height < 0.08:
        return "water"
    if height > 0.82:
        return "mountains" if height > 0.94 else "hills"
    if height < 0.19 and damp > 0.55:
        return "swamp"
    if damp > 0.58:
        return "thick forest" if damp > 0.88 else "forest"
    return "plains"


def drainage(height: Levels, land: dict[Coord, Terrain]) -> dict[Coord, Coord | None]:
    """Where each hex's water goes next, lowest hexes first; None in a lake.

    The land is flooded from the lakes and the edge upward, so a hollow drains over its lowest rim.
    """
    flow: dict[Coord, Coord | None] = {}
    rising: list[tuple[float, Coord, Coord | None]] = []
    for at, level in height.items():
        if land[at] == "water":
            rising.append((level, at, None))
        elif beyond := next((each for each in neighbours(at) if each not in land), None):
            rising.append((level + 0.02, at, beyond))
    heapq.heapify(rising)
    queued = {at for _, at, to in rising if to is None}
    while rising:
        level, at, to = heapq.heappop(rising)
        if at in flow:
            continue
        flow[at] = to
        for each in neighbours(at):
            if each in land and each not in queued:
                queued.add(each)
                # The uneven slope given to a flooded hollow keeps its rivers from running straight.
                flooded = level + height[each] % 0.01 / 100
                heapq.heappush(rising, (max(flooded, height[each]), each, at))
    return flow


def _rivers(flow: dict[Coord, Coord | None], land: dict[Coord, Terrain]) -> Sides:
    """The courses of the streams that gather enough rain and run far enough."""
    sides: Sides = {}
    gathered: Counter[Coord] = Counter()
    enough = _RIVER_DRAINS + math.sqrt(len(land)) / 5
    for at, to in reversed(flow.items()):
        gathered[at] += 2 if land[at] in ("hills", "mountains") else 1
        if to:
            gathered[to] += gathered[at]
    # A stream that reaches the sea or the edge within a hex or two is not worth drawing.
    sources = {at for at, to in flow.items() if to and gathered[at] >= enough}
    for spring in sorted(sources - {flow[at] for at in sources}):
        course = [spring]
        # Its head is the largest brook, followed up toward the high ground.
        while brooks := [
            at for at in neighbours(course[0]) if flow.get(at) == course[0] and gathered[at] > 2
        ]:
            course.insert(0, max(brooks, key=gathered.__getitem__))
        while to := flow.get(course[-1]):
            course.append(to)
        if len(course) > 4:
            join(sides, course)
    return sides


def _settle(rng: random.Random, land: dict[Coord, Terrain], rivers: Sides) -> list[Coord]:
    """Founds towns, and a city for every seven of them, with fields around. They like rivers."""
    sites = [at for at, terrain in land.items() if terrain in ("plains", "forest")]

    def unfitness(at: Coord) -> float:
        score = rng.random()
        if at in rivers:
            score -= 0.3
        if land[at] == "forest":
            score += 0.5
        return score

    sites.sort(key=unfitness)
    # The party starts in the first town, so that one is near the middle.
    middle = Coord(max(land).column // 2, max(land).row // 2)
    sites[:0] = heapq.nsmallest(1, sites, key=lambda at: distance(at, middle))
    wanted = min(_MOST_SETTLEMENTS, max(1, len(land) // _HEXES_A_SETTLEMENT))
    places: list[Coord] = []
    crowded: set[Coord] = set()
    for at in sites:
        if (
            len(places) < wanted
            and at not in crowded
            and all(each in land for each in neighbours(at))
        ):
            places.append(at)
            crowded.update(within(at, round(0.5 * math.sqrt(len(land) / wanted))))
    for number, at in enumerate(places):
        is_city = number % 8 == 1
        land[at] = "city" if is_city else "town"
        for each in neighbours(at):
            if land[each] in ("plains", "forest") and rng.random() < 0.6:
                land[each] = "city" if is_city else "farmland"
    return places


def _roads(places: list[Coord], land: dict[Coord, Terrain], bumps: Levels, costs: Costs) -> Sides:
    """Joins each settlement to the network, and then to its two nearest, which makes loops."""
    sides: Sides = {}
    for at, terrain in land.items():
        costs.put(at, [round(_ROAD_COST.get(terrain, 3) * (1 + 1.5 * bumps[at]))])

    def build(start: Coord, end: Coord) -> None:
        course = [start, *Search(costs, end).route(start)]
        join(sides, course)
        for at in course:
            costs.put(at, [2])

    waiting = {at: (distance(at, places[0]), places[0]) for at in places[1:]}
    while waiting:
        start = min(waiting, key=waiting.__getitem__)
        build(start, waiting.pop(start)[1])
        waiting = {
            at: min(nearest, (distance(at, start), start)) for at, nearest in waiting.items()
        }
    for start in places:
        for _, end in heapq.nsmallest(3, ((distance(start, each), each) for each in places))[1:]:
            build(start, end)
    return sides
