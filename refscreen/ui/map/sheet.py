"""Draws one square of the ground."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from refscreen.model.hexes import HEIGHT, Coord, centre
from refscreen.player.view import Tile
from refscreen.ui.map import numbers
from refscreen.ui.map.scene import Ground, rectangle
from refscreen.ui.map.stamps import half_a_stamp, stamp
from refscreen.ui.theme import icons, tokens

Place = tuple[int, int]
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


class Sheet(NamedTuple):
    """A picture, and the square of its pixels that is the sheet. Empty sheets share pictures."""

    pixmap: QPixmap
    square: QRectF


@lru_cache(maxsize=1024)
def touching(place: Place, radius: float) -> tuple[Coord, Coord]:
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


def draw_sheet(place: Place, ground: Ground, radius: float, ratio: float) -> Sheet:
    overview = ground.overview() if radius < _HEXES_FROM else None
    flat = ground.picture or overview
    coords = [] if overview else _hexes_on(place, radius)
    tiles = {at: tile for at in coords if (tile := ground.tile(at))}
    if ground.grid and not flat:
        empty = _empty_grid(place, radius, ratio)
        if not tiles:
            return empty
        pixmap = empty.pixmap.copy(empty.square.toRect())
    else:
        pixmap = _blank(SIDE, ratio)
    sheet = QRectF(place[0] * SIDE, place[1] * SIDE, SIDE, SIDE)
    with QPainter(pixmap) as painter:
        painter.translate(-sheet.topLeft())
        if flat:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, flat is ground.picture)
            painter.drawImage(
                QRectF(flat.area.topLeft() * radius, flat.area.size() * radius), flat.image
            )
        if flat and ground.grid:
            _draw_outlines(painter, (at for at in coords if at not in tiles), radius, ratio)
        _draw_tiles(painter, tiles, ground, radius, ratio)
        if radius >= numbers.NUMBERS_FROM:
            _draw_numbers(painter, tiles, sheet.adjusted(-1, -1, 1, 1), radius)
        if radius >= _PINS_FROM:
            _draw_pins(painter, filter(ground.is_pinned, tiles), radius)
    return Sheet(pixmap, QRectF(pixmap.rect()))


def _hexes_on(place: Place, radius: float) -> list[Coord]:
    """Those whose stamps reach a sheet. Of the first and last rows, only every other one may."""
    _, down = place
    reach = HEIGHT / 2 + _RIVER_END + _OVERLAP / radius
    top = down * SIDE / radius - reach
    bottom = (down + 1) * SIDE / radius + reach
    return [at for at in rectangle(*touching(place, radius)) if top <= centre(at)[1] <= bottom]


def _blank(width: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(width * ratio), math.ceil(SIDE * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(tokens.colour("map_ground"))
    return pixmap


def _empty_grid(place: Place, radius: float, ratio: float) -> Sheet:
    """A sheet with nothing but outlines, as most of the players' are."""
    across, down = place
    left = across * SIDE % (_GRID_PERIOD * radius)
    side = math.ceil(SIDE * ratio)
    return Sheet(_grid_strip(down, radius, ratio), QRectF(round(left * ratio), 0, side, side))


@tokens.kept_by_look(32)
def _grid_strip(down: int, radius: float, ratio: float) -> QPixmap:
    """Enough of the empty grid to cut any sheet of one row from."""
    period = _GRID_PERIOD * radius
    first, last = touching((0, down), radius)
    pattern = _blank(period, ratio)
    with QPainter(pattern) as painter:
        painter.translate(0, -down * SIDE)
        _draw_outlines(painter, rectangle(Coord(0, first.row), Coord(2, last.row)), radius, ratio)
    strip = _blank(period + SIDE + 1, ratio)
    with QPainter(strip) as painter:
        for repeat in range(math.ceil((SIDE + 1) / period) + 1):
            painter.drawPixmap(QPointF(repeat * period, 0), pattern)
    return strip


def _draw_outlines(painter: QPainter, coords: Iterable[Coord], radius: float, ratio: float) -> None:
    outline = stamp("", 0, 0, "", "visited", radius, ratio, 1)
    half = half_a_stamp(radius, ratio) / ratio
    for x, y in map(centre, coords):
        painter.drawPixmap(QPointF(x * radius - half, y * radius - half), outline)


def _draw_tiles(
    painter: QPainter, tiles: Mapping[Coord, Tile], ground: Ground, radius: float, ratio: float
) -> None:
    picture = ground.picture
    half = half_a_stamp(radius, ratio) / ratio
    for at, tile in tiles.items():
        x, y = centre(at)
        is_covered = picture and (picture.drawn or picture.area).contains(x, y)
        opacity = 0.55 * ground.tinted if is_covered else 1
        look = stamp(
            tile.terrain, tile.roads, tile.rivers, tile.marker, tile.fog, radius, ratio, opacity
        )
        painter.drawPixmap(QPointF(x * radius - half, y * radius - half), look)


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


def _draw_pins(painter: QPainter, coords: Iterable[Coord], radius: float) -> None:
    for x, y in map(centre, coords):
        pin = QRectF((x + 0.3) * radius, (y - 0.45) * radius, radius / 2, radius / 2)
        icons.draw(painter, pin, "map-marker", "accent")
