"""The pictures of single hexes."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from refscreen.model.hexes import HEIGHT
from refscreen.player.view import Tile
from refscreen.ui.theme import icons, tokens

TERRAIN_ICONS = {
    "plains": "grass", "farmland": "barley", "forest": "pine-tree", "thick forest": "forest",
    "hills": "terrain", "mountains": "image-filter-hdr", "swamp": "sprout", "desert": "cactus",
    "snow": "snowflake", "water": "waves", "town": "home-group", "city": "city", "void": "eraser",
}  # fmt: skip
MARKER_ICONS = {
    "camp": "tent", "house": "home", "fort": "castle", "tower": "tower-fire", "shrine": "church",
    "cave": "tunnel-outline", "ruin": "pillar", "volcano": "volcano", "hospital": "hospital-box",
    "fuel": "gas-station", "radio": "radio-tower", "cache": "treasure-chest",
    "danger": "biohazard", "flag": "flag",
}  # fmt: skip
SETTLED = ("town", "city")
_ICONS_FROM = 10
"""The radius, in pixels, from which a terrain has its icon."""
_CORNERS = [QPointF(math.cos(math.pi * at / 3), math.sin(math.pi * at / 3)) for at in range(6)]


def terrain_colour(terrain: str) -> QColor:
    return tokens.colour(terrain.replace(" ", "_"))


def hexagon(centre: QPointF, radius: float) -> QPolygonF:
    return QPolygonF([centre + corner * radius for corner in _CORNERS])


def pen(colour: str, width: float, dashes: Sequence[float] = ()) -> QPen:
    made = QPen(
        tokens.colour(colour),
        width,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )
    if dashes:
        made.setDashPattern(list(dashes))
    return made


def _course(sides: int, radius: float, bend: QPointF) -> QPainterPath:
    """From each marked side's middle: one curve if there are two, else each to the centre."""
    angles = [math.pi * (side / 3 - 0.5) for side in range(6) if sides >> side & 1]
    ends = [QPointF(math.cos(each), math.sin(each)) * (radius * HEIGHT / 2) for each in angles]
    path = QPainterPath()
    for end in ends[:1] if len(ends) == 2 else ends:
        path.moveTo(end)
        if len(ends) == 2:
            path.cubicTo(end * 0.4 + bend, ends[1] * 0.4 + bend, ends[1])
        else:
            path.quadTo(end * 0.5 + bend, QPointF())
    return path


def _outline(shape: QPolygonF) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(shape)
    path.closeSubpath()
    return path


def _veil(painter: QPainter, shape: QPolygonF, fog: str, solid: bool) -> None:
    painter.setBrush(tokens.colour(f"map_{fog}"))
    if solid:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.drawRect(shape.boundingRect().adjusted(-3, -3, 3, 3))
    else:
        painter.drawPolygon(shape)


def _icon(painter: QPainter, radius: float, name: str, colour: str) -> None:
    icons.draw(
        painter, QRectF(-0.39 * radius, -0.36 * radius, 0.78 * radius, 0.78 * radius), name, colour
    )


class _Land(NamedTuple):
    """A hex with only its terrain, of which an empty one is the blank grid."""

    terrain: str
    opacity: float
    icon_opacity: float


