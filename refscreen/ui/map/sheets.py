"""Draws the ground on square sheets and keeps them, so that a frame is a few copies."""

import math
import time

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap

from refscreen.model.hexes import HEIGHT, Coord
from refscreen.model.look import ShowLook
from refscreen.ui.map.camera import Camera
from refscreen.ui.map.scene import Ground
from refscreen.ui.map.stamps import stamp
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets import painting

SIDE = 128
HEXES_FROM = 6
NUMBERS_FROM = 27
"""Radii, in pixels."""
_MOST_SHEETS = 500
_OVERLAP = 2
"""Pixels by which a hex's stamp may pass its outline."""
_RIVER_END = 0.06
"""Radii by which a river's round end passes it."""


class _Sheet(Struct, frozen=True):
    """One drawn square, and the version of the ground that it shows."""

    pixmap: QPixmap
    version: object


class Sheets:
    """The squares drawn so far. One is drawn again when its part of the ground changes."""

    def __init__(self) -> None:
        self._look: ShowLook | None = None
        self._scale = (0.0, 0.0)
        """The radius and pixel ratio at which `_sheets` were drawn."""
        self._sheets: dict[tuple[int, int], _Sheet] = {}
        self._older: tuple[float, dict[tuple[int, int], _Sheet]] = (1, {})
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
        if self._look != tokens.current().show:
            self._look = tokens.current().show
            self._sheets = {}
        if self._scale != (camera.radius, ratio) or len(self._sheets) > _MOST_SHEETS:
            self._scale = (camera.radius, ratio)
            self._sheets = {}
        origin = camera.origin(view)
        origin = QPointF(round(origin.x() * ratio) / ratio, round(origin.y() * ratio) / ratio)
        ready = []
        complete = True
        drawn = False
        for place in _covering(view.translated(-origin), SIDE):
            # However slow the computer, each frame draws one, or the map would never be finished.
            had = self._sheets.get(place)
            in_time = time.perf_counter() < deadline
            sheet = self._sheet(place, ground, may_draw=in_time or (seconds > 0 and not drawn))
            drawn |= sheet is not None and sheet is not had
            complete &= sheet is not None
            ready += [(place, sheet)] if sheet else []
        if complete:
            self._older = camera.radius, self._sheets
        else:
            self._paint_stand_in(painter, view, camera, ground)
        for (across, down), sheet in ready:
            painter.drawPixmap(origin + QPointF(across * SIDE, down * SIDE), sheet.pixmap)
        return complete

    def _sheet(self, place: tuple[int, int], ground: Ground, may_draw: bool) -> _Sheet | None:
        radius, ratio = self._scale
        area = QRectF(
            place[0] * SIDE / radius, place[1] * SIDE / radius, SIDE / radius, SIDE / radius
        )
        sheet = self._sheets.get(place)
        version = ground.version(*_touching(area, radius))
        if sheet and sheet.version == version:
            return sheet
        if may_draw:
            self._sheets[place] = _Sheet(_draw(area, ground, radius, ratio), version)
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
        for (across, down), sheet in sheets.items():
            target = QRectF(
                origin + QPointF(across * side, down * side), QSizeF(side + 0.5, side + 0.5)
            )
            if target.intersects(view):
                painter.drawPixmap(target, sheet.pixmap, QRectF(sheet.pixmap.rect()))


def _covering(area: QRectF, side: int) -> list[tuple[int, int]]:
    """The sheets in view, from the middle outward, which is the order in which they are missed."""
    across = range(math.floor(area.left() / side), math.ceil(area.right() / side))
    down = range(math.floor(area.top() / side), math.ceil(area.bottom() / side))
    middle = area.center().x() / side - 0.5, area.center().y() / side - 0.5
    return sorted(
        ((x, y) for x in across for y in down), key=lambda place: math.dist(place, middle)
    )


def _touching(area: QRectF, radius: float) -> tuple[Coord, Coord]:
    """The first and last hex whose stamp may reach a part of the map."""
    spill = _RIVER_END + _OVERLAP / radius
    # From the middle of a hex to its edge. Odd columns sit half a hex higher.
    reach = area.adjusted(-1 - spill, -HEIGHT / 2 - spill, 1 + spill, HEIGHT + spill)
    first = Coord(math.ceil(reach.left() / 1.5), math.ceil(reach.top() / HEIGHT))
    last = Coord(math.floor(reach.right() / 1.5), math.floor(reach.bottom() / HEIGHT))
    return first, last


def _draw(area: QRectF, ground: Ground, radius: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(SIDE * ratio), math.ceil(SIDE * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(tokens.colour("map_ground"))
    overview = ground.overview() if radius < HEXES_FROM else None
    with QPainter(pixmap) as painter:
        painter.translate(area.topLeft() * -radius)
        if flat := ground.picture or overview:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, flat is ground.picture)
            painter.drawImage(
                QRectF(flat.area.topLeft() * radius, flat.area.size() * radius), flat.image
            )
        if overview is None:
            _draw_hexes(painter, area, ground, radius, ratio)
    return pixmap


def _draw_hexes(
    painter: QPainter, area: QRectF, ground: Ground, radius: float, ratio: float
) -> None:
    first, last = _touching(area, radius)
    covered = (ground.picture.drawn or ground.picture.area) if ground.picture else QRectF()
    half = math.ceil((radius + 1) * ratio) / ratio
    sheet = QRectF(area.topLeft() * radius, area.size() * radius)
    for column in range(first.column, last.column + 1):
        x = 1.5 * column * radius
        lift = column % 2 / 2
        for row in range(first.row, last.row + 1):
            at = Coord(column, row)
            y = HEIGHT * (row - lift) * radius
            if tile := ground.tile(at):
                opacity = 0.55 * ground.tinted if covered.contains(x / radius, y / radius) else 1
                look = stamp(
                    tile.terrain,
                    tile.roads,
                    tile.rivers,
                    tile.marker,
                    tile.fog,
                    radius,
                    ratio,
                    opacity,
                )
            elif ground.grid:
                look = stamp("", 0, 0, "", "visited", radius, ratio, 1)
            else:
                continue
            painter.drawPixmap(QPointF(x - half, y - half), look)
            if tile and radius >= NUMBERS_FROM:
                _number(painter, sheet, QPointF(x, y), at, radius, dim=tile.fog == "unknown")
            if tile and radius >= 2 * HEXES_FROM and ground.is_pinned(at):
                icons.draw(
                    painter,
                    QRectF(x + 0.3 * radius, y - 0.45 * radius, radius / 2, radius / 2),
                    "map-marker",
                    "accent",
                )


def _number(
    painter: QPainter, sheet: QRectF, centre: QPointF, at: Coord, radius: float, dim: bool
) -> None:
    """Draws a hex's number. Where no fog darkens the ground, it stands on a plate."""
    size = min(radius / (3.7 if len(str(at)) == 4 else 4.6), 18)
    font = tokens.sized_font(size)
    plate = QRectF(0, 0, painting.width(str(at), font) + 0.6 * size, 1.25 * size)
    plate.moveCenter(centre - QPointF(0, 0.64 * radius))
    if not plate.adjusted(-1, -1, 1, 1).intersects(sheet):
        return
    if not dim:
        painting.box(painter, plate, "map_line", size / 3)
    painting.text(painter, plate, str(at), font, "map_number", painting.CENTRE)
