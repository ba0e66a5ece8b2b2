"""Paints faces: in a frame, or as a bare figure."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform
from PySide6.QtSvg import QSvgRenderer

from refscreen.content import emblems
from refscreen.model.face import Face
from refscreen.ui.theme import tokens

_MARGIN = 0.13
"""Between the frame and the emblem, as a share of the frame's width."""


def paint_face(
    painter: QPainter,
    box: QRectF,
    face: Face,
    portrait: QImage | None = None,
    is_round: bool = False,
) -> None:
    """Paints the portrait if it is given, or else the emblem, in a frame of the face's colour.

    It brings its own dark ground, so it can be read on anything.
    """
    side = min(box.width(), box.height())
    line = max(1.0, side / 32)
    frame = box.adjusted(line / 2, line / 2, -line / 2, -line / 2)
    corner = side / 2 if is_round else side / 9
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(QPen(QColor(face.colour), line))
    painter.setBrush(tokens.colour("face_ground"))
    painter.drawRoundedRect(frame, corner, corner)
    if portrait is None or portrait.isNull():
        margin = side * _MARGIN * (1.4 if is_round else 1)
        paint_figure(painter, box.adjusted(margin, margin, -margin, -margin), face)
    else:
        painter.setBrush(filling(portrait, frame))
        painter.drawRoundedRect(frame, corner, corner)
    painter.restore()


def paint_figure(painter: QPainter, box: QRectF, face: Face, colour: QColor | None = None) -> None:
    """Paints the emblem alone, in the middle of the box, in its own colour or the one given."""
    side = min(box.width(), box.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(box.center())
    pixels = round(side * painter.deviceTransform().mapRect(QRectF(0, 0, 1, 1)).width())
    code = face.colour if colour is None else colour.name(QColor.NameFormat.HexArgb)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(square, _figure(face.emblem, code, max(1, pixels)))
    painter.restore()


def mirrored_figure(face: Face, pixels: int) -> QImage:
    """The emblem alone and facing the other way, as a square picture."""
    return _figure(face.emblem, face.colour, max(1, pixels), is_mirrored=True)


@lru_cache(maxsize=256)
def _figure(emblem: str, code: str, pixels: int, is_mirrored: bool = False) -> QImage:
    """An emblem at the size at which it is seen, since a crowd draws one many times."""
    colour = QColor(code)
    source = (
        f'<svg viewBox="0 0 {emblems.SIDE} {emblems.SIDE}"><path fill="{colour.name()}" '
        f'fill-opacity="{colour.alphaF()}" d="{emblems.path_of(emblem)}"/></svg>'
    )
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        if is_mirrored:
            painter.translate(pixels, 0)
            painter.scale(-1, 1)
        QSvgRenderer(source.encode()).render(painter, QRectF(image.rect()))
    return image


def filling(image: QImage, box: QRectF) -> QBrush:
    """A brush that fills a box with the middle of a picture."""
    zoom = max(box.width() / image.width(), box.height() / image.height())
    corner = box.center() - QPointF(image.width(), image.height()) * (zoom / 2)
    brush = QBrush(image)
    brush.setTransform(QTransform(zoom, 0, 0, zoom, corner.x(), corner.y()))
    return brush


def image_of(face: Face, side: int, portrait: QImage | None = None) -> QImage:
    """A face in its frame, as a square picture."""
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_face(painter, QRectF(image.rect()), face, portrait)
    return image


def in_ink(emblem: str, side: int) -> QImage:
    """An emblem for paper, as a square picture."""
    return _figure(emblem, tokens.colour("ink").name(), side)
