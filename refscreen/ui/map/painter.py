"""Draws a scene: the ground, then the sky's mood, the party's way, names and markers."""

import math
import random
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPixmap

from refscreen.model.hexes import Coord
from refscreen.ui.map.camera import Camera, corners
from refscreen.ui.map.markers import paint_markers
from refscreen.ui.map.scene import MapDrawing
from refscreen.ui.map.sheets import Sheets
from refscreen.ui.map.stamps import SETTLED, hexagon, pen
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting

# By the weather's icon: the colour of what falls, how many on a patch, and each one's stroke.
_FALLS = {
    "weather-rainy": ("rain", 26, (-3, 11)),
    "weather-pouring": ("rain", 70, (-5, 17)),
    "weather-lightning-rainy": ("rain", 80, (-9, 19)),
    "weather-snowy-rainy": ("flakes", 45, (-2, 5)),
    "weather-snowy-heavy": ("flakes", 130, (0.4, 0.4)),
    "snowflake": ("flakes", 14, (0.2, 0.2)),
    "weather-windy": ("rain", 14, (38, -4)),
}
_OUTLINE = ((-1.5, 0), (1.5, 0), (0, -1.5), (0, 1.5), (-1, -1), (1, 1), (-1, 1), (1, -1))
_PATCH = 256
_ALL_NAMES_FROM = 27
_TOWNS_FROM = 8
_MOST_NAMES = 150


def paint_scene(
    painter: QPainter,
    view: QRectF,
    camera: Camera,
    scene: MapDrawing,
    sheets: Sheets,
    seconds: float = math.inf,
) -> bool:
    """Draws the map, and returns whether it is complete. If not, paint again soon."""
    painter.save()
    painter.setClipRect(
        view,
        Qt.ClipOperation.IntersectClip if painter.hasClipping() else Qt.ClipOperation.ReplaceClip,
    )
    complete = sheets.paint(painter, view, camera, scene.ground, seconds)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _paint_sky(painter, view, scene)
    stroke = max(2.0, camera.radius / 14)
    paint_way(painter, view, camera, scene.trail, pen("map_text", stroke, (0.1, 2.4)))
    paint_way(
        painter, view, camera, [*scene.trail[-1:], *scene.route], pen("accent", stroke, (2.5, 2.5))
    )
    if scene.picked:
        painter.setPen(pen("accent", stroke))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(
            hexagon(camera.to_screen(scene.picked, view), max(4, camera.radius - stroke / 2))
        )
    _paint_names(painter, view, camera, scene)
    paint_markers(painter, view, camera, scene)
    painter.restore()
    return complete


def daylight(hour: int) -> str:
    """The tint for this hour: "night", "twilight", or "" by day."""
    if hour < 5 or hour >= 20:
        return "night"
    if hour < 6 or hour >= 18:
        return "twilight"
    return ""


def _paint_sky(painter: QPainter, view: QRectF, scene: MapDrawing) -> None:
    light = daylight(scene.hour)
    if not light and scene.weather_icon == "sun-thermometer":
        light = "twilight"
    if light or scene.weather_icon in _FALLS:
        painter.drawTiledPixmap(
            view, _sky_patch(light, scene.weather_icon, painter.device().devicePixelRatioF())
        )


@tokens.kept_by_look(8)
def _sky_patch(light: str, weather_icon: str, ratio: float) -> QPixmap:
    """A tile of the light and the weather, to repeat over the map.

    It stands still, so that an idle window costs nothing.
    """
    patch = QPixmap(round(_PATCH * ratio), round(_PATCH * ratio))
    patch.setDevicePixelRatio(ratio)
    patch.fill(Qt.GlobalColor.transparent)
    colour, count, (across, down) = _FALLS.get(weather_icon, ("rain", 0, (0, 0)))
    scatter = random.Random(1)
    with QPainter(patch) as painter:
        if light:
            painter.fillRect(0, 0, _PATCH, _PATCH, tokens.colour(light))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(colour, 1.1 if colour == "rain" else 2.4))
        for _ in range(count):
            x = scatter.uniform(0, _PATCH)
            y = scatter.uniform(0, _PATCH)
            for wrap_x, wrap_y in (
                (dx, dy) for dx in (-_PATCH, 0, _PATCH) for dy in (-_PATCH, 0, _PATCH)
            ):
                painter.drawLine(QLineF(x, y, x + across, y + down).translated(wrap_x, wrap_y))
    return patch


