"""Draws the ground on square sheets and keeps them, so that a frame is a few copies."""

import math
import time

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from refscreen.model.look import ShowLook
from refscreen.ui.map.camera import Camera
from refscreen.ui.map.scene import Ground
from refscreen.ui.map.sheet_maker import SIDE, Sheet, SheetMaker, SheetPlace, touching
from refscreen.ui.theme import tokens

_MOST_SHEETS = 300


class _Kept(Struct, frozen=True):
    """One drawn square, and the version of the ground that it shows."""

    sheet: Sheet
    version: object


class Sheets:
    """The squares drawn so far. One is drawn again when its part of the ground changes."""

    def __init__(self) -> None:
        self._look: ShowLook | None = None
        self._maker = SheetMaker(1, 1)
        self._sheets: dict[SheetPlace, _Kept] = {}
        self._older: tuple[float, dict[SheetPlace, _Kept]] = (1, {})
        """The last complete set and its radius, to stretch while the zoom changes."""

    def paint(
        self,
        painter: QPainter,
        view: QRectF,
        camera: Camera,
        ground: Ground,
        seconds: float = math.inf,
    ) -> bool:
        """Spends about so long on new sheets. Tells whether the picture is complete."""
        deadline = time.perf_counter() + seconds
        ratio = painter.device().devicePixelRatioF()
        look = tokens.current().show
        drawn_for = (self._look, self._maker.radius, self._maker.ratio)
        if drawn_for != (look, camera.radius, ratio) or len(self._sheets) > _MOST_SHEETS:
            self._look = look
            self._maker = SheetMaker(camera.radius, ratio)
            self._sheets = {}
        if seconds == math.inf:
            # No stand-in is needed, and their memory is quicker to draw in than new memory.
            self._older = camera.radius, self._sheets
        origin = camera.origin(view)
        origin = QPointF(round(origin.x() * ratio) / ratio, round(origin.y() * ratio) / ratio)
        ready = []
        complete = True
        drawn = False
        for place in _covering(view.translated(-origin), SIDE):
            # However slow the computer, each frame draws one, or the map would never be finished.
            had = self._sheets.get(place)
            in_time = time.perf_counter() < deadline
            kept = self._sheet(place, ground, may_draw=in_time or (seconds > 0 and not drawn))
            if kept:
                drawn |= kept is not had
                ready.append((place, kept.sheet))
            else:
                complete = False
        if complete:
            self._older = camera.radius, self._sheets
        else:
            self._paint_stand_in(painter, view, camera, ground)
        left = origin.x()
        top = origin.y()
        for (across, down), sheet in ready:
            corner = QPointF(left + across * SIDE, top + down * SIDE)
            painter.drawPixmap(corner, sheet.pixmap, sheet.square)
        return complete

    def _sheet(self, place: SheetPlace, ground: Ground, may_draw: bool) -> _Kept | None:
        kept = self._sheets.get(place)
        version = ground.version(*touching(place, self._maker.radius))
        if kept and kept.version == version:
            return kept
        if may_draw:
            old = kept.sheet if kept else None
            self._sheets[place] = _Kept(self._maker.draw(place, ground, old), version)
        return self._sheets[place] if may_draw else None

    def _paint_stand_in(
        self, painter: QPainter, view: QRectF, camera: Camera, ground: Ground
    ) -> None:
        painter.fillRect(view, tokens.colour("map_ground"))
        if flat := ground.picture or ground.overview():
            painter.drawImage(camera.place(flat.area, view), flat.image)
        radius, sheets = self._older
        side = SIDE * camera.radius / radius
        origin = camera.origin(view)
        for (across, down), kept in sheets.items():
            target = QRectF(
                origin + QPointF(across * side, down * side), QSizeF(side + 0.5, side + 0.5)
            )
            if target.intersects(view):
                painter.drawPixmap(target, kept.sheet.pixmap, kept.sheet.square)


def _covering(area: QRectF, side: int) -> list[SheetPlace]:
    """The sheets in view, from the middle outward, which is the order in which they are missed."""
    across = range(math.floor(area.left() / side), math.ceil(area.right() / side))
    down = range(math.floor(area.top() / side), math.ceil(area.bottom() / side))
    middle = area.center().x() / side - 0.5, area.center().y() / side - 0.5
    return sorted(
        ((x, y) for x in across for y in down), key=lambda place: math.dist(place, middle)
    )
