"""Softens the places where the players' plan runs out of view."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPixmap, QRegion

from refscreen.sites.sketch import Sketch
from refscreen.ui.plan.survey import survey

_DEEPEST_FADE = 0.12
"""As a share of the view's width or height."""


def without_cut_names(sketch: Sketch, in_view: QRectF) -> Sketch:
    """Leaves the names off the other rooms that reach beyond those squares."""
    rooms = (
        room if room.light == "present" or in_view.contains(own.bounds) else replace(room, name="")
        for room, own in zip(sketch.rooms, survey(sketch).rooms, strict=True)
    )
    return replace(sketch, rooms=tuple(rooms))


def fades(area: QRectF, rooms: QRectF, lit: QRectF) -> list[QLineF]:
    """A line inwards from each edge of the area that the rooms cross. It spares the lit room."""
    across = area.width() * _DEEPEST_FADE
    down = area.height() * _DEEPEST_FADE
    inner = area.adjusted(across, down, -across, -down).united(lit)
    x = area.center().x()
    y = area.center().y()
    lines = []
    if rooms.left() < area.left() < inner.left():
        lines.append(QLineF(area.left(), y, inner.left(), y))
    if rooms.right() > area.right() > inner.right():
        lines.append(QLineF(area.right(), y, inner.right(), y))
    if rooms.top() < area.top() < inner.top():
        lines.append(QLineF(x, area.top(), x, inner.top()))
    if rooms.bottom() > area.bottom() > inner.bottom():
        lines.append(QLineF(x, area.bottom(), x, inner.bottom()))
    return lines


def paint_fading(
    painter: QPainter, area: QRectF, lines: list[QLineF], draw: Callable[[QPainter], None]
) -> None:
    """Has what is drawn in the area fade in along each of those lines.

    Only the strips that fade go through a layer, since one for the whole area is slow.
    """
    strips = QRegion()
    for line in lines:
        strips += _strip(area, line)
    with _clipped(painter, QRegion(area.toAlignedRect()) - strips):
        draw(painter)
    layer = _layer(area.width(), area.height(), painter.device().devicePixelRatioF())
    with QPainter(layer) as own:
        own.translate(-area.topLeft())
        own.setClipRegion(strips)
        own.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        own.fillRect(area, Qt.GlobalColor.transparent)
        own.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        draw(own)
        own.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        for line in lines:
            gradient = QLinearGradient(line.p1(), line.p2())
            gradient.setColorAt(0, Qt.GlobalColor.transparent)
            gradient.setColorAt(1, Qt.GlobalColor.black)
            own.fillRect(_strip(area, line), gradient)
    with _clipped(painter, strips):
        painter.drawPixmap(area.topLeft(), layer)


@lru_cache(maxsize=2)
def _layer(width: float, height: float, ratio: float) -> QPixmap:
    layer = QPixmap(round(width * ratio), round(height * ratio))
    layer.setDevicePixelRatio(ratio)
    layer.fill(Qt.GlobalColor.transparent)
    return layer


@contextmanager
def _clipped(painter: QPainter, region: QRegion) -> Iterator[None]:
    painter.save()
    painter.setClipRegion(region, Qt.ClipOperation.IntersectClip)
    yield
    painter.restore()


def _strip(area: QRectF, line: QLineF) -> QRect:
    """The strip along an edge that is as deep as the line is long."""
    if line.dx():
        return QRectF(line.x1(), area.top(), line.dx(), area.height()).normalized().toRect()
    return QRectF(area.left(), line.y1(), area.width(), line.dy()).normalized().toRect()
