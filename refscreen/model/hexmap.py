"""The region's map, kept in chunks so that a change costs only what it touches."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal, get_args

from msgspec.structs import replace

from refscreen.model.creature import Record
from refscreen.model.hexes import Coord

Terrain = Literal[
    "plains", "farmland", "forest", "thick forest", "hills", "mountains", "swamp", "water",
    "town", "city",
]  # fmt: skip
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
Fog = Literal["unknown", "seen", "visited"]

LARGEST = 300
CHUNK = 8


class Hex(Record, frozen=True):
    terrain: Terrain = "plains"
    fog: Fog = "unknown"
    label: str = ""
    note: str = ""
    roads: int = 0
    """Bit N is set if a road leaves by side N."""
    rivers: int = 0


class HexMap(Record, frozen=True):
    columns: int = 0
    rows: int = 0
    chunks: Mapping[int, tuple[Hex, ...]] = {}

    def __contains__(self, at: Coord) -> bool:
        return 1 <= at.column <= self.columns and 1 <= at.row <= self.rows

    def __getitem__(self, at: Coord) -> Hex:
        chunk, place = _address(at)
        return self.chunks[chunk][place]

    def coords(self) -> Iterator[Coord]:
        for column in range(1, self.columns + 1):
            for row in range(1, self.rows + 1):
                yield Coord(column, row)

    def changed(self, at: Coord, **fields: object) -> "HexMap":
        chunk, place = _address(at)
        hexes = list(self.chunks[chunk])
        hexes[place] = replace(hexes[place], **fields)
        return replace(self, chunks={**self.chunks, chunk: tuple(hexes)})


def build_map(columns: int, rows: int, hex_at: Callable[[Coord], Hex]) -> HexMap:
    size, outside = HexMap(columns, rows), Hex()
    chunks = {
        key: tuple(hex_at(at) if at in size else outside for at in chunk_coords(key))
        for key in _chunk_keys(size)
    }
    return HexMap(columns, rows, chunks)


def _chunk_keys(size: HexMap) -> list[int]:
    return [
        _address(Coord(column, row))[0]
        for column in range(1, size.columns + 1, CHUNK)
        for row in range(1, size.rows + 1, CHUNK)
    ]


def chunk_coords(key: int) -> list[Coord]:
    left, top = (CHUNK * part + 1 for part in divmod(key, 1000))
    return [Coord(left + across, top + down) for across in range(CHUNK) for down in range(CHUNK)]


def _address(at: Coord) -> tuple[int, int]:
    left, across = divmod(at.column - 1, CHUNK)
    top, down = divmod(at.row - 1, CHUNK)
    return left * 1000 + top, across * CHUNK + down
