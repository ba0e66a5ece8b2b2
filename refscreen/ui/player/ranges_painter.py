"""Paints a fight outdoors, for the TV and for the referee."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from refscreen.model.look import ShowLook
from refscreen.player.crowd import Battlefield
from refscreen.player.show import scenery
from refscreen.player.show.ranges import CROWDS_KEPT, Figure, Knot, Label, Layout
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.faces import filling, mirrored_figure, paint_face

_RING = 1 / 14
"""The width of the ring around one who is acting, as a share of their size."""
_CORNER = 12


def box_of_figure(figure: Figure) -> QRectF:
    half = figure.size / 2
    return QRectF(figure.x - half, figure.y - half, figure.size, figure.size)


def box_of_label(label: Label) -> QRectF:
    height = label.line_height * len(label.lines)
    return QRectF(label.x - label.width / 2, label.y, label.width, height)


@lru_cache(maxsize=CROWDS_KEPT)
def box_of_knot(knot: Knot) -> QRectF:
    """All that painting it may touch. The caller must not change the box."""
    box = box_of_label(knot.label)
    for figure in knot.figures:
        rim = figure.size * _RING
        box |= box_of_figure(figure).adjusted(-rim, -rim, rim, rim)
    return box


class RangesPainter:
    """Paints the ground from the painter's origin, and keeps the scenery for the next time."""

    def __init__(self) -> None:
        self._drawn_from: object = None
        self._scenery = QImage()

    def paint_ground(
        self,
        painter: QPainter,
        field: Battlefield,
        layout: Layout,
        look: ShowLook,
        pictures: Mapping[str, QImage],
    ) -> None:
        """Paints the scenery and the lanes' titles."""
        area = QRectF(0, 0, layout.width, layout.height)
        pixels = painter.deviceTransform().mapRect(area).size().toSize()
        svg = scenery.svg_of(field, look, layout.width, layout.height)
        picture = pictures.get(field.picture)
        drawn_from = (svg, pixels, look, picture.cacheKey() if picture else None)
        if drawn_from != self._drawn_from:
            self._drawn_from = drawn_from
            self._scenery = _scenery(svg, picture, pixels)
        painter.drawImage(area, self._scenery)
        font = tokens.sized_font(layout.title_size)
        for lane in layout.lanes:
            top = QRectF(lane.left, 0, lane.width, layout.title_size * 2.2)
            painting.text(painter, top, lane.title.upper(), font, "text", painting.CENTRE)


def paint_knot(painter: QPainter, knot: Knot, pictures: Mapping[str, QImage]) -> None:
    """Paints a crowd's figures, and its name over them."""
    _paint_figures(painter, knot.figures, pictures)
    _paint_label(painter, knot.label)


def _scenery(svg: str, picture: QImage | None, size: QSize) -> QImage:
    """Any picture and the SVG over it, with round corners."""
    area = QRectF(QPointF(), QSizeF(size))
    square = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    square.fill(tokens.colour("land_near"))
    with QPainter(square) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if picture and not picture.isNull():
            painter.fillRect(area, filling(picture, area))
        QSvgRenderer(svg.encode()).render(painter, area)
    rounded = QImage(size, square.format())
    rounded.fill(Qt.GlobalColor.transparent)
    corner = _CORNER * tokens.show_theme().corner
    with QPainter(rounded) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(square))
        painter.drawRoundedRect(area, corner, corner)
    return rounded


def _paint_figures(
    painter: QPainter, figures: Sequence[Figure], pictures: Mapping[str, QImage]
) -> None:
    """Paints each in its frame, or else bare and mirrored, so as to face the party."""
    scale = painter.deviceTransform().mapRect(QRectF(0, 0, 1, 1)).width()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for figure in figures:
        painter.setOpacity(figure.opacity)
        if figure.is_framed:
            _paint_framed(painter, figure, pictures.get(figure.face.portrait))
        else:
            image = mirrored_figure(figure.face, round(figure.size * scale))
            painter.drawImage(box_of_figure(figure), image)
    painter.restore()


def _paint_framed(painter: QPainter, figure: Figure, portrait: QImage | None) -> None:
    box = box_of_figure(figure)
    paint_face(painter, box, figure.face, portrait, is_round=True)
    if figure.is_acting:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(tokens.colour("accent"), figure.size * _RING))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(box)
        painter.restore()


def _paint_label(painter: QPainter, label: Label) -> None:
    box = box_of_label(label)
    font = tokens.sized_font(label.size, display=True)
    if label.is_acting:
        wanted = max(painting.width(line, font) for line in label.lines) + label.size * 0.6
        spare = max(0, box.width() - wanted) / 2
        painting.box(painter, box.adjusted(spare, 0, -spare, 0), "accent", label.size / 6)
    colour = "on_accent" if label.is_acting else "text"
    box.setHeight(label.line_height)
    for line in label.lines:
        painting.text(painter, box, line, font, colour, painting.CENTRE)
        box.translate(0, label.line_height)
