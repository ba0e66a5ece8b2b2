"""Paints furniture, as it is seen from above."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPen, QTransform

from refscreen.model.floor_plan import Furniture
from refscreen.ui.plan.finish import Finish

LEAST_SCALE = 7
"""The pixels to a square below which furniture is left out."""


def paint_furniture(
    painter: QPainter, pieces: tuple[Furniture, ...], scale: float, finish: Finish
) -> None:
    """Paints a room's furniture, with a painter that measures in squares."""
    painter.setPen(QPen(finish.colour("plan_furniture_line"), 1 / scale))
    painter.setBrush(finish.colour("plan_furniture"))
    painter.drawPath(_bodies(pieces))


@lru_cache(maxsize=2048)
def _bodies(pieces: tuple[Furniture, ...]) -> QPainterPath:
    bodies = QPainterPath()
    for piece in pieces:
        body = QPainterPath()
        body.addRect(QRectF(0, 0, piece.box.width, piece.box.height))
        placing = QTransform().translate(*piece.box.middle).rotate(piece.turn)
        bodies.addPath(placing.translate(-piece.box.width / 2, -piece.box.height / 2).map(body))
    return bodies
