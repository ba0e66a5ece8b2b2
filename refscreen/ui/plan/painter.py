"""Paints a sketch: the one way that a floor is drawn, on any screen and on paper."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen, QRegion

from refscreen.model.floor_plan import Outline, Point
from refscreen.sites import geometry, spaces
from refscreen.sites.sketch import Sketch, SketchOpening, SketchRoom
from refscreen.ui.plan import contents, furniture, openings
from refscreen.ui.plan.arranging import Arrangement, arrange
from refscreen.ui.plan.camera import Camera, magnified
from refscreen.ui.plan.finish import PLAIN, Finish
from refscreen.ui.plan.survey import RoomSurvey, Survey, floor_of, line_of, survey
from refscreen.ui.theme import tokens

_LEAST_GRID = 10
"""The pixels to a square below which the grid is left out."""
_MOST_GRID_LINES = 600
"""Each way across one room."""
_LABEL_SPILL = 8
"""In pixels, how far a label's paint may reach past its box."""
_WALLS = {"dark": "plan_dim_wall", "present": "accent"}
_OVER_PICTURE = {"dark": "plan_veil", "present": "plan_glow"}

_Rooms = list[tuple[SketchRoom, RoomSurvey]]


def paint(
    painter: QPainter, sketch: Sketch, camera: Camera, view: QRectF, finish: Finish = PLAIN
) -> None:
    """Paints what the camera sees, over whatever ground is there."""
    painter.save()
    painter.setClipRect(view, Qt.ClipOperation.IntersectClip)
    origin = camera.origin(view)
    painter.translate(origin)
    paint_part(painter, sketch, survey(sketch), view.translated(-origin), camera.scale, finish)
    painter.restore()


def overhang(scale: float) -> float:
    """How many pixels past a room's or an opening's bounds its paint may reach."""
    return 14 + scale * 0.5


def paint_part(
    painter: QPainter, sketch: Sketch, measured: Survey, part: QRectF, scale: float, finish: Finish
) -> None:
    """Paints whatever touches a part of a floor, in pixels from the floor's origin."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    seen = _squares_near(part, scale)
    rooms = _rooms_in(sketch, measured, seen)
    reaching = zip(sketch.openings, measured.reaches, strict=True)
    ways = [opening for opening, reach in reaching if reach.intersects(seen)]
    with _in_squares(painter, scale):
        _paint_ground(painter, sketch, rooms, scale, finish)
        if scale >= furniture.LEAST_SCALE:
            _paint_furniture(painter, rooms, magnified(part, 1 / scale), scale, finish)
        _paint_walls(painter, rooms, scale, finish)
    _paint_openings(painter, ways, measured, scale, finish)
    near = part.adjusted(-_LABEL_SPILL, -_LABEL_SPILL, _LABEL_SPILL, _LABEL_SPILL)
    for room, own in rooms:
        _paint_contents(painter, room, arrange(room, own.flights, scale), near, finish)


def paint_bare_part(
    painter: QPainter, sketch: Sketch, measured: Survey, part: QRectF, scale: float, finish: Finish
) -> None:
    """Paints only the floors and the walls of that part, which is quick."""
    rooms = _rooms_in(sketch, measured, _squares_near(part, scale))
    with _in_squares(painter, scale):
        _paint_ground(painter, sketch, rooms, scale, finish)
        _paint_walls(painter, rooms, scale, finish)


def _squares_near(part: QRectF, scale: float) -> QRectF:
    """The squares from which paint may reach some pixels."""
    margin = overhang(scale)
    return magnified(part.adjusted(-margin, -margin, margin, margin), 1 / scale)


def _rooms_in(sketch: Sketch, measured: Survey, squares: QRectF) -> _Rooms:
    surveyed = zip(sketch.rooms, measured.rooms, strict=True)
    return [(room, own) for room, own in surveyed if own.bounds.intersects(squares)]


@contextmanager
def _in_squares(painter: QPainter, scale: float) -> Iterator[None]:
    painter.save()
    painter.scale(scale, scale)
    yield
    painter.restore()


def _paint_ground(
    painter: QPainter, sketch: Sketch, rooms: _Rooms, scale: float, finish: Finish
) -> None:
    """Paints a diagram's lines, whatever stands in a room's holes, the floors, and the picture."""
    if sketch.links:
        painter.setPen(QPen(finish.colour("plan_dim_wall"), openings.wall_width(scale) / scale))
        painter.drawLines([line_of(each) for each in sketch.links])
    # The edges are hard, so that no seam shows in a doorway. The walls cover them.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for room, _ in rooms:
        for hole in room.shape.holes:
            painter.fillPath(floor_of(hole, ()), finish.colour("plan_dark"))
    painter.setPen(QPen(finish.colour("plan_grid"), 0))
    for room, own in rooms:
        painter.fillPath(own.floor, finish.colour(f"plan_{room.light}"))
        if room.shape.is_outdoors:
            ground = "plan_paving" if room.shape.is_paved else "plan_grass"
            painter.fillPath(own.floor, finish.colour(ground))
        if scale >= _LEAST_GRID:
            painter.drawLines(_grid(room.shape.outline, room.shape.holes))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if finish.picture is not None and sketch.picture_box:
        _paint_picture(painter, finish.picture, QRectF(*sketch.picture_box), rooms, finish)


def _paint_picture(
    painter: QPainter, picture: QImage, box: QRectF, rooms: _Rooms, finish: Finish
) -> None:
    """Paints a picture over the floors, and their light over that."""
    painter.drawImage(box, picture)
    if finish.is_ink:
        return
    for room, own in rooms:
        if room.light in _OVER_PICTURE and box.contains(own.bounds.center()):
            painter.fillPath(own.floor, finish.colour(_OVER_PICTURE[room.light]))


def _paint_furniture(
    painter: QPainter, rooms: _Rooms, seen: QRectF, scale: float, finish: Finish
) -> None:
    for room, _ in rooms:
        pieces = furniture.touching(room.shape.furniture, seen)
        if pieces:
            painter.setOpacity(0.7 if room.light == "dark" and not finish.is_ink else 1)
            furniture.paint_furniture(painter, pieces, scale, finish)
    painter.setOpacity(1)


@lru_cache(maxsize=2048)
def _grid(outline: Outline, holes: tuple[Outline, ...]) -> list[QLineF]:
    """The lines between a room's squares."""
    rings = (outline, *holes)
    flipped = tuple(tuple(Point(y, x) for x, y in ring) for ring in rings)
    level = [QLineF(start, y, end, y) for y, start, end in _level_lines(rings)]
    return level + [QLineF(x, start, x, end) for x, start, end in _level_lines(flipped)]