class Stamps:
    """The pictures of hexes at one size, each drawn when it is first wanted."""

    def __init__(self, radius: float, ratio: float) -> None:
        self.radius = radius
        self.ratio = ratio
        self._side = 2 * math.ceil((radius + 1) * ratio)
        self.half = self._side / 2 / ratio
        """From a stamp's middle to its edge, in pixels."""
        self._shape = hexagon(QPointF(), radius)
        self._lands: dict[_Land, QPixmap] = {}
        """Many stamps start from each."""
        self._stamps: dict[object, QPixmap] = {}

    def empty(self) -> QPixmap:
        """A hex of the blank grid."""
        return self._land(_Land("", 1, 0))

    def of(self, tile: Tile, opacity: float) -> QPixmap:
        """Over a picture, the terrain's `opacity` is low."""
        looks = (tile.terrain, tile.roads, tile.rivers, tile.marker, opacity)
        if (looks, tile.fog) not in self._stamps:
            clear = (looks, "visited")
            if clear not in self._stamps:
                self._stamps[clear] = self._draw(tile, opacity)
            if tile.fog != "visited":
                self._stamps[looks, tile.fog] = self._fogged(self._stamps[clear], tile.fog, opacity)
        return self._stamps[looks, tile.fog]

    def _fogged(self, clear: QPixmap, fog: str, opacity: float) -> QPixmap:
        made = clear.copy()
        with _from_the_middle(made) as painter:
            _veil(painter, self._shape, fog, solid=opacity == 1)
        return made

    def _draw(self, tile: Tile, opacity: float) -> QPixmap:
        """A hex without its fog."""
        radius = self.radius
        terrain = tile.terrain
        is_crossed = bool(tile.roads or tile.rivers)
        icon_opacity = opacity * (0.22 if is_crossed else 0.5)
        if terrain in SETTLED or tile.marker or radius < _ICONS_FROM:
            icon_opacity = 0
        land = self._land(_Land(terrain, opacity, icon_opacity))
        settlement = TERRAIN_ICONS[terrain] if terrain in SETTLED and opacity else ""
        symbol = MARKER_ICONS.get(tile.marker, settlement)
        if not is_crossed and not symbol:
            return land
        made = land.copy()
        with _from_the_middle(made) as painter:
            if tile.rivers and terrain != "water":
                course = _course(tile.rivers, radius, QPointF(0.1, 0.08) * radius)
                painter.strokePath(course, pen("river", max(1.2, radius / 9)))
            if tile.roads:
                course = _course(tile.roads, radius, QPointF())
                painter.setOpacity(0.75)
                painter.strokePath(course, pen("road", max(1, radius / 15)))
                painter.setOpacity(1)
            if symbol:
                disc = tokens.colour("map_ground") if tile.marker else terrain_colour(terrain)
                painter.setBrush(disc)
                painter.drawEllipse(QPointF(), radius * 0.45, radius * 0.45)
                _icon(painter, radius * (0.8 if tile.marker else 1), symbol, "map_text")
        return made

    def _land(self, land: _Land) -> QPixmap:
        if land not in self._lands:
            self._lands[land] = self._draw_land(land)
        return self._lands[land]

    def _draw_land(self, land: _Land) -> QPixmap:
        made = self._blank()
        with _from_the_middle(made) as painter:
            painter.setOpacity(land.opacity)
            painter.setBrush(terrain_colour(land.terrain or "map_grid"))
            if land.opacity == 1:
                # Stamps land on whole pixels. Each overlaps its neighbours, so that no gap shows.
                painter.setPen(QPen(painter.brush(), 1.2))
            painter.drawPolygon(self._shape)
            painter.setOpacity(1)
            painter.drawPixmap(QPointF(-self.half, -self.half), self._rim)
            painter.setPen(Qt.PenStyle.NoPen)
            if land.icon_opacity:
                painter.setOpacity(land.icon_opacity)
                _icon(painter, self.radius, TERRAIN_ICONS[land.terrain], "map_ink")
        return made

    @cached_property
    def _rim(self) -> QPixmap:
        """A hex's outline, which is slow to draw."""
        made = self._blank()
        line = pen("map_line", max(0.7, min(2, self.radius / 24)))
        with _from_the_middle(made) as painter:
            painter.strokePath(_outline(self._shape), line)
        return made

    def _blank(self) -> QPixmap:
        made = QPixmap(self._side, self._side)
        made.setDevicePixelRatio(self.ratio)
        made.fill(Qt.GlobalColor.transparent)
        return made


def _from_the_middle(pixmap: QPixmap) -> QPainter:
    """A smooth painter with no pen, whose origin is the middle of a square pixmap."""
    painter = QPainter(pixmap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    middle = pixmap.deviceIndependentSize().width() / 2
    painter.translate(middle, middle)
    return painter
