"""The region's map, kept in chunks so that a change costs only what it touches."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Generic, Literal, TypeVar, get_args

from msgspec.structs import replace

from refscreen.model.hexes import Coord
from refscreen.model.record import Record

T = TypeVar("T")
Terrain = Literal[
    "plains", "farmland", "forest", "thick forest", "hills", "mountains", "swamp", "desert",
    "snow", "water", "town", "city", "void",
]  # fmt: skip
"""A void is a gap in a map that is not a rectangle."""
Marker = Literal[
    "", "camp", "house", "fort", "tower", "shrine", "cave", "ruin", "volcano", "hospital", "fuel",
    "radio", "cache", "danger", "flag",
]  # fmt: skip
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
MARKERS: tuple[Marker, ...] = get_args(Marker)[1:]
Fog = Literal["unknown", "seen", "visited"]

LARGEST = 300
CHUNK = 8


class Finding(Record, frozen=True):
    """What a table gave for a hex, kept with that hex."""

    table: str
    text: str


class Hex(Record, frozen=True):
    """One hex of the map: its land, what the referee has put on it, and what the party knows."""

    terrain: Terrain = "plains"
    fog: Fog = "unknown"
    label: str = ""
    marker: Marker = ""
    note: str = ""
    roads: int = 0
    """Bit N is set if a road leaves by side N."""
    rivers: int = 0
    table: str = ""
    """Its own encounter table, if the referee has assigned one."""
    findings: tuple[Finding, ...] = ()


Chunk = tuple[Hex, ...]


class Backdrop(Record, frozen=True):
    """A picture under the grid. Lengths are in hex radii, as in `hexes.centre`."""

    picture: str
    left: float
    top: float
    width: float
    height: float


class HexMap(Record, frozen=True):
    """A rectangle of hexes, indexed by Coord. A change makes a new map that shares the rest."""

    columns: int = 0
    rows: int = 0
    chunks: Mapping[int, Chunk] = {}
    backdrop: Backdrop | None = None
    tables: Mapping[str, str] = {}
    """Encounter tables that the referee has assigned, by terrain."""

    def __contains__(self, at: Coord) -> bool:
        return 1 <= at.column <= self.columns and 1 <= at.row <= self.rows

    def __getitem__(self, at: Coord) -> Hex:
        chunk, place = _address(at)
        return self.chunks[chunk][place]

    def coords(self) -> Iterator[Coord]:
        for column in range(1, self.columns + 1):
            for row in range(1, self.rows + 1):
                yield Coord(column, row)

    def with_hexes(self, hexes: Mapping[Coord, Hex]) -> "HexMap":
        """The map with these hexes in place; the same object if none differs."""
        touched: dict[int, list[Hex]] = {}
        for at, new in hexes.items():
            key, place = _address(at)
            if self.chunks[key][place] != new:
                touched.setdefault(key, list(self.chunks[key]))[place] = new
        fresh = {key: tuple(chunk) for key, chunk in touched.items()}
        return replace(self, chunks={**self.chunks, **fresh}) if fresh else self

    def changed(self, *coords: Coord, **fields: object) -> "HexMap":
        """The map with the same fields set in each of these hexes."""
        return self.with_hexes({at: replace(self[at], **fields) for at in coords})


def build_map(columns: int, rows: int, hex_at: Callable[[Coord], Hex]) -> HexMap:
    """A map of that size, with `hex_at` asked for each hex."""
    size = HexMap(columns, rows)
    outside = Hex("void")
    chunks = {
        key: tuple(hex_at(at) if at in size else outside for at in chunk_coords(key))
        for key in chunk_keys(Coord(1, 1), Coord(columns, rows))
    }
    return HexMap(columns, rows, chunks)


def chunk_keys(first: Coord, last: Coord) -> list[int]:
    """The keys of the chunks that a rectangle of hexes touches."""
    return [
        left * 1000 + top
        for left in range((first.column - 1) // CHUNK, (last.column - 1) // CHUNK + 1)
        for top in range((first.row - 1) // CHUNK, (last.row - 1) // CHUNK + 1)
    ]


def chunk_corner(key: int) -> Coord:
    """A chunk's top left hex."""
    left, top = divmod(key, 1000)
    return Coord(CHUNK * left + 1, CHUNK * top + 1)


def chunk_coords(key: int) -> list[Coord]:
    """A chunk's hexes in the order in which it holds them: column by column."""
    left, top = chunk_corner(key)
    return [Coord(left + across, top + down) for across in range(CHUNK) for down in range(CHUNK)]


def _address(at: Coord) -> tuple[int, int]:
    """The key of a hex's chunk, and its place in that chunk."""
    left, across = divmod(at.column - 1, CHUNK)
    top, down = divmod(at.row - 1, CHUNK)
    return left * 1000 + top, across * CHUNK + down


class ByChunk(Generic[T]):
    """Something worked out from each chunk, and worked out again only when that chunk changes."""

    def __init__(self, derive: Callable[[int, Chunk], T]) -> None:
        self._derive = derive
        self._chunks: Mapping[int, Chunk] = {}
        self.values: dict[int, T] = {}

    def update(self, region: HexMap) -> Iterable[int]:
        """Catches up with a map, and returns the keys whose values have changed, come or gone."""
        old = self._chunks
        self._chunks = region.chunks
        if old is region.chunks:
            return ()
        changed = list(self.values.keys() - region.chunks.keys())
        for key in changed:
            del self.values[key]
        for key in [key for key, chunk in region.chunks.items() if old.get(key) is not chunk]:
            value = self._derive(key, region.chunks[key])
            if key not in self.values or value != self.values[key]:
                self.values[key] = value
                changed.append(key)
        return changed
