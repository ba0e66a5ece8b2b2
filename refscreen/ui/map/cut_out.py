"""Cuts the hexes that the players know out of the referee's own map."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from refscreen.model import hexes
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import Backdrop
from refscreen.ui.map.camera import extent
from refscreen.ui.map.scene import PlacedPicture
from refscreen.ui.map.stamps import hexagon


def area_of(backdrop: Backdrop) -> QRectF:
    return QRectF(backdrop.left, backdrop.top, backdrop.width, backdrop.height)


class CutOut:
    """Cuts the map's picture down to what the players know.

    It keeps the last result, since most actions reveal nothing.
    """

    def __init__(self, image: Callable[[str], QImage]) -> None:
        self._image = image
        self._last: tuple[object, PlacedPicture | None] = (None, None)

    def __call__(self, backdrop: Backdrop | None, known: Iterable[Coord]) -> PlacedPicture | None:
        if backdrop is None or not (coords := frozenset(known)):
            return None
        if self._last[0] != (key := (coords, backdrop)):
            whole = PlacedPicture(self._image(backdrop.picture), area_of(backdrop))
            self._last = key, _cut_out(whole, coords)
        return self._last[1]


def _cut_out(picture: PlacedPicture, coords: frozenset[Coord]) -> PlacedPicture | None:
    area = extent(coords)
    sharpness = min(
        picture.image.width() / picture.area.width(), 4096 / max(area.width(), area.height()), 120
    )
    image = QImage(
        (area.size() * max(1.0, sharpness)).toSize(), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(image.width() / area.width(), image.height() / area.height())
        painter.translate(-area.topLeft())
        shape = QPainterPath()
        shape.setFillRule(Qt.FillRule.WindingFill)
        for at in coords:
            shape.addPolygon(hexagon(QPointF(*hexes.centre(at)), 1.005))
        painter.setClipPath(shape)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(picture.area, picture.image)
    return PlacedPicture(image, area, picture.area)
