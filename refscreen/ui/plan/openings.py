"""Paints doors, windows and stairs. Each state has a shape of its own, as well as a colour."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from refscreen.model.floor_plan import DoorState
from refscreen.sites.sketch import SketchOpening
from refscreen.ui.plan.finish import Finish
from refscreen.ui.plan.survey import FLIGHT_DEPTH, Flight, line_of
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting

LEAST_DETAIL = 9
"""The pixels to a square below which an opening is a plain stroke."""
_COLOURS: dict[DoorState, str] = {
    "open": "plan_door",
    "closed": "plan_door",
    "locked": "plan_barred",
    "barricaded": "plan_barred",
    "secret": "plan_secret",
}
_TREADS = 6


def wall_width(scale: float) -> float:
    """In pixels."""
    return max(1, scale * 0.14)


def badge_radius(scale: float) -> float:
    """In pixels."""
    return max(5.5, scale * 0.33)


def paint_strokes(
    painter: QPainter, openings: list[SketchOpening], scale: float, finish: Finish
) -> None:
    """Paints doors and windows that are too small for any detail."""
    by_colour: dict[str, list[QLineF]] = {}
    for each in openings:
        if each.kind == "window":
            by_colour.setdefault("plan_window", []).append(line_of(each.at))
        elif each.state != "open":
            by_colour.setdefault(_COLOURS[each.state], []).append(line_of(each.at))
    painter.save()
    painter.scale(scale, scale)
    for colour, lines in sorted(by_colour.items()):
        pixels = 1.5 if colour == "plan_window" else 2.5
        if finish.is_ink:
            colour = "plan_furniture_line"
        painter.setPen(QPen(finish.colour(colour), pixels / scale, c=Qt.PenCapStyle.FlatCap))
        painter.drawLines(lines)
    painter.restore()


def paint_opening(painter: QPainter, opening: SketchOpening, scale: float, finish: Finish) -> None:
    """Paints a door or a window, in the gap that its wall has for it."""
    if opening.kind == "door" and opening.state == "open":
        return
    start, end = opening.at
    length = math.dist(start, end) * scale
    is_window = opening.kind == "window"
    depth = wall_width(scale) * (1.1 if is_window else 2.1)
    leaf = QRectF(-length / 2, -depth / 2, length, depth)
    edge = QPen(finish.colour("ink" if finish.is_ink else "plan_ground"), 1)
    painter.save()
    painter.translate(QPointF(*opening.at.middle) * scale)
    painter.rotate(math.degrees(math.atan2(end.y - start.y, end.x - start.x)))
    painter.setPen(edge)
    if is_window:
        painter.fillRect(leaf, finish.colour("plan_window"))
        if finish.is_ink:
            panes = (leaf.top(), 0, leaf.bottom())
            painter.drawLines([QLineF(leaf.left(), y, leaf.right(), y) for y in panes])
    elif opening.state == "secret":
        painter.setPen(QPen(finish.colour("plan_secret"), wall_width(scale), Qt.PenStyle.DotLine))
        painter.drawLine(QLineF(leaf.left(), 0, leaf.right(), 0))
    else:
        painter.setBrush(finish.colour("plan_door"))
        painter.drawRect(leaf)
    painter.restore()
    paint_badge(painter, opening, QPointF(*opening.at.middle) * scale, scale, finish)


def paint_badge(
    painter: QPainter, opening: SketchOpening, middle: QPointF, scale: float, finish: Finish
) -> None:
    """Paints a padlock, crossed planks or an S on a way that is locked, barricaded or secret."""
    if opening.state in ("open", "closed"):
        return
    radius = badge_radius(scale)
    disc = QRectF(middle.x() - radius, middle.y() - radius, 2 * radius, 2 * radius)
    painter.setPen(QPen(finish.colour("plan_ground"), 1))
    painter.setBrush(finish.colour(_COLOURS[opening.state]))
    if opening.state == "barricaded":
        painter.drawRoundedRect(disc, radius / 4, radius / 4)
    else:
        painter.drawEllipse(disc)
    if opening.state == "secret":
        font = tokens.sized_font(round(radius * 1.5), bold=True)
        painting.text(painter, disc, "S", font, finish.token("plan_on_badge"), painting.CENTRE)
        return
    white = finish.colour("plan_on_badge")
    painter.save()
    painter.translate(middle)
    painter.scale(radius, radius)
    if opening.state == "locked":
        painter.setPen(QPen(white, 0.17))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(-0.26, -0.58, 0.52, 0.9), 0.26, 0.26)
        painter.fillRect(QRectF(-0.46, -0.14, 0.92, 0.7), white)
    else:
        painter.setPen(QPen(white, 0.3))
        painter.drawLines([QLineF(-0.5, -0.42, 0.5, 0.42), QLineF(-0.5, 0.42, 0.5, -0.42)])
    painter.restore()


def paint_stairs(
    painter: QPainter, opening: SketchOpening, flight: Flight, scale: float, finish: Finish
) -> None:
    """Paints treads, under a triangle that points up the page for up, and down it for down."""
    width = flight.width * scale * 0.9
    depth = FLIGHT_DEPTH * scale * 0.94
    middle = QPointF(*flight.middle) * scale
    painter.save()
    painter.translate(middle)
    painter.rotate(flight.turn)
    painter.setPen(QPen(finish.colour("plan_dim_text"), max(1, scale / 40)))
    painter.setBrush(finish.colour("plan_furniture"))
    painter.drawRect(QRectF(-width / 2, -depth / 2, width, depth))
    if scale >= LEAST_DETAIL:
        steps = (depth * (index / _TREADS - 0.5) for index in range(1, _TREADS))
        painter.drawLines([QLineF(-width / 2, y, width / 2, y) for y in steps])
    painter.restore()
    size = badge_radius(scale) if scale >= LEAST_DETAIL else scale / 2
    if opening.climb:
        base = size * 0.7 * opening.climb
        corners = [QPointF(0, -size * opening.climb), QPointF(size, base), QPointF(-size, base)]
        painter.setPen(QPen(finish.colour("plan_ground"), max(1, size / 6)))
        painter.setBrush(finish.colour("plan_text"))
        painter.drawPolygon(QPolygonF(corners).translated(middle))
    if scale >= LEAST_DETAIL:
        paint_badge(painter, opening, middle + QPointF(size, size) * 1.2, scale, finish)
