"""What there is to draw. A painter given the players' ground cannot draw anything else."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from refscreen.model.hexes import Coord
from refscreen.player.view import Tile


class PlacedPicture(Struct, frozen=True):
    """A picture, and the part of the map that it covers."""

    image: QImage
    area: QRectF
    """Where it lies on the map."""
    drawn: QRectF | None = None
    """The part of that which is not empty, if it is not the whole."""


@lru_cache(maxsize=512)
def rectangle(first: Coord, last: Coord) -> tuple[Coord, ...]:
    """The hexes between two corners. Each frame asks for those of every sheet."""
    columns = range(first.column, last.column + 1)
    rows = range(first.row, last.row + 1)
    return tuple(Coord(column, row) for column in columns for row in rows)


class Ground:
    """The hexes as the players know them. The referee's ground overrides all of this."""

    grid = True
    """Whether hexes with no tile are drawn as empty outlines."""
    tinted = False
    """Whether terrain shows over the picture."""

    def __init__(self, tiles: Mapping[Coord, Tile], picture: PlacedPicture | None = None) -> None:
        self._tiles = tiles
        self.picture = picture

    def tile(self, at: Coord) -> Tile | None:
        return self._tiles.get(at)

    def version(self, first: Coord, last: Coord) -> object:
        """A value that stays equal for as long as this rectangle of hexes looks the same."""
        tiles = list(map(self._tiles.get, rectangle(first, last)))
        return tiles, self.picture and self.picture.image.cacheKey()

    def labelled(self, first: Coord, last: Coord) -> Iterable[tuple[Coord, Tile]]:
        return ((at, tile) for at, tile in self._tiles.items() if tile.label)

    def is_pinned(self, at: Coord) -> bool:
        return False

    def overview(self) -> PlacedPicture | None:
        """The whole map in flat colours, for when hexes are too small to draw."""
        return None


class GroupMarker(Struct, frozen=True):
    """One of the party's groups, and its hex."""

    name: str
    at: Coord


class MapDrawing(Struct, frozen=True):
    """The ground, and what is drawn over it: the ways, the picked hex, the sky and the people."""

    ground: Ground
    trail: Sequence[Coord] = ()
    """That of the group in focus, whose marker is on its last hex."""
    route: Sequence[Coord] = ()
    picked: Coord | None = None
    hour: int = 12
    weather_icon: str = ""
    name: str | None = None
    """That of the group in focus, while the party is split."""
    others: Sequence[GroupMarker] = ()
    """The groups that are out of focus."""
    occupied: Sequence[Coord] = ()
    """The hexes in which someone was left. Only the referee's map has any."""
    prepared: Sequence[Coord] = ()
    """The hexes in which a prepared encounter waits. Only the referee's map has any."""
    sites: Sequence[Coord] = ()
    """The hexes that have a site. Only the referee's map has any."""
