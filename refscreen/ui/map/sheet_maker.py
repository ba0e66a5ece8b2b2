"""Draws one square of the ground."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from refscreen.model.hexes import HEIGHT, Coord, centre
from refscreen.player.view import Tile
from refscreen.ui.map import numbers
from refscreen.ui.map.scene import Ground, PlacedPicture, rectangle
from refscreen.ui.map.stamps import Stamps
from refscreen.ui.theme import icons, tokens

SheetPlace = tuple[int, int]
"""How many sheets across and down from the map's origin."""

SIDE = 192
_HEXES_FROM = 6
_PINS_FROM = 12
"""Radii, in pixels."""
_OVERLAP = 2
"""Pixels by which a hex's stamp may pass its outline."""
_RIVER_END = 0.06
"""Radii by which a river's round end passes it."""
_GRID_PERIOD = 3
"""Radii after which the columns repeat."""


class _Contents(NamedTuple):
    """The hexes on a sheet."""

    tiles: Mapping[Coord, Tile]
    pinned: frozenset[Coord]

    def differences(self, other: "_Contents") -> set[Coord]:
        """The hexes that do not look the same on both."""
        either = self.tiles.keys() | other.tiles.keys()
        changed = {at for at in either if self.tiles.get(at) != other.tiles.get(at)}
        return changed | (self.pinned ^ other.pinned)


class Sheet(NamedTuple):
    """A picture, and the square of its pixels that is the sheet. Empty sheets share pictures."""

    pixmap: QPixmap
    square: QRectF
    contents: _Contents | None = None
    """All that it shows, if the picture is its own and nothing but bare ground is beneath."""


@lru_cache(maxsize=1024)
def touching(place: SheetPlace, radius: float) -> tuple[Coord, Coord]:
    """The first and last hex whose stamp may reach a sheet."""
    across, down = place
    side = SIDE / radius
    spill = _RIVER_END + _OVERLAP / radius
    # From the middle of a hex to its edge. Odd columns sit half a hex higher.
    left = across * side - 1 - spill
    right = (across + 1) * side + 1 + spill
    top = down * side - HEIGHT / 2 - spill
    bottom = (down + 1) * side + HEIGHT + spill
    first = Coord(math.ceil(left / 1.5), math.ceil(top / HEIGHT))
    last = Coord(math.floor(right / 1.5), math.floor(bottom / HEIGHT))
    return first, last


