"""The referee's ground: every hex, fogged or not, kept up chunk by chunk."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage

from refscreen.model.hexes import HEIGHT, Coord
from refscreen.model.hexmap import (
    CHUNK,
    ByChunk,
    Chunk,
    Hex,
    HexMap,
    chunk_coords,
    chunk_corner,
    chunk_keys,
)
from refscreen.player.projection import tile_of
from refscreen.player.view import Tile
from refscreen.ui.map.camera import extent
from refscreen.ui.map.cut_out import CutOut, area_of
from refscreen.ui.map.scene import Ground, PlacedPicture
from refscreen.ui.map.stamps import terrain_colour
from refscreen.ui.theme import tokens

_tile_of = lru_cache(maxsize=4096)(tile_of)


def _mixed(under: QColor, over: QColor, share: float) -> QColor:
    pairs = zip(
        (under.red(), under.green(), under.blue()),
        (over.red(), over.green(), over.blue()),
        strict=True,
    )
    red, green, blue = (round(a + (b - a) * share) for a, b in pairs)
    return QColor(red, green, blue)


@cache
def _flat_colour(terrain: str, fog: str, road: bool, river: bool) -> int:
    colour = terrain_colour(terrain)
    if (road or river) and terrain not in ("water", "void"):
        colour = _mixed(
            colour, tokens.colour("river" if river else "road"), 0.55 if river else 0.35
        )
    if fog != "visited":
        veil = tokens.colour(f"map_{fog}")
        colour = _mixed(colour, veil, veil.alphaF())
    return colour.rgb()


def _flat(key: int, chunk: Chunk) -> list[int]:
    return [
        _flat_colour(each.terrain, each.fog, bool(each.roads), bool(each.rivers)) for each in chunk
    ]


def _labels(key: int, chunk: Chunk) -> list[tuple[Coord, Tile]]:
    places = [at for at, each in enumerate(chunk) if each.label and each.terrain != "void"]
    return [(chunk_coords(key)[at], tile_of(chunk[at])) for at in places]


class Region(Ground):
    """A `Ground` that has all of the campaign's map, whatever the players know."""

    grid = False

    def __init__(self, stored_picture: Callable[[str], bytes]) -> None:
        super().__init__({})
        self._image = lru_cache(maxsize=1)(lambda name: QImage.fromData(stored_picture(name)))
        self._map = HexMap()
        self._labels = ByChunk(_labels)
        self._flats = ByChunk(_flat)
        self._overview = QImage()
        self.cut_out = CutOut(self._image)

    def show(self, region: HexMap) -> None:
        if (region.columns, region.rows) != (self._map.columns, self._map.rows):
            # Two pixels a hex, so that odd columns can sit half a hex higher.
            self._overview = QImage(region.columns, 2 * region.rows + 1, QImage.Format.Format_RGB32)
            self._overview.fill(tokens.colour("map_ground"))
            self._flats = ByChunk(_flat)
        self._map = region
        self._labels.update(region)
        for key in self._flats.update(region):
            self._paint_overview(key)
        backdrop = region.backdrop
        self.picture = (
            PlacedPicture(self._image(backdrop.picture), area_of(backdrop)) if backdrop else None
        )

    def _paint_overview(self, key: int) -> None:
        (left, top) = chunk_corner(key)
        colours = self._flats.values[key]
        pixels = memoryview(self._overview.bits()).cast("I")
        columns = self._map.columns
        for across in range(min(CHUNK, columns - left + 1)):
            at = (2 * (top - 1) + 1 - (left + across) % 2) * columns + left + across - 1
            for colour in colours[across * CHUNK :][: min(CHUNK, self._map.rows - top + 1)]:
                pixels[at] = colour
                pixels[at + columns] = colour
                at += 2 * columns

    @property
    def whole(self) -> QRectF:
        columns = self._map.columns
        rows = self._map.rows
        return extent([Coord(1, 1), Coord(min(2, columns), rows), Coord(columns, rows)])

    def _hex(self, at: Coord) -> Hex | None:
        if at not in self._map:
            return None
        place = self._map[at]
        return None if place.terrain == "void" else place

    def tile(self, at: Coord) -> Tile | None:
        place = self._hex(at)
        return _tile_of(place) if place else None

    def _keys(self, first: Coord, last: Coord) -> list[int]:
        first = Coord(max(1, first.column), max(1, first.row))
        return chunk_keys(
            first, Coord(min(last.column, self._map.columns), min(last.row, self._map.rows))
        )

    def version(self, first: Coord, last: Coord) -> object:
        backdrop = self._map.backdrop and (self._map.backdrop, self.tinted)
        keys = self._keys(first, last)
        if last.column - first.column >= CHUNK:
            return [self._map.chunks[key] for key in keys], backdrop
        # From close by, a chunk covers many sheets, and most of them are as they were.
        return [run for key in keys for run in self._runs(key, first, last)], backdrop

    def _runs(self, key: int, first: Coord, last: Coord) -> Iterator[Chunk]:
        """The hexes of a chunk that are in a rectangle, column by column."""
        left, top = chunk_corner(key)
        chunk = self._map.chunks[key]
        start = max(0, first.row - top)
        end = min(CHUNK, last.row - top + 1)
        for across in range(max(0, first.column - left), min(CHUNK, last.column - left + 1)):
            yield chunk[across * CHUNK + start : across * CHUNK + end]

    def labelled(self, first: Coord, last: Coord) -> Iterable[tuple[Coord, Tile]]:
        return (pair for key in self._keys(first, last) for pair in self._labels.values[key])

    def is_pinned(self, at: Coord) -> bool:
        place = self._hex(at)
        return place is not None and bool(place.note or place.findings)

    def overview(self) -> PlacedPicture:
        return PlacedPicture(
            self._overview,
            QRectF(0.75, 0, 1.5 * self._map.columns, HEIGHT * (self._map.rows + 0.5)),
        )
