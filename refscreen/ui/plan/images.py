"""Makes a picture of a floor."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from refscreen.sites.sketch import Sketch
from refscreen.ui.plan.camera import Camera, extent
from refscreen.ui.plan.finish import PLAIN, Finish
from refscreen.ui.plan.painter import paint


def render(sketch: Sketch, size: QSize, finish: Finish = PLAIN, ratio: float = 1) -> QImage:
    """A whole floor on its ground. The image has `ratio` pixels for each one of `size`."""
    image = QImage(size * ratio, QImage.Format.Format_RGB32)
    image.fill(finish.colour("plan_ground"))
    view = QRectF(0, 0, size.width(), size.height())
    camera = Camera()
    camera.fit(extent(sketch), view, most=max(size.width(), size.height()) / 12)
    with QPainter(image) as painter:
        painter.scale(ratio, ratio)
        paint(painter, sketch, camera, view, finish)
    return image
