"""Draws a hex map. It is given tiles, so it can draw only what its caller may show."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from refscreen.model import hexes
from refscreen.model.hexes import HEIGHT, Coord
from refscreen.player.view import Tile
from refscreen.ui import icons, theme
from refscreen.ui.widgets import painting

_ICONS = {
    "plains": "grass",
    "farmland": "barley",
    "forest": "pine-tree",
    "thick forest": "forest",
    "hills": "terrain",
    "mountains": "image-filter-hdr",
    "swamp": "sprout",
    "water": "waves",
    "town": "home-group",
    "city": "city",
}
_SETTLED = ("town", "city")
_ICONS_FROM, _LABELS_FROM, _NUMBERS_FROM = 8, 12, 27


@dataclass
class Camera:
    x: float = 0
    y: float = 0
    """The point of the map that is in the middle of the view."""
    radius: float = 36
    """Pixels from a hex's centre to its corner."""

    def to_screen(self, at: Coord, view: QRectF) -> QPointF:
        x, y = hexes.centre(at)
        return view.center() + QPointF(x - self.x, y - self.y) * self.radius

    def to_map(self, point: QPointF, view: QRectF) -> tuple[float, float]:
        offset = (point - view.center()) * (1 / self.radius)
        return self.x + offset.x(), self.y + offset.y()

    def frame(self, coords: Sequence[Coord], view: QRectF, least: float, most: float) -> None:
        """Fits these hexes into the view."""
        xs, ys = zip(*map(hexes.centre, coords), strict=True)
        self.x, self.y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        across, down = max(xs) - min(xs) + 2.4, max(ys) - min(ys) + 1.6 * HEIGHT
        self.radius = max(least, min(most, view.width() / across, view.height() / down))

    def visible(self, view: QRectF) -> Iterator[Coord]:
        (left, top), (right, bottom) = (
            self.to_map(each, view) for each in (view.topLeft(), view.bottomRight())
        )
        for column in range(math.floor(left / 1.5), math.ceil(right / 1.5) + 1):
            for row in range(math.floor(top / HEIGHT), math.ceil(bottom / HEIGHT) + 2):
                yield Coord(column, row)


@dataclass(frozen=True)
class Scene:
    tile: Callable[[Coord], Tile | None]
    trail: Sequence[Coord] = ()
    dimmed: Callable[[Coord], bool] = lambda _: False
    grid: bool = False
    """Whether hexes with no tile are drawn as empty outlines."""
    route: Sequence[Coord] = ()
    picked: Coord | None = None
    pinned: Callable[[Coord], bool] = lambda _: False


def hexagon(centre: QPointF, radius: float) -> QPolygonF:
    angles = (math.pi * corner / 3 for corner in range(6))
    return QPolygonF([centre + QPointF(math.cos(each), math.sin(each)) * radius for each in angles])


def _pen(colour: QColor, width: float, dashes: Sequence[float] = ()) -> QPen:
    pen = QPen(
        colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )
    if dashes:
        pen.setDashPattern(list(dashes))
    return pen


def _lines(sides: int, radius: float, bend: QPointF) -> QPainterPath:
    """From each marked side's middle: a curve if there are two, else to the centre."""
    angles = [math.pi * (side / 3 - 0.5) for side in range(6) if sides >> side & 1]
    ends = [QPointF(math.cos(each), math.sin(each)) * (radius * HEIGHT / 2) for each in angles]
    path = QPainterPath()
    for end in ends[:1] if len(ends) == 2 else ends:
        path.moveTo(end)
        path.quadTo(bend, ends[1] if len(ends) == 2 else QPointF())
    return path


@lru_cache(maxsize=1024)
def _stamp(look: tuple[str, int, int, bool], radius: float, ratio: float, ground: str) -> QPixmap:
    """One hex's picture. `ground` is in the key so that another theme gets its own."""
    terrain, roads, rivers, dimmed = look
    side = math.ceil((2 * radius + 2) * ratio)
    stamp = QPixmap(side, side)
    stamp.setDevicePixelRatio(ratio)
    stamp.fill(Qt.GlobalColor.transparent)
    with QPainter(stamp) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / ratio / 2, side / ratio / 2)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(terrain.replace(" ", "_") or "map_grid"))
        painter.drawPolygon(hexagon(QPointF(), radius - min(1, radius / 30)))
        if rivers and terrain != "water":
            course = _lines(rivers, radius, QPointF(0.16, 0.12) * radius)
            painter.strokePath(course, _pen(theme.colour("river"), max(1.2, radius / 9)))
        if terrain and terrain not in _SETTLED and radius >= _ICONS_FROM:
            painter.setOpacity(0.22 if roads or rivers else 0.5)
            icons.draw(painter, _icon_box(radius), _ICONS[terrain], "map_ink")
        painter.setOpacity(0.75)
        painter.strokePath(
            _lines(roads, radius, QPointF()), _pen(theme.colour("road"), max(1, radius / 15))
        )
        painter.setOpacity(1)
        if terrain in _SETTLED and radius >= _ICONS_FROM:
            painter.drawEllipse(QPointF(), radius * 0.45, radius * 0.45)
            icons.draw(painter, _icon_box(radius), _ICONS[terrain], "map_text")
        if dimmed:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(QRectF(-side, -side, 2 * side, 2 * side), theme.colour("map_fog"))
    return stamp


