"""Paints what the drawing tools show over a plan."""

from collections.abc import Sequence
from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from refscreen.model.floor_plan import FEET_IN_A_SQUARE, Furniture, Point, Segment
from refscreen.sites.geometry import bounds
from refscreen.ui.plan.finish import Finish
from refscreen.ui.plan.furniture import paint_furniture
from refscreen.ui.site.canvas import PlanCanvas
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting

_FINEST_GRID = 6
"""In pixels. A finer one would be a haze."""


def _pen(colour: str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(tokens.colour(colour), width, style, Qt.PenCapStyle.FlatCap)


def _polygon(canvas: PlanCanvas, points: Sequence[Point]) -> QPolygonF:
    return QPolygonF([canvas.to_screen(each) for each in points])


def grid(painter: QPainter, canvas: PlanCanvas) -> None:
    """Faint squares over the whole view."""
    if canvas.camera.scale < _FINEST_GRID:
        return
    view = canvas.view
    first = canvas.to_plan(view.topLeft())
    last = canvas.to_plan(view.bottomRight())
    lines = []
    for column in range(ceil(first.x), floor(last.x) + 1):
        x = canvas.to_screen(Point(column, 0)).x()
        lines.append(QLineF(x, view.top(), x, view.bottom()))
    for row in range(ceil(first.y), floor(last.y) + 1):
        y = canvas.to_screen(Point(0, row)).y()
        lines.append(QLineF(view.left(), y, view.right(), y))
    painter.setOpacity(0.09)
    painter.setPen(_pen("plan_text", 1))
    painter.drawLines(lines)
    painter.setOpacity(1)


def ghost(painter: QPainter, canvas: PlanCanvas, corners: Sequence[Point]) -> None:
    """A room of another floor."""
    painter.setPen(_pen("plan_dim_wall", 1, Qt.PenStyle.DotLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(_polygon(canvas, corners))


def outline(painter: QPainter, canvas: PlanCanvas, corners: Sequence[Point], colour: str) -> None:
    """A polygon with a wash of its colour."""
    wash = tokens.colour(colour).toRgb()
    wash.setAlphaF(0.2)
    painter.setPen(_pen(colour, 2))
    painter.setBrush(wash)
    painter.drawPolygon(_polygon(canvas, corners))


def draft(painter: QPainter, canvas: PlanCanvas, corners: Sequence[Point], colour: str) -> None:
    """An outline that is being drawn, with its size."""
    outline(painter, canvas, corners, colour)
    box = bounds(corners)
    if box.width and box.height:
        size = f"{box.width * FEET_IN_A_SQUARE:.0f} × {box.height * FEET_IN_A_SQUARE:.0f} ft"
        caption(painter, canvas, box.middle, size)


def _plate(words: str) -> QRectF:
    width = painting.width(words, tokens.font("small")) + 2 * tokens.size("gap")
    return QRectF(0, 0, width, tokens.scaled(20))


def _write(painter: QPainter, plate: QRectF, words: str) -> None:
    painting.box(painter, plate, "plan_ground", tokens.size("corner"))
    painting.text(painter, plate, words, tokens.font("small"), "plan_text", painting.CENTRE)


def caption(painter: QPainter, canvas: PlanCanvas, at: Point, words: str) -> None:
    """A few words about a point."""
    plate = _plate(words)
    plate.moveCenter(canvas.to_screen(at))
    _write(painter, plate, words)


def hint(painter: QPainter, canvas: PlanCanvas, words: str) -> None:
    """A line in the corner of the view."""
    plate = _plate(words)
    plate.moveBottomLeft(canvas.view.bottomLeft())
    _write(painter, plate, words)


def line(painter: QPainter, canvas: PlanCanvas, at: Segment, colour: str, width: float) -> None:
    painter.setPen(_pen(colour, width))
    painter.drawPolyline(_polygon(canvas, at))


def handle(painter: QPainter, canvas: PlanCanvas, at: Point) -> None:
    """A corner that can be dragged, or the one that a press would make."""
    half = QPointF(tokens.scaled(3), tokens.scaled(3))
    middle = canvas.to_screen(at)
    painter.setPen(_pen("plan_ground", 1))
    painter.setBrush(tokens.colour("sky"))
    painter.drawRect(QRectF(middle - half, middle + half))


def piece(painter: QPainter, canvas: PlanCanvas, furniture: Furniture, colour: str) -> None:
    """A piece of furniture that is in hand, or under the pointer."""
    painter.save()
    painter.setTransform(canvas.camera.transform(canvas.view), combine=True)
    paint_furniture(painter, (furniture,), canvas.camera.scale, Finish())
    box = QRectF(*furniture.box)
    painter.translate(box.center())
    painter.rotate(furniture.turn)
    painter.setPen(_pen(colour, 1.5 / canvas.camera.scale))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(box.translated(-box.center()))
    painter.restore()