def _level_lines(rings: tuple[Outline, ...]) -> Iterator[tuple[int, float, float]]:
    """The stretches of each whole y that are on the floor."""
    box = geometry.bounds(rings[0])
    sides = [side for ring in rings for side in geometry.sides(ring)]
    for y in range(math.floor(box.top) + 1, math.ceil(box.bottom))[:_MOST_GRID_LINES]:
        walls = spaces.crossings(sides, y)
        for start, end in zip(walls[::2], walls[1::2], strict=True):
            yield y, start, end


def _paint_walls(painter: QPainter, rooms: _Rooms, scale: float, finish: Finish) -> None:
    """Paints the dimmest first, so that a shared wall is as bright as its brighter room."""
    by_colour: dict[str, list[QLineF]] = {"plan_dim_wall": [], "plan_wall": [], "accent": []}
    edges = []
    for room, own in rooms:
        if room.shape.is_outdoors:
            edges += own.walls
            by_colour["plan_dim_wall"] += own.hole_walls
        else:
            by_colour[_WALLS.get(room.light, "plan_wall")] += own.walls + own.hole_walls
    width = openings.wall_width(scale) / scale
    dashed = QPen(finish.colour("plan_dim_wall"), max(1 / scale, width / 3))
    dashed.setDashPattern([3, 4])
    painter.setPen(dashed)
    painter.drawLines(edges)
    for colour, lines in by_colour.items():
        painter.setPen(QPen(finish.colour(colour), width))
        painter.drawLines(lines)


def _paint_openings(
    painter: QPainter, ways: list[SketchOpening], measured: Survey, scale: float, finish: Finish
) -> None:
    in_walls = []
    for each in ways:
        if each.kind == "stairs":
            openings.paint_stairs(painter, each, measured.flights[each.at], scale, finish)
        else:
            in_walls.append(each)
    if scale < openings.LEAST_DETAIL:
        openings.paint_strokes(painter, in_walls, scale, finish)
        return
    for each in in_walls:
        openings.paint_opening(painter, each, scale, finish)


def _paint_contents(
    painter: QPainter, room: SketchRoom, arranged: Arrangement, near: QRectF, finish: Finish
) -> None:
    if arranged.label_box.intersects(near):
        contents.paint_label(painter, room, arranged, finish)
    seated = list(zip(room.tokens, arranged.tokens, strict=True))
    for token, seat in seated:
        contents.paint_token(painter, token, seat, finish)
    for token, seat in seated:
        contents.paint_count(painter, token, seat, finish)


def highlight(painter: QPainter, room: SketchRoom, camera: Camera, view: QRectF) -> None:
    """Faintly lights a room, such as the one under the pointer."""
    floor = camera.transform(view).map(floor_of(room.shape.outline, room.shape.holes))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setOpacity(0.07)
    painter.fillPath(floor, tokens.colour("plan_text"))
    painter.restore()


def mark_picked(
    painter: QPainter, sketch: Sketch, room: SketchRoom, camera: Camera, view: QRectF
) -> None:
    """Lights a room and lines its walls, leaving its doors clear."""
    highlight(painter, room, camera, view)
    to_screen = camera.transform(view)
    floor = to_screen.map(floor_of(room.shape.outline, room.shape.holes))
    width = openings.wall_width(camera.scale) + 8
    around = floor.boundingRect().adjusted(-width, -width, width, width)
    lined = QRegion(view.toAlignedRect())
    reach = max(openings.badge_radius(camera.scale), width / 2 + 1)
    for door in (each for each in sketch.openings if each.kind == "door"):
        middle = camera.to_screen(door.at.middle, view)
        if around.contains(middle):
            line = to_screen.map(line_of(door.at))
            gap = QRectF(line.p1(), line.p2()).normalized()
            across = max(0, reach - gap.width() / 2)
            down = max(0, reach - gap.height() / 2)
            lined -= QRegion(gap.adjusted(-across, -down, across, down).toRect())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRegion(lined, Qt.ClipOperation.IntersectClip)
    painter.setClipPath(floor, Qt.ClipOperation.IntersectClip)
    painter.setOpacity(0.55)
    pen = QPen(tokens.colour("sky"), width)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    painter.strokePath(floor, pen)
    painter.restore()


def highlight_opening(
    painter: QPainter, opening: SketchOpening, camera: Camera, view: QRectF
) -> None:
    """Rings the door, window or stairs under the pointer."""
    radius = max(math.dist(*opening.at) * camera.scale / 2, openings.badge_radius(camera.scale)) + 3
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(tokens.colour("sky"), 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(camera.to_screen(opening.at.middle, view), radius, radius)
    painter.restore()