def _icon_box(radius: float) -> QRectF:
    return QRectF(-0.39 * radius, -0.36 * radius, 0.78 * radius, 0.78 * radius)


def paint_map(painter: QPainter, view: QRectF, camera: Camera, scene: Scene) -> None:
    painter.save()
    painting.box(painter, view, "map_ground", theme.size("corner"))
    painter.setClipRect(view)
    ratio, radius = painter.device().devicePixelRatioF(), camera.radius
    ground = theme.colour("map_ground").name()
    named: list[tuple[QPointF, str]] = []
    numbers = theme.sized_font(min(radius / 3.7, 18))
    for at in camera.visible(view):
        tile = scene.tile(at)
        if tile is None and not scene.grid:
            continue
        centre, dimmed = camera.to_screen(at, view), scene.dimmed(at)
        look = (tile.terrain, tile.roads, tile.rivers, dimmed) if tile else ("", 0, 0, False)
        stamp = _stamp(look, round(radius, 1), ratio, ground)
        painter.drawPixmap(centre - QPointF(stamp.width(), stamp.height()) * (0.5 / ratio), stamp)
        if tile and radius >= _NUMBERS_FROM:
            painter.setOpacity(0.35 if dimmed else 0.7)
            top = QRectF(centre.x() - radius, centre.y() - 0.82 * radius, 2 * radius, 0.36 * radius)
            painting.text(painter, top, str(at), numbers, "map_text", painting.CENTRE)
            painter.setOpacity(1)
        if tile and scene.pinned(at):
            pin = QRectF(
                centre.x() + 0.3 * radius, centre.y() - 0.45 * radius, radius / 2, radius / 2
            )
            icons.draw(painter, pin, "map-marker", "accent")
        if tile and tile.label and radius >= _LABELS_FROM:
            named.append((centre, tile.label))
    _paint_party(painter, view, camera, scene)
    for centre, name in named:
        _paint_label(painter, centre, name, radius)
    painter.restore()


def _paint_party(painter: QPainter, view: QRectF, camera: Camera, scene: Scene) -> None:
    radius = camera.radius
    stroke = max(2.0, radius / 14)

    def line(coords: Sequence[Coord], pen: QPen) -> None:
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF([camera.to_screen(at, view) for at in coords]))

    painter.setBrush(Qt.BrushStyle.NoBrush)
    line(scene.trail, _pen(theme.colour("map_text"), stroke, (0.1, 2.4)))
    line([*scene.trail[-1:], *scene.route], _pen(theme.colour("accent"), stroke, (2.5, 2.5)))
    if scene.picked:
        painter.setPen(_pen(theme.colour("accent"), stroke))
        painter.drawPolygon(hexagon(camera.to_screen(scene.picked, view), radius - stroke / 2))
    if scene.trail:
        centre, size = camera.to_screen(scene.trail[-1], view), max(7.0, radius * 0.46)
        painter.setPen(_pen(theme.colour("map_ground"), stroke * 0.7))
        painter.setBrush(theme.colour("accent"))
        painter.drawEllipse(centre, size, size)
        badge = QRectF(0, 0, size * 1.4, size * 1.4)
        badge.moveCenter(centre)
        icons.draw(painter, badge, "account-group", "on_accent")


def _paint_label(painter: QPainter, centre: QPointF, name: str, radius: float) -> None:
    font = theme.sized_font(max(theme.size("tiny"), min(radius / 2.8, 28)), bold=True)
    path = QPainterPath()
    path.addText(
        centre + QPointF(-painting.width(name, font) / 2, 0.5 * radius + 0.8 * font.pixelSize()),
        font,
        name,
    )
    painter.strokePath(path, _pen(theme.colour("map_ground"), font.pixelSize() / 4))
    painter.fillPath(path, theme.colour("map_text"))