class SheetMaker:
    """Draws sheets at one size, and keeps the pictures that they are made from."""

    def __init__(self, radius: float, ratio: float) -> None:
        self.radius = radius
        self.ratio = ratio
        self._stamps = Stamps(radius, ratio)
        self._strips: dict[int, QPixmap] = {}
        """For each row of sheets, enough of the empty grid to cut any of them from."""

    def draw(self, place: SheetPlace, ground: Ground, old: Sheet | None) -> Sheet:
        """Draws a sheet. Where it can, it only mends the old one in that place."""
        radius = self.radius
        overview = ground.overview() if radius < _HEXES_FROM else None
        flat = ground.picture or overview
        coords = () if overview else _hexes_on(place, radius)
        tiles = {at: tile for at in coords if (tile := ground.tile(at))}
        pinned = filter(ground.is_pinned, tiles) if radius >= _PINS_FROM else ()
        contents = _Contents(tiles, frozenset(pinned))
        if old and old.contents and not flat:
            self._mend(old.pixmap, place, ground, contents, contents.differences(old.contents))
            return old._replace(contents=contents)
        if ground.grid and not flat:
            empty = self._empty_grid(place)
            if not tiles:
                return empty
            pixmap = empty.pixmap.copy(empty.square.toRect())
        else:
            pixmap = self._blank(SIDE)
        area = _area_of(place)
        with QPainter(pixmap) as painter:
            painter.translate(-area.topLeft())
            if flat:
                _draw_flat(painter, flat, radius, is_smooth=flat is ground.picture)
            if flat and ground.grid:
                self._draw_outlines(painter, (at for at in coords if at not in tiles))
            self._draw_contents(painter, contents, ground, area)
        return Sheet(pixmap, QRectF(pixmap.rect()), None if flat else contents)

    def _mend(
        self,
        pixmap: QPixmap,
        place: SheetPlace,
        ground: Ground,
        contents: _Contents,
        changed: Iterable[Coord],
    ) -> None:
        """Wipes the rectangle round some hexes, and draws again whatever reaches into it."""
        area = _area_of(place)
        stale = reduce(QRectF.united, map(self._bounds, changed), QRectF()).intersected(area)
        if stale.isEmpty():
            return
        stale = QRectF(stale.toAlignedRect())
        near = {
            at: tile for at, tile in contents.tiles.items() if stale.intersects(self._bounds(at))
        }
        with QPainter(pixmap) as painter:
            painter.setClipRect(stale.translated(-area.topLeft()).toRect())
            if ground.grid:
                empty = self._empty_grid(place)
                painter.drawPixmap(QPointF(), empty.pixmap, empty.square)
            else:
                painter.fillRect(pixmap.rect(), tokens.colour("map_ground"))
            painter.translate(-area.topLeft())
            self._draw_contents(painter, contents._replace(tiles=near), ground, stale)

    def _bounds(self, at: Coord) -> QRectF:
        """All that is drawn for a hex is inside these pixels from the map's origin."""
        x, y = centre(at)
        across = (1 + _RIVER_END) * self.radius + _OVERLAP + 1
        down = (HEIGHT / 2 + _RIVER_END) * self.radius + _OVERLAP + 1
        return QRectF(x * self.radius - across, y * self.radius - down, 2 * across, 2 * down)

    def _draw_contents(
        self, painter: QPainter, contents: _Contents, ground: Ground, area: QRectF
    ) -> None:
        self._draw_tiles(painter, contents.tiles, ground)
        if self.radius >= numbers.NUMBERS_FROM:
            _draw_numbers(painter, contents.tiles, area.adjusted(-1, -1, 1, 1), self.radius)
        _draw_pins(painter, contents.pinned, self.radius)

    def _blank(self, width: float) -> QPixmap:
        pixmap = QPixmap(math.ceil(width * self.ratio), math.ceil(SIDE * self.ratio))
        pixmap.setDevicePixelRatio(self.ratio)
        pixmap.fill(tokens.colour("map_ground"))
        return pixmap

    def _empty_grid(self, place: SheetPlace) -> Sheet:
        """A sheet with nothing but outlines, as most of the players' are."""
        across, down = place
        if down not in self._strips:
            self._strips[down] = self._draw_strip(down)
        left = across * SIDE % (_GRID_PERIOD * self.radius)
        side = math.ceil(SIDE * self.ratio)
        return Sheet(self._strips[down], QRectF(round(left * self.ratio), 0, side, side))

    def _draw_strip(self, down: int) -> QPixmap:
        period = _GRID_PERIOD * self.radius
        first, last = touching((0, down), self.radius)
        pattern = self._blank(period)
        with QPainter(pattern) as painter:
            painter.translate(0, -down * SIDE)
            self._draw_outlines(painter, rectangle(Coord(0, first.row), Coord(2, last.row)))
        strip = self._blank(period + SIDE + 1)
        with QPainter(strip) as painter:
            for repeat in range(math.ceil((SIDE + 1) / period) + 1):
                painter.drawPixmap(QPointF(repeat * period, 0), pattern)
        return strip

    def _draw_outlines(self, painter: QPainter, coords: Iterable[Coord]) -> None:
        for at in coords:
            self._put(painter, at, self._stamps.empty())

    def _draw_tiles(self, painter: QPainter, tiles: Mapping[Coord, Tile], ground: Ground) -> None:
        picture = ground.picture
        for at, tile in tiles.items():
            is_covered = picture and (picture.drawn or picture.area).contains(*centre(at))
            opacity = 0.55 * ground.tinted if is_covered else 1
            self._put(painter, at, self._stamps.of(tile, opacity))

    def _put(self, painter: QPainter, at: Coord, stamp: QPixmap) -> None:
        x, y = centre(at)
        half = self._stamps.half
        painter.drawPixmap(QPointF(x * self.radius - half, y * self.radius - half), stamp)


def _area_of(place: SheetPlace) -> QRectF:
    across, down = place
    return QRectF(across * SIDE, down * SIDE, SIDE, SIDE)


@lru_cache(maxsize=256)
def _hexes_on(place: SheetPlace, radius: float) -> tuple[Coord, ...]:
    """Those whose stamps reach a sheet. Of the first and last rows, only every other one may."""
    _, down = place
    reach = HEIGHT / 2 + _RIVER_END + _OVERLAP / radius
    top = down * SIDE / radius - reach
    bottom = (down + 1) * SIDE / radius + reach
    coords = rectangle(*touching(place, radius))
    return tuple(at for at in coords if top <= centre(at)[1] <= bottom)


def _draw_flat(painter: QPainter, flat: PlacedPicture, radius: float, is_smooth: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_smooth)
    painter.drawImage(QRectF(flat.area.topLeft() * radius, flat.area.size() * radius), flat.image)


def _draw_numbers(
    painter: QPainter, tiles: Mapping[Coord, Tile], sheet: QRectF, radius: float
) -> None:
    """Where no fog darkens the ground, a number stands on a plate."""
    shown = []
    plated = []
    for at, tile in tiles.items():
        number = numbers.number_of(at, radius)
        if number.plate.intersects(sheet):
            shown.append(number)
            if tile.fog != "unknown":
                plated.append(number)
    numbers.paint_plates(painter, plated)
    numbers.paint_digits(painter, shown)


def pin_box(at: Coord, radius: float) -> QRectF:
    """Where a hex's pin goes: below its site's marker and the name of the next hex."""
    x, y = centre(at)
    return QRectF((x + 0.33) * radius, (y + 0.02) * radius, radius / 2, radius / 2)


def _draw_pins(painter: QPainter, coords: Iterable[Coord], radius: float) -> None:
    for at in coords:
        icons.draw(painter, pin_box(at, radius), "map-marker", "accent")
