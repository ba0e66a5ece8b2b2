"""Paints furniture, as it is seen from above."""

import math
from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF, QTransform

from refscreen.base import folders
from refscreen.content.yaml_files import read_yaml
from refscreen.model.floor_plan import Furniture
from refscreen.ui.plan.finish import Finish

LEAST_SCALE = 10
"""The pixels to a square below which furniture is left out."""
_MOST_REPEATS = 60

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
    return read_yaml(folders.RESOURCES / "furniture.yaml", dict[str, Drawing])


def paint_furniture(
    painter: QPainter, pieces: tuple[Furniture, ...], scale: float, finish: Finish
) -> None:
    """Paints a room's furniture, with a painter that measures in squares."""
    # Qt draws a line of one device pixel many times faster than a wider one.
    pen = QPen(finish.colour("plan_furniture_line"), 1)
    pen.setCosmetic(True)
    if finish.is_ink or painter.deviceTransform().m11() > 64:
        pen = QPen(pen.color(), max(0.6 / scale, 0.02))
    painter.setPen(pen)
    for tint, path in _placed(pieces):
        painter.setBrush(finish.colour(f"plan_{tint}"))
        painter.drawPath(path)


@lru_cache(maxsize=2048)
def _placed(pieces: tuple[Furniture, ...]) -> list[tuple[Tint, QPainterPath]]:
    placed = []
    for piece in pieces:
        drawing = drawings().get(piece.kind, _BLOCK)
        box = piece.box
        placing = QTransform().translate(*box.middle).rotate(piece.turn)
        placing.translate(-box.width / 2, -box.height / 2)
        placed.append((drawing.tint, placing.map(_sized(drawing, box.width, box.height))))
    return placed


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
