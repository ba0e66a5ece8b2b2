"""Keeps a painted floor, so that a pan or a step repaints only what is new."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion

from refscreen.sites.sketch import Sketch
from refscreen.ui.plan.camera import Camera, magnified
from refscreen.ui.plan.finish import PLAIN, Finish
from refscreen.ui.plan.painter import overhang, paint_bare_part, paint_part
from refscreen.ui.plan.survey import Survey, survey
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.painting import rectangles

_MOST_PARTS = 8
"""When more parts than this are out of date, they are painted as one."""
_COMPACT = 0.75
"""So they are when they fill more than this share of the rectangle around them."""
_SLICE = 128
"""In pixels, the side of the squares in which a floor is painted against the clock."""


class _Picture(NamedTuple):
    """A floor as it was painted, and the squares that it shows."""

    image: QPixmap
    squares: QRectF


class Sheet:
    """What one canvas last showed."""

    def __init__(self) -> None:
        self._image = QPixmap()
        self._area = QRect()
        """What the image covers, in the device's pixels from the floor's origin."""
        self._sharp = QRegion()
        """The part of that which is up to date."""
        self._dots = 1.0
        """The device's pixels to a square."""
        self._last_whole: _Picture | None = None
        """The last picture that was sharp all over, for as long as a newer one is not."""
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
        seconds: float = math.inf,
    ) -> bool:
        """Paints as `painter.paint` does, and tells whether the picture is sharp all over.

        It spends about so many seconds. Where those do not suffice, the last picture is stretched.
        """
        ratio = painter.device().devicePixelRatioF()
        corner = ((view.topLeft() - camera.origin(view)) * ratio).toPoint()
        area = QRect(corner, (view.size() * ratio).toSize())
        if area.isEmpty():
            return True
        picture = None if finish.picture is None else finish.picture.cacheKey()
        manner = (camera.scale, ratio, tokens.current(), picture, finish.is_ink)
        is_stretched = seconds < math.inf and (manner != self._manner or area != self._area)
        if is_stretched and self._last_whole is None:
            squares = magnified(QRectF(self._area), 1 / self._dots)
            self._last_whole = _Picture(QPixmap(self._image), squares)
        if manner != self._manner:
            self._manner = manner
            self._dots = camera.scale * ratio
            self._sharp = QRegion()
        if sketch is not self._sketch:
            self._sharp -= self._take(sketch, camera.scale, ratio)
        self._move_to(area)
        if is_stretched and self._last_whole:
            self._stretch(self._last_whole, camera.scale, ratio, finish)
        self._sharpen(camera.scale, ratio, finish, seconds)
        target = QRectF(view.topLeft(), area.size().toSizeF() * (1 / ratio))
        painter.drawPixmap(target, self._image, QRectF(self._image.rect()))
        is_sharp = self._sharp == QRegion(area)
        if is_sharp:
            self._last_whole = None
        return is_sharp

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
        shift = self._area.topLeft() - area.topLeft()
        if self._image.size() != area.size():
            resized = QPixmap(area.size())
            resized.fill(Qt.GlobalColor.transparent)
            with QPainter(resized) as painter:
                painter.drawPixmap(shift, self._image)
            self._image = resized
        elif not shift.isNull():
            self._image.scroll(shift.x(), shift.y(), self._image.rect())
        self._area = area
        self._sharp = self._sharp.intersected(area)

    def _stretch(self, picture: _Picture, scale: float, ratio: float, finish: Finish) -> None:
        """Fills the image with an older one, and with bare rooms where that does not reach."""
        self._sharp = QRegion()
        target = magnified(picture.squares, scale)
        covered = magnified(target, ratio).toRect()
        with self._afresh(self._area, ratio) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(target, picture.image, QRectF(picture.image.rect()))
        for part in rectangles(QRegion(self._area) - QRegion(covered)):
            with self._afresh(part, ratio) as painter:
                logical = magnified(QRectF(part), 1 / ratio)
                paint_bare_part(painter, self._sketch, self._survey, logical, scale, finish)

    def _sharpen(self, scale: float, ratio: float, finish: Finish, seconds: float) -> None:
        """Paints what is out of date. Given any time at all, it paints at least one part."""
        if not seconds:
            return
        deadline = time.perf_counter() + seconds
        stale = QRegion(self._area) - self._sharp
        parts = _few_parts(stale) if seconds == math.inf else _slices(stale, round(_SLICE * ratio))
        for part in parts:
            with self._afresh(part, ratio) as painter:
                logical = magnified(QRectF(part), 1 / ratio)
                paint_part(painter, self._sketch, self._survey, logical, scale, finish)
            self._sharp += part
            if time.perf_counter() > deadline:
                return

    @contextmanager
    def _afresh(self, part: QRect, ratio: float) -> Iterator[QPainter]:
        """Wipes a part of the image, and gives a painter for it in pixels from the origin."""
        with QPainter(self._image) as painter:
            painter.translate(QPoint() - self._area.topLeft())
            painter.setClipRect(part)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(part, Qt.GlobalColor.transparent)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.scale(ratio, ratio)
            yield painter


def _few_parts(region: QRegion) -> list[QRect]:
    """Rectangles that cover a region. Each has a cost of its own, so one is often quicker."""
    parts = rectangles(region)
    whole = region.boundingRect()
    is_compact = sum(map(_pixels, parts)) > _COMPACT * _pixels(whole)
    return [whole] if is_compact or len(parts) > _MOST_PARTS else parts


def _pixels(part: QRect) -> int:
    return part.width() * part.height()


def _slices(region: QRegion, side: int) -> Iterator[QRect]:
    """Small parts that cover a region, on a grid that starts at the floor's origin."""
    bounds = region.boundingRect()
    for top in range(bounds.top() // side * side, bounds.bottom() + 1, side):
        for left in range(bounds.left() // side * side, bounds.right() + 1, side):
            part = region.intersected(QRect(left, top, side, side))
            if not part.isEmpty():
                yield part.boundingRect()


def _differences(
    old: Sketch, old_survey: Survey, new: Sketch, new_survey: Survey
) -> Iterator[QRectF]:
    """The bounds, in squares, of each room and opening that only one of two sketches has."""
    moved = set(old_survey.flights.values()) ^ set(new_survey.flights.values())
    stairs = [QRectF(*flight.box) for flight in moved]
    yield from stairs
    for sketch, measured, other in ((old, old_survey, new), (new, new_survey, old)):
        rooms = {room.shape: room for room in other.rooms}
        for room, own in zip(sketch.rooms, measured.rooms, strict=True):
            if rooms.get(room.shape) != room or (
                stairs and any(map(own.bounds.intersects, stairs))
            ):
                yield own.bounds
    if old.openings != new.openings:
        before = dict(zip(old.openings, old_survey.reaches, strict=True))
        after = dict(zip(new.openings, new_survey.reaches, strict=True))
        for opening in set(before) ^ set(after):
            yield before[opening] if opening in before else after[opening]
