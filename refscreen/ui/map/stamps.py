"""The picture of one hex."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from refscreen.model.hexes import HEIGHT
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


@lru_cache(maxsize=8)
def _shape(radius: float) -> QPolygonF:
    return hexagon(QPointF(), radius)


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


def half_a_stamp(radius: float, ratio: float) -> int:
    """From a stamp's middle to its edge, in the device's pixels."""
    return math.ceil((radius + 1) * ratio)


@tokens.kept_by_look(1500)
def stamp(
    terrain: str,
    roads: int,
    rivers: int,
    marker: str,
    fog: str,
    radius: float,
    ratio: float,
    opacity: float,
) -> QPixmap:
    """The picture of one hex.

    An empty terrain is the blank grid. Over a picture, the terrain's `opacity` is low.
    """
    faint = bool(roads or rivers)
    land = _land(terrain, radius, ratio, opacity, faint, bare=bool(marker))
    settlement = TERRAIN_ICONS[terrain] if terrain in SETTLED and opacity else ""
    symbol = MARKER_ICONS.get(marker, settlement)
    if fog == "visited" and not (roads or rivers or symbol):
        return land
    made = land.copy()
    with _from_the_middle(made) as painter:
        if rivers and terrain != "water":
            painter.strokePath(
                _course(rivers, radius, QPointF(0.1, 0.08) * radius),
                pen("river", max(1.2, radius / 9)),
            )
        if roads:
            painter.setOpacity(0.75)
            painter.strokePath(_course(roads, radius, QPointF()), pen("road", max(1, radius / 15)))
            painter.setOpacity(1)
        if symbol:
            painter.setBrush(tokens.colour("map_ground") if marker else terrain_colour(terrain))
            painter.drawEllipse(QPointF(), radius * 0.45, radius * 0.45)
            _icon(painter, radius * (0.8 if marker else 1), symbol, "map_text")
        if fog != "visited":
            _veil(painter, _shape(radius), fog, solid=opacity == 1)
    return made


@tokens.kept_by_look(128)
def _land(
    terrain: str, radius: float, ratio: float, opacity: float, faint: bool, bare: bool
) -> QPixmap:
    """A hex with only its terrain. Many stamps start from each, and its outline is slow to draw."""
    side = 2 * half_a_stamp(radius, ratio)
    made = QPixmap(side, side)
    made.setDevicePixelRatio(ratio)
    made.fill(Qt.GlobalColor.transparent)
    shape = _shape(radius)
    with _from_the_middle(made) as painter:
        painter.setOpacity(opacity)
        painter.setBrush(terrain_colour(terrain or "map_grid"))
        # Stamps land on whole pixels. Each overlaps its neighbours a little, so that no gap shows.
        painter.setPen(QPen(painter.brush(), 1.2) if opacity == 1 else QPen(Qt.PenStyle.NoPen))
        painter.drawPolygon(shape)
        painter.setOpacity(1)
        painter.strokePath(_outline(shape), pen("map_line", max(0.7, min(2, radius / 24))))
        painter.setPen(Qt.PenStyle.NoPen)
        if terrain and terrain not in SETTLED and not bare and radius >= 10:
            painter.setOpacity(opacity * (0.22 if faint else 0.5))
            _icon(painter, radius, TERRAIN_ICONS[terrain], "map_ink")
    return made


def _from_the_middle(pixmap: QPixmap) -> QPainter:
    """A smooth painter with no pen, whose origin is the middle of a square pixmap."""
    painter = QPainter(pixmap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    middle = pixmap.deviceIndependentSize().width() / 2
    painter.translate(middle, middle)
    return painter
