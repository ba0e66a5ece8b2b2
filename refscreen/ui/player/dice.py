"""Draws a large die in its own shape: waiting, tumbling or landed."""

import math
import random
from functools import cache

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap, QPolygonF

from refscreen.player.show.cue import CueDie
from refscreen.ui.map.stamps import pen
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting

_RADIUS = 80
"""A die is drawn at this size, and scaled."""
_WHOLE = QRectF(-90, -90, 180, 180)
"""All that a die covers, with its corners and their rims."""
_TURNS = 2
_BOUNCES = 3
_FLICKERS = 11
_DROPPED_OPACITY = 0.45


class Shape(Struct, frozen=True):
    """A die as it is seen from above, about the origin."""

    outline: QPolygonF
    facets: QPainterPath
    """The face that bears the number, and the edges that lead away from it."""
    letters: int
    """The size of its number."""
    drop: float = 0
    """How far below the origin the number is."""


def _ring(count: int, radius: float, turn: float = 0) -> list[QPointF]:
    """The corners of a regular polygon, clockwise from the top, or from so many degrees on."""
    lines = (QLineF.fromPolar(radius, 90 - turn - 360 * at / count) for at in range(count))
    return [line.p2() for line in lines]


def _points(*pairs: tuple[float, float]) -> list[QPointF]:
    return [QPointF(*pair) for pair in pairs]


def _faceted(
    outline: list[QPointF], front: list[QPointF], reach: float, letters: int, drop: float = 0
) -> Shape:
    """A shape whose front corners are joined to those of the outline that are within reach."""
    joins = (QLineF(inner, outer) for inner in front for outer in outline)
    facets = QPainterPath()
    facets.addPolygon(QPolygonF(front))
    facets.closeSubpath()
    for edge in (each for each in joins if each.length() <= reach):
        facets.moveTo(edge.p1())
        facets.lineTo(edge.p2())
    return Shape(QPolygonF(outline), facets, letters, drop)


@cache
def shape_of(sides: int) -> Shape:
    """The shape of a die with so many sides. An unusual one, or a typed total, is a plain tile."""
    match sides:
        case 4:
            corners = _points((0, -76), (80, 64), (-80, 64))
            return _faceted(corners, corners, 0, 80, drop=20)
        case 6:
            return _faceted(_ring(4, 92, 45), _ring(4, 74, 45), 20, 96)
        case 8:
            front = _points((0, -80), (58, 36), (-58, 36))
            outline = _points((0, -80), (72, 0), (58, 36), (0, 80), (-58, 36), (-72, 0))
            return _faceted(outline, front, 0, 76, drop=2)
        case 10:
            front = _points((0, -80), (48, 26), (0, 54), (-48, 26))
            outline = _points((0, -80), (78, -14), (78, 22), (0, 80), (-78, 22), (-78, -14))
            return _faceted(outline, front, 32, 70, drop=8)
        case 12:
            return _faceted(_ring(10, 80), _ring(5, 56), 25, 72, drop=2)
        case 20:
            return _faceted(_ring(6, 82), _ring(3, 62), 76, 72, drop=2)
        case 100:
            return _faceted(_ring(20, 80), _ring(10, 60), 25, 76)
    tile = _points((-72, -56), (72, -56), (72, 56), (-72, 56))
    return _faceted(tile, tile, 0, 88)


def paint_resting(painter: QPainter, box: QRectF, die: CueDie, ink: str) -> None:
    """Draws a die that lies still. One that has yet to be rolled asks for its kind."""
    painter.save()
    _go_to(painter, box)
    if die.explodes:
        _paint_burst(painter)
    if die.is_dropped:
        painter.setOpacity(painter.opacity() * _DROPPED_OPACITY)
        ink = "quiet"
    shape = shape_of(die.sides)
    _paint_body(painter, shape, ink)
    if die.face is not None:
        _paint_number(painter, shape, str(die.face), "on_bar")
    else:
        _paint_number(painter, shape, f"d{die.sides}" if die.sides else "?", ink)
    if die.is_dropped:
        painter.setPen(pen("text", 6))
        painter.drawLine(QLineF(-62, 62, 62, -62))
    painter.restore()


def paint_tumbling(painter: QPainter, box: QRectF, sides: int, tumbled: float, place: int) -> None:
    """Draws a die in the air. Its numbers follow from its place in the row, not from the roll."""
    left = 1 - tumbled
    painter.save()
    _go_to(painter, box)
    pixels = max(1, round(painter.deviceTransform().mapRect(_WHOLE).width()))
    painter.translate(0, -22 * left * abs(math.sin(math.pi * (_BOUNCES * tumbled + place / 3))))
    painter.rotate(360 * _TURNS * left * (1 if place % 2 else -1))
    painter.scale(1 - 0.2 * left, 1 - 0.2 * left)
    number = "?"
    if sides and left:
        flicker = int(tumbled * _FLICKERS)
        number = str(random.Random(flicker + _FLICKERS * place).randint(1, sides))
    picture = _in_the_air(sides, number, pixels)
    # The picture's edges are clear, and smoothing them would only be slow.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawPixmap(_WHOLE, picture, QRectF(picture.rect()))
    painter.restore()


@tokens.kept_by_look(48)
def _in_the_air(sides: int, number: str, pixels: int) -> QPixmap:
    """A die's picture, which is quicker to turn than its lines and its number are to draw."""
    picture = QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setWindow(_WHOLE.toRect())
        _paint_body(painter, shape_of(sides), "text")
        _paint_number(painter, shape_of(sides), number, "quiet")
    return picture


def _go_to(painter: QPainter, box: QRectF) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    zoom = box.width() / (2 * _RADIUS)
    painter.scale(zoom, zoom)


def _paint_body(painter: QPainter, shape: Shape, ink: str) -> None:
    painter.setPen(pen(ink, 5))
    painter.setBrush(tokens.colour("well"))
    painter.drawPolygon(shape.outline)
    painter.save()
    painter.setOpacity(painter.opacity() * 0.45)
    painter.strokePath(shape.facets, pen(ink, 2))
    painter.restore()


def _paint_number(painter: QPainter, shape: Shape, number: str, ink: str) -> None:
    letters = shape.letters * min(1, 2.4 / len(number))
    line = QRectF(-_RADIUS, -_RADIUS, 2 * _RADIUS, 2 * _RADIUS)
    font = tokens.sized_font(letters, display=True)
    painting.text(painter, line.translated(0, shape.drop), number, font, ink, painting.CENTRE)


def _paint_burst(painter: QPainter) -> None:
    spikes = zip(_ring(12, 100), _ring(12, 66, 15), strict=True)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tokens.colour("accent"))
    painter.drawPolygon([point for pair in spikes for point in pair])
