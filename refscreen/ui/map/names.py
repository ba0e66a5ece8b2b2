"""Sets the names of places on the map, each clear of the hexes round it."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from refscreen.ui.map.camera import Camera, corners
from refscreen.ui.map.numbers import NUMBERS_FROM
from refscreen.ui.map.scene import MapDrawing
from refscreen.ui.map.stamps import SETTLED
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting

TOWNS_FROM = 8
"""The radius of a hex from which towns are named as well as cities."""
_WIDEST = 2.1
_LOWEST = 0.92
_SMALL_LETTERS = 0.27
"""These three are in radii. A name that is wider or lower would reach into the next hex's marks."""
_MOST_NAMES = 150
_MARGIN = 3
_OUTLINE = ((-1.5, 0), (1.5, 0), (0, -1.5), (0, 1.5), (-1, -1), (1, 1), (-1, 1), (1, -1))


def placed(
    view: QRectF, camera: Camera, scene: MapDrawing, ratio: float
) -> list[tuple[QRectF, QPixmap]]:
    """Each name's place and picture, cities first. One that would cover another is left out."""
    radius = camera.radius
    named = [
        (at, tile)
        for at, tile in scene.ground.labelled(*corners(camera.seen(view)))
        if _is_named(tile.terrain, radius)
    ]
    named.sort(key=lambda pair: (pair[1].terrain != "city", pair[1].terrain != "town"))
    found: list[tuple[QRectF, QPixmap]] = []
    for at, tile in named:
        centre = camera.to_screen(at, view)
        if not view.adjusted(-radius, -radius, radius, radius).contains(centre):
            continue
        name = _drawn(*_set(tile.label, radius), ratio)
        area = QRectF(QPointF(), name.deviceIndependentSize())
        drop = max(6, 0.44 * radius)
        if radius >= NUMBERS_FROM:
            drop = min(drop, _LOWEST * radius + _MARGIN - area.height())
        area.moveTo(round(centre.x() - area.width() / 2), round(centre.y() + drop))
        ink = area.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        if not any(ink.intersects(other) for other, _ in found[-_MOST_NAMES:]):
            found.append((area, name))
    return found


def _is_named(terrain: str, radius: float) -> bool:
    if radius < TOWNS_FROM:
        return terrain == "city"
    return radius >= NUMBERS_FROM or terrain in SETTLED


def _set(text: str, radius: float) -> tuple[tuple[str, ...], int]:
    """A name's lines and the size of its letters. A long one is smaller, then on two lines."""
    usual = _letters(radius)
    if radius < NUMBERS_FROM:
        return (text,), usual
    small = min(usual, max(tokens.size("tiny"), round(_SMALL_LETTERS * radius)))
    for size in (usual, small):
        if painting.width(text, tokens.sized_font(size, bold=True)) <= _WIDEST * radius:
            return (text,), size
    return tuple(painting.halves(text)), small


def _letters(radius: float) -> int:
    for least, size in ((130, 52), (70, 26), (48, 18), (34, 13)):
        if radius >= least:
            return size
    return tokens.size("tiny")


@tokens.kept_by_look(1024)
def _drawn(lines: tuple[str, ...], size: int, ratio: float) -> QPixmap:
    """A name with an outline."""
    font = tokens.sized_font(size, bold=True)
    width = max(painting.width(line, font) for line in lines) + 2 * _MARGIN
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
