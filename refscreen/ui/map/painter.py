"""Draws a scene: the ground, then the sky's mood, the party's way, names and markers."""

import math
import random
from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPixmap

from refscreen.model.hexes import Coord
from refscreen.ui.map import names
from refscreen.ui.map.camera import Camera, corners
from refscreen.ui.map.markers import paint_markers, paint_tags
from refscreen.ui.map.scene import MapDrawing
from refscreen.ui.map.sheets import Sheets
from refscreen.ui.map.stamps import hexagon, pen
from refscreen.ui.theme import tokens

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
_PATCH = 256
_THICKEST_FALL = 2.4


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
    paint_markers(painter, view, camera, scene)
    placed = names.placed(view, camera, scene, painter.device().devicePixelRatioF())
    for area, name in placed:
        painter.drawPixmap(area.topLeft(), name)
    paint_tags(painter, view, camera, scene, [area for area, _ in placed])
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
    if light:
        painter.fillRect(view, tokens.colour(light))
    if scene.weather_icon in _FALLS:
        ratio = painter.device().devicePixelRatioF()
        painter.drawTiledPixmap(view, _weather_patch(scene.weather_icon, ratio))


@tokens.kept_by_look(8)
def _weather_patch(weather_icon: str, ratio: float) -> QPixmap:
    """A tile of what falls, to repeat over the map.

    It stands still, so that an idle window costs nothing.
    """
    patch = QPixmap(round(_PATCH * ratio), round(_PATCH * ratio))
    patch.setDevicePixelRatio(ratio)
    patch.fill(Qt.GlobalColor.transparent)
    colour, count, (across, down) = _FALLS[weather_icon]
    scatter = random.Random(1)
    with QPainter(patch) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(colour, 1.1 if colour == "rain" else _THICKEST_FALL))
        for _ in range(count):
            x = scatter.uniform(0, _PATCH)
            y = scatter.uniform(0, _PATCH)
            for start_x, start_y in product(_wrapped(x, across), _wrapped(y, down)):
                painter.drawLine(QLineF(start_x, start_y, start_x + across, start_y + down))
    return patch


def _wrapped(start: float, length: float) -> list[float]:
    """Where a stroke starts along one side of the patch: twice, if it may cross an edge."""
    reach = abs(length) + _THICKEST_FALL
    starts = (start - _PATCH, start, start + _PATCH)
    return [each for each in starts if -reach < each < _PATCH + reach]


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
    if camera.radius < names.TOWNS_FROM:
        look.setStyle(Qt.PenStyle.SolidLine)
    painter.strokePath(path, look)
