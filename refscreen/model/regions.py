"""Makes up a region from a seed: land in masses, rivers that run downhill, towns on roads."""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

from refscreen.model.hexes import Coord, centre, distance, neighbours
from refscreen.model.hexmap import Hex, HexMap, Terrain, build_map
from refscreen.model.routes import cheapest_route

_ROAD_COST: dict[Terrain, int] = {"forest": 3, "hills": 4, "thick forest": 5, "swamp": 6}
_HEXES_A_SETTLEMENT = 42
_HEXES_A_RIVER = 90
_MOST_SETTLEMENTS = 150
Sides = defaultdict[Coord, int]


def generate(columns: int, rows: int, seed: int, names: Sequence[str]) -> HexMap:
    rng = random.Random(seed)
    coords = list(HexMap(columns, rows).coords())
    height, damp = _ranked(coords, _noise(rng, 11)), _ranked(coords, _noise(rng, 8))
    land = {at: _terrain(height[at], damp[at]) for at in coords}
    rivers = _rivers(rng, height, land)
    places = _settle(rng, land, rivers)
    roads = _roads(places, land)
    labels = dict(zip(places, sorted(names, key=lambda _: rng.random()), strict=False))
    return build_map(
        columns,
        rows,
        lambda at: Hex(land[at], label=labels.get(at, ""), roads=roads[at], rivers=rivers[at]),
    )


def starting_hex(region: HexMap) -> Coord:
    """The town nearest the middle, or failing that any dry land."""
    middle = Coord((region.columns + 1) // 2, (region.rows + 1) // 2)

    def unfitness(at: Coord) -> tuple[bool, bool, int]:
        return region[at].terrain == "water", region[at].terrain != "town", distance(at, middle)

    return min(region.coords(), key=unfitness)


def _noise(rng: random.Random, size: float) -> Callable[[Coord], float]:
    """Smooth hills about `size` across, with smaller ones on top."""
    lattice: defaultdict[tuple[float, int, int], float] = defaultdict(rng.random)

    def layer(x: float, y: float, span: float) -> float:
        (left, across), (top, down) = divmod(x / span, 1), divmod(y / span, 1)
        across, down = ((1 - math.cos(math.pi * part)) / 2 for part in (across, down))
        return sum(
            lattice[span, int(left) + dx, int(top) + dy]
            * (across if dx else 1 - across)
            * (down if dy else 1 - down)
            for dx in (0, 1)
            for dy in (0, 1)
        )

    return lambda at: layer(*centre(at), size) + 0.45 * layer(*centre(at), size / 2.6)


def _ranked(coords: list[Coord], measure: Callable[[Coord], float]) -> dict[Coord, float]:
    """Each hex's rank from 0 to 1, so that every map has the same shares of each terrain."""
    return {at: (rank + 0.5) / len(coords) for rank, at in enumerate(sorted(coords, key=measure))}


def _terrain(height: float, damp: float) -> Terrain:
    if height < 0.08:
        return "water"
    if height > 0.82:
        return "mountains" if height > 0.94 else "hills"
    if height < 0.22 and damp > 0.55:
        return "swamp"
    if damp > 0.58:
        return "thick forest" if damp > 0.88 else "forest"
    return "plains"


def _join(sides: Sides, start: Coord, end: Coord) -> None:
    side = neighbours(start).index(end)
    sides[start] |= 1 << side
    sides[end] |= 1 << (side + 3) % 6


def _rivers(rng: random.Random, height: dict[Coord, float], land: dict[Coord, Terrain]) -> Sides:
    """Each runs from high ground to a lake, another river or the map's edge."""
    sides: Sides = defaultdict(int)
    springs = sorted((at for at in land if height[at] > 0.75), key=lambda _: rng.random())
    wanted = len(land) // _HEXES_A_RIVER
    for spring in springs:
        course = [spring]
        while land.get(course[-1], "water") != "water" and not sides[course[-1]]:
            lowest = min(neighbours(course[-1]), key=lambda at: height.get(at, 0.3))
            if height.get(lowest, -1) > height[course[-1]]:
                course = []
                break
            course.append(lowest)
        if len(course) >= 5 and wanted:
            wanted -= 1
            for start, end in pairwise(course):
                _join(sides, start, end)
    return sides


def _settle(rng: random.Random, land: dict[Coord, Terrain], rivers: Sides) -> list[Coord]:
    """Founds towns, and a city for every seven of them, with fields around."""
    sites = [at for at, terrain in land.items() if terrain in ("plains", "forest")]
    sites.sort(key=lambda at: rng.random() - 0.3 * bool(rivers[at]) + (land[at] == "forest") / 2)
    # The party starts in the first town, so that one is near the middle.
    middle = Coord(max(land).column // 2, max(land).row // 2)
    sites[:0] = sorted(sites, key=lambda at: distance(at, middle))[:1]
    wanted = min(_MOST_SETTLEMENTS, len(land) // _HEXES_A_SETTLEMENT)
    places: list[Coord] = []
    for at in sites:
        inland = all(each in land for each in neighbours(at))
        if len(places) < wanted and inland and all(distance(at, each) > 3 for each in places):
            places.append(at)
    for number, at in enumerate(places):
        is_city = number % 8 == 1
        land[at] = "city" if is_city else "town"
        for each in neighbours(at):
            if land[each] == "plains" and rng.random() < 0.6:
                land[each] = "city" if is_city else "farmland"
    return places


def _roads(places: list[Coord], land: dict[Coord, Terrain]) -> Sides:
    """Joins each settlement to the nearest that is already on the network."""
    sides: Sides = defaultdict(int)

    def cost(at: Coord) -> int | None:
        if land.get(at, "water") == "water":
            return None
        return 1 if sides[at] else 9 if land[at] == "mountains" else _ROAD_COST.get(land[at], 2)

    waiting = dict.fromkeys(places[1:], places[0]) if places else {}
    while waiting:
        start = min(waiting, key=lambda at: distance(at, waiting[at]))
        route = cheapest_route(start, waiting.pop(start), cost)
        for here, there in pairwise([start, *route]):
            _join(sides, here, there)
        for at, nearest in waiting.items():
            waiting[at] = min(nearest, start, key=lambda each: distance(at, each))
    return sides