def paint_way(
    painter: QPainter, view: QRectF, camera: Camera, coords: Sequence[Coord], look: QPen
) -> None:
    """Draws the stretches of a way that are in view, since dashing a long line is slow."""
    first, last = corners(camera.seen(view).adjusted(-2, -2, 2, 2))
    path = QPainterPath()
    drawing = False
    for at in coords:
        inside = first.column <= at.column <= last.column and first.row <= at.row <= last.row
        if inside:
            (path.lineTo if drawing else path.moveTo)(camera.to_screen(at, view))
        drawing = inside
    if camera.radius < _TOWNS_FROM:
        look.setStyle(Qt.PenStyle.SolidLine)
    painter.strokePath(path, look)


def _paint_names(painter: QPainter, view: QRectF, camera: Camera, scene: MapDrawing) -> None:
    """Draws the place names, cities first. One that would cover another is left out."""
    radius = camera.radius
    ratio = painter.device().devicePixelRatioF()
    kinds = ("city",) if radius < _TOWNS_FROM else SETTLED if radius < _ALL_NAMES_FROM else None
    named = [
        pair
        for pair in scene.ground.labelled(*corners(camera.seen(view)))
        if not kinds or pair[1].terrain in kinds
    ]
    named.sort(key=lambda pair: (pair[1].terrain != "city", pair[1].terrain != "town"))
    size = tokens.size("tiny") if radius < 34 else 13 if radius < 48 else 18 if radius < 70 else 26
    size *= 1 + (radius > 130)
    taken: list[QRectF] = []
    for at, tile in named:
        centre = camera.to_screen(at, view)
        if not view.adjusted(-radius, -radius, radius, radius).contains(centre):
            continue
        words = _name(
            tile.label, size, ratio, None if tile.terrain in SETTLED else round(size * 6.5)
        )
        area = QRectF(QPointF(), words.deviceIndependentSize())
        area.moveTopLeft(
            QPointF(round(centre.x() - area.width() / 2), round(centre.y() + max(6, 0.44 * radius)))
        )
        if not any(map(area.adjusted(3, 3, -3, -3).intersects, taken[-_MOST_NAMES:])):
            taken.append(area)
            painter.drawPixmap(area.topLeft(), words)


@tokens.kept_by_look(1024)
def _name(text: str, size: int, ratio: float, widest: int | None) -> QPixmap:
    """A name with an outline, on more lines than one if it is wider than `widest`."""
    font = tokens.sized_font(size, bold=True)
    lines = [""]
    for word in text.split():
        if lines[-1] and widest and painting.width(f"{lines[-1]} {word}", font) > widest:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".strip()
    width = max(painting.width(line, font) for line in lines) + 6
    made = QPixmap(math.ceil(width * ratio), math.ceil((1.1 * size * len(lines) + 7) * ratio))
    made.setDevicePixelRatio(ratio)
    made.fill(Qt.GlobalColor.transparent)
    with QPainter(made) as painter:
        painter.setFont(font)
        for colour, shifts in (("map_ground", _OUTLINE), ("map_text", ((0, 0),))):
            painter.setPen(tokens.colour(colour))
            for number, line in enumerate(lines, 1):
                x = (width - painting.width(line, font)) / 2
                y = 1.1 * size * number
                for across, down in shifts:
                    painter.drawText(QPointF(x + across, y + down), line)
    return made
