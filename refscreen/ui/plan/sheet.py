"""Keeps a painted floor, so that a pan or a step repaints only what is new."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QRegion

from refscreen.sites.sketch import Sketch
from refscreen.ui.plan.camera import Camera, magnified
from refscreen.ui.plan.finish import PLAIN, Finish
from refscreen.ui.plan.painter import overhang, paint_part
from refscreen.ui.plan.survey import Survey, survey
from refscreen.ui.theme import tokens

_MOST_PARTS = 8
"""When more parts than this are out of date, they are painted as one."""


class Sheet:
    """What one canvas last showed."""

    def __init__(self) -> None:
        self._image = QImage()
        self._area = QRect()
        """What the image covers, in the device's pixels from the floor's origin."""
        self._sketch = Sketch()
        self._survey = survey(self._sketch)
        self._manner: object = None
        """All that would change every pixel."""

    def paint(
        self,
        painter: QPainter,
        sketch: Sketch,
        camera: Camera,
        view: QRectF,
        finish: Finish = PLAIN,
    ) -> None:
        """Paints as `painter.paint` does."""
        ratio = painter.device().devicePixelRatioF()
        corner = ((view.topLeft() - camera.origin(view)) * ratio).toPoint()
        area = QRect(corner, (view.size() * ratio).toSize())
        if area.isEmpty():
            return
        picture = None if finish.picture is None else finish.picture.cacheKey()
        manner = (camera.scale, ratio, tokens.current(), picture, finish.is_ink)
        stale = QRegion(area)
        if manner == self._manner:
            stale -= QRegion(self._area)
        if sketch is not self._sketch:
            stale += self._take(sketch, camera.scale, ratio).intersected(area)
        self._manner = manner
        self._move_to(area)
        if not stale.isEmpty():
            self._repaint(stale, camera.scale, ratio, finish)
        painter.drawImage(QRectF(view.topLeft(), area.size().toSizeF() * (1 / ratio)), self._image)

    def _take(self, sketch: Sketch, scale: float, ratio: float) -> QRegion:
        """Changes to another sketch, and returns where it differs."""
        measured = survey(sketch)
        changed = QRegion()
        if sketch.links != self._sketch.links or sketch.picture_box != self._sketch.picture_box:
            changed = QRegion(self._area)
        else:
            margin = overhang(scale)
            for box in _differences(self._sketch, self._survey, sketch, measured):
                pixels = magnified(box, scale)
                pixels.adjust(-margin, -margin, margin, margin)
                changed += magnified(pixels, ratio).toAlignedRect()
        self._sketch = sketch
        self._survey = measured
        return changed

    def _move_to(self, area: QRect) -> None:
        if self._image.isNull():
            self._image = QImage(area.size(), QImage.Format.Format_ARGB32_Premultiplied)
        elif area != self._area:
            self._image = self._image.copy(area.translated(-self._area.topLeft()))
        self._area = area

    def _repaint(self, stale: QRegion, scale: float, ratio: float, finish: Finish) -> None:
        parts = list(stale)  # type: ignore[call-overload]
        if len(parts) > _MOST_PARTS:
            parts = [stale.boundingRect()]
        for part in parts:
            with QPainter(self._image) as painter:
                painter.translate(QPoint() - self._area.topLeft())
                painter.setClipRect(part)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                painter.fillRect(part, Qt.GlobalColor.transparent)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                painter.scale(ratio, ratio)
                logical = magnified(QRectF(part), 1 / ratio)
                paint_part(painter, self._sketch, self._survey, logical, scale, finish)


def _differences(
    old: Sketch, old_survey: Survey, new: Sketch, new_survey: Survey
) -> Iterator[QRectF]:
    """The bounds, in squares, of each room and opening that only one of two sketches has."""
    moved = set(old_survey.flights.values()) ^ set(new_survey.flights.values())
    stairs = [QRectF(*flight.box) for flight in moved]
    yield from stairs
    for sketch, measured, other in ((old, old_survey, new), (new, new_survey, old)):
        # Rooms are looked up by outline, since hashing their furniture would be slow.
        rooms = {room.shape.outline: room for room in other.rooms}
        for room, own in zip(sketch.rooms, measured.rooms, strict=True):
            if rooms.get(room.shape.outline) != room or any(map(own.bounds.intersects, stairs)):
                yield own.bounds
        if sketch.openings != other.openings:
            openings = set(other.openings)
            for opening, reach in zip(sketch.openings, measured.reaches, strict=True):
                if opening not in openings:
                    yield reach
