"""Frames and draws the players' plan of a site."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from refscreen.player.view import Plan
from refscreen.sites.sketch import Sketch
from refscreen.ui.plan.camera import Camera, extent
from refscreen.ui.plan.finish import Finish
from refscreen.ui.plan.painter import paint
from refscreen.ui.plan.sheet import Sheet
from refscreen.ui.plan.survey import survey
from refscreen.ui.player import plan_edges
from refscreen.ui.player.plan_ground import FlatView, FloorPicture
from refscreen.ui.theme import tokens

_SQUARES = (24, 28, 33, 39, 46, 54, 64, 76, 90)
"""The sizes that a square may have on the stage. With so few, most steps keep the zoom."""
_STRIDES_A_VIEW = 3
_ROUND_A_ROOM = 1
"""Squares that a close-up adds to the room's width and height."""
_EXPORTED_SQUARE = 70
_LONGEST_EXPORT = 6000


def pinned(flat: FlatView, area: QRectF, pin: QPointF) -> Camera:
    """Has one-inch squares, and the middle of a flat TV's view at that pixel."""
    offset = (area.center() - pin) * (1 / flat.inch)
    return Camera(flat.middle.x + offset.x(), flat.middle.y + offset.y(), flat.inch)


def framed(plan: Plan, area: QRectF, scale: float) -> Camera:
    """Takes in the known rooms. If they would be too small, it keeps the lit one in view."""
    known = extent(plan.sketch)
    square = _square_to_fit(known.width, known.height, area, scale)
    lit = plan.lit.middle
    x = _towards(lit.x, known.middle.x, known.width, area.width() / square)
    y = _towards(lit.y, known.middle.y, known.height, area.height() / square)
    return Camera(x, y, square)


def close_up(plan: Plan, area: QRectF, scale: float) -> Camera:
    """Takes in the lit room and its doors, so that those who fight there can be told apart."""
    lit = plan.lit
    square = _square_to_fit(lit.width + _ROUND_A_ROOM, lit.height + _ROUND_A_ROOM, area, scale)
    return Camera(lit.middle.x, lit.middle.y, square)


def _square_to_fit(width: float, height: float, area: QRectF, scale: float) -> float:
    """The largest size of square at which so many fit, or else the smallest size."""
    fits = min(area.width() / width, area.height() / height) / scale
    return scale * max((each for each in _SQUARES if each <= fits), default=_SQUARES[0])


def _towards(goal: float, middle: float, known: float, in_view: float) -> float:
    """Goes from the middle toward a goal, in strides, and not past the edge of what is known."""
    stride = in_view / _STRIDES_A_VIEW
    play = max(0, (known - in_view) / 2)
    wanted = round((goal - middle) / stride) * stride
    return middle + min(max(wanted, -play), play)


@lru_cache(maxsize=4)
def _sheet(width: float, height: float) -> Sheet:
    """What was last painted at that size. The player window and its preview share one."""
    return Sheet()


def paint_plan(
    painter: QPainter,
    area: QRectF,
    camera: Camera,
    sketch: Sketch,
    picture: FloorPicture | None,
    faces: Mapping[str, QImage],
    is_kept: bool = True,
) -> None:
    """Draws a sketch over its picture. One that is kept is repainted only where it changes."""
    if picture:
        sketch = replace(sketch, picture_box=picture.box)
    finish = Finish(picture.image if picture else None, lambda name: faces.get(name, QImage()))
    if is_kept:
        _sheet(area.width(), area.height()).paint(painter, sketch, camera, area, finish)
    else:
        paint(painter, sketch, camera, area, finish)


def paint_with_soft_edges(
    painter: QPainter,
    area: QRectF,
    camera: Camera,
    plan: Plan,
    picture: FloorPicture | None,
    faces: Mapping[str, QImage],
) -> None:
    """Like `paint_plan`, but rooms that do not fit have no names, and fade out at the edge."""
    to_screen = camera.transform(area)
    to_plan, _ = to_screen.inverted()
    rooms = QRectF()
    for room in survey(plan.sketch).rooms:
        rooms = rooms.united(room.bounds)
    lit = to_screen.mapRect(QRectF(*plan.lit))
    fades = plan_edges.fades(area, to_screen.mapRect(rooms), lit)
    if not fades:
        paint_plan(painter, area, camera, plan.sketch, picture, faces)
        return
    sketch = plan_edges.without_cut_names(plan.sketch, to_plan.mapRect(area))
    plan_edges.paint_fading(
        painter, area, fades, lambda own: paint_plan(own, area, camera, sketch, picture, faces)
    )


@tokens.staged()
def as_png(sketch: Sketch, picture: FloorPicture | None) -> bytes:
    """A sketch that has at least one room, as a file."""
    known = extent(sketch)
    square = min(_EXPORTED_SQUARE, _LONGEST_EXPORT / max(known.width, known.height))
    size = QSize(round(known.width * square), round(known.height * square))
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(tokens.colour("ground"))
    with QPainter(image) as painter:
        camera = Camera(known.middle.x, known.middle.y, square)
        paint_plan(painter, QRectF(image.rect()), camera, sketch, picture, {}, is_kept=False)
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
