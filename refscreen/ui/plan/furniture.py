"""Paints furniture, as it is seen from above."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from refscreen.base import folders
from refscreen.content.shipped_files import read_shipped
from refscreen.model.floor_plan import Furniture, Point
from refscreen.ui.plan.finish import Finish
from refscreen.ui.plan.survey import turned_box

LEAST_SCALE = 10
"""The pixels to a square below which furniture is left out."""
_MOST_REPEATS = 60
_LARGEST_STAMP = 200
"""In the device's pixels."""
_THINNEST_LINE = 0.025
_SPILL = 0.2
"""Both are in squares."""

Tint = Literal["furniture", "leaf", "water", "flame"]


class Drawing(Struct, frozen=True):
    """How one kind is drawn. The file of drawings explains the parts."""

    parts: tuple[str, ...]
    unit: float | None = None
    tint: Tint = "furniture"


_BLOCK = Drawing(("box 0 0 100 100 8",))


@cache
def drawings() -> dict[str, Drawing]:
    """By the kind of furniture."""
    return read_shipped(folders.RESOURCES / "furniture.yaml", dict[str, Drawing])


@lru_cache(maxsize=2048)
def footprints(pieces: tuple[Furniture, ...]) -> list[QRectF]:
    """The squares that each piece covers, as it is turned."""
    return [
        QRectF(*turned_box(each.box.middle, each.box.width, each.box.height, each.turn))
        for each in pieces
    ]


def touching(pieces: tuple[Furniture, ...], area: QRectF) -> list[Furniture]:
    """The pieces whose paint may reach some squares."""
    wider = area.adjusted(-_SPILL, -_SPILL, _SPILL, _SPILL)
    covering = zip(pieces, footprints(pieces), strict=True)
    return [piece for piece, footprint in covering if footprint.intersects(wider)]


def paint_furniture(
    painter: QPainter, pieces: Iterable[Furniture], scale: float, finish: Finish
) -> None:
    """Paints furniture, with a painter that measures in squares.

    Each piece is drawn once and then stamped, which is far faster. Large ones are drawn.
    """
    dots = round(painter.deviceTransform().m11(), 3)
    line = finish.colour("plan_furniture_line").rgba()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for piece in pieces:
        drawing = drawings().get(piece.kind, _BLOCK)
        box = piece.box
        fill = finish.colour(f"plan_{drawing.tint}").rgba()
        figure = _Figure(drawing, box.width, box.height, piece.turn, line, fill, scale)
        if max(box.width, box.height) * dots > _LARGEST_STAMP:
            _draw(painter, figure, QPointF(*box.middle))
        else:
            stamp, area = _stamp(figure, dots)
            painter.drawImage(area.translated(*box.middle), stamp)
    painter.restore()


class _Figure(NamedTuple):
    """All that decides how a piece looks."""

    drawing: Drawing
    width: float
    depth: float
    turn: float
    line: int
    fill: int
    scale: float


def _draw(painter: QPainter, figure: _Figure, middle: QPointF) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(middle)
    painter.rotate(figure.turn)
    painter.translate(-figure.width / 2, -figure.depth / 2)
    painter.setPen(QPen(QColor.fromRgba(figure.line), max(0.9 / figure.scale, _THINNEST_LINE)))
    painter.setBrush(QColor.fromRgba(figure.fill))
    painter.drawPath(_sized(figure.drawing, figure.width, figure.depth))
    painter.restore()


@lru_cache(maxsize=512)
def _stamp(figure: _Figure, dots: float) -> tuple[QImage, QRectF]:
    """A piece's image at so many dots to a square, and the squares that it covers."""
    box = turned_box(Point(0, 0), figure.width, figure.depth, figure.turn)
    margin = 2 * math.ceil(dots / 10)
    width = math.ceil(box.width * dots) + margin
    height = math.ceil(box.height * dots) + margin
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    half = QPointF(width / dots / 2, height / dots / 2)
    with QPainter(image) as painter:
        painter.scale(dots, dots)
        _draw(painter, figure, half)
    return image, QRectF(-half, half)


@lru_cache(maxsize=1024)
def _sized(drawing: Drawing, width: float, depth: float) -> QPainterPath:
    repeats = 1
    if drawing.unit:
        repeats = max(1, min(_MOST_REPEATS, round(width / drawing.unit)))
    each = width / repeats
    one = QPainterPath()
    for part in drawing.parts:
        _add(one, part, QTransform.fromScale(each / 100, depth / 100))
    whole = QPainterPath()
    for index in range(repeats):
        whole.addPath(one.translated(index * each, 0))
    return whole


def _add(path: QPainterPath, part: str, stretch: QTransform) -> None:
    form, *words = part.split()
    numbers = [float(each) for each in words]
    if form in ("line", "shape"):
        points = [stretch.map(QPointF(*numbers[at : at + 2])) for at in range(0, len(numbers), 2)]
        # A line goes back the way that it came, so that it encloses nothing to be shaded.
        back = points[-2::-1] if form == "line" and len(points) > 2 else []
        path.addPolygon(QPolygonF(points + back))
        if form == "shape":
            path.closeSubpath()
        return
    box = stretch.mapRect(QRectF(*numbers[:4]))
    last = numbers[4] if len(numbers) > 4 else 0
    if form == "box":
        radius = last * min(stretch.m11(), stretch.m22())
        path.addRoundedRect(box, radius, radius)
    elif form == "oval":
        path.addEllipse(box)
    else:
        _add_rosette(path, box, int(last), is_soft=form == "cloud")


def _add_rosette(path: QPainterPath, box: QRectF, count: int, is_soft: bool) -> None:
    """Adds a ring of points, or of lobes if it is soft."""

    def around(step: float, reach: float) -> QPointF:
        angle = math.tau * step / count
        offset = QPointF(math.cos(angle) * box.width(), math.sin(angle) * box.height())
        return box.center() + offset * (reach / 2)

    inner = 0.8 if is_soft else 0.55
    path.moveTo(around(0, inner))
    for step in range(count):
        if is_soft:
            path.quadTo(around(step + 0.5, 1.2), around(step + 1, inner))
        else:
            path.lineTo(around(step + 0.5, 1))
            path.lineTo(around(step + 1, inner))
    path.closeSubpath()
