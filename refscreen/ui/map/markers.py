"""Places and draws the markers of groups, of those left in hexes, of sites and of encounters."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QFont, QPainter

from refscreen.model.hexes import Coord
from refscreen.ui.map.camera import Camera
from refscreen.ui.map.scene import GroupMarker, MapDrawing
from refscreen.ui.map.stamps import pen
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets import painting

_TAGS_FROM = 14
"""The radius of a hex from which groups are named."""
_WIDEST_TAG = 9
"""In heights of its letters."""
_MOST_TIERS = 4
_FIRST_ANGLE = -20
_ANGLE_STEP = 50


class _Disc(NamedTuple):
    """Where a group's marker is on the screen."""

    group: GroupMarker
    centre: QPointF
    radius: float

    @property
    def bounds(self) -> QRectF:
        reach = QPointF(self.radius, self.radius)
        return QRectF(self.centre - reach, self.centre + reach)


def _full_size(camera: Camera) -> float:
    return max(8.0, camera.radius * 0.46)


def _other_discs(view: QRectF, camera: Camera, scene: MapDrawing) -> list[_Disc]:
    """The groups that are out of focus. Those that share a hex stand round its first."""
    size = _full_size(camera)
    standing: Counter[Coord] = Counter(scene.trail[-1:])
    discs = []
    for group in scene.others:
        tier = standing[group.at]
        standing[group.at] += 1
        centre = camera.to_screen(group.at, view)
        radius = size * 0.85
        if tier:
            centre += QLineF.fromPolar(size * 1.45, _FIRST_ANGLE - _ANGLE_STEP * (tier - 1)).p2()
            radius = size * 0.62
        discs.append(_Disc(group, centre, radius))
    return discs


def group_under(
    point: QPointF, view: QRectF, camera: Camera, scene: MapDrawing
) -> GroupMarker | None:
    """The group out of focus whose marker is at a point of the screen, if there is one."""
    for disc in reversed(_other_discs(view, camera, scene)):
        if QLineF(point, disc.centre).length() <= disc.radius:
            return disc.group
    return None


def paint_markers(painter: QPainter, view: QRectF, camera: Camera, scene: MapDrawing) -> None:
    """Draws everyone's marker. That of the group in focus is the largest, and alone is filled."""
    size = _full_size(camera)
    for at in scene.occupied:
        corner = camera.to_screen(at, view) + QPointF(-1.25, 0.45) * size
        if view.contains(corner):
            _paint_disc(painter, corner, size * 0.55, "account", "map_text", "map_ground")
    for at in scene.prepared:
        corner = camera.to_screen(at, view) + QPointF(-1.25, -0.7) * size
        if view.contains(corner):
            _paint_disc(painter, corner, size * 0.55, "sword", "map_text", "map_ground")
    for at in scene.sites:
        corner = camera.to_screen(at, view) + QPointF(1.25, -0.7) * size
        if view.contains(corner):
            _paint_disc(painter, corner, size * 0.55, "floor-plan", "map_text", "map_ground")
    for disc in _other_discs(view, camera, scene):
        _paint_disc(painter, disc.centre, disc.radius, "account-group", "map_ground", "accent")
    if scene.trail:
        centre = camera.to_screen(scene.trail[-1], view)
        _paint_disc(painter, centre, size, "account-group", "accent", "on_accent")


def _paint_disc(
    painter: QPainter, centre: QPointF, radius: float, icon: str, fill: str, ink: str
) -> None:
    rim = ink if fill == "map_ground" else "map_ground"
    painter.setPen(pen(rim, max(1.5, radius / 9)))
    painter.setBrush(tokens.colour(fill))
    painter.drawEllipse(centre, radius, radius)
    badge = QRectF(0, 0, radius * 1.4, radius * 1.4)
    badge.moveCenter(centre)
    icons.draw(painter, badge, icon, ink)


def paint_tags(
    painter: QPainter, view: QRectF, camera: Camera, scene: MapDrawing, names: Sequence[QRectF]
) -> None:
    """Names the groups, clear of the names of places, which are at `names`."""
    font = _tag_font(camera)
    tags = placed_tags(view, camera, scene, names)
    painter.setPen(pen("map_text", max(1, camera.radius / 40)))
    for disc, tag in tags:
        leader = QLineF(tag.center(), disc.centre)
        leader.setLength(leader.length() - disc.radius)
        painter.drawLine(leader)
    for disc, tag in tags:
        group = disc.group
        is_in_focus = group not in scene.others
        painting.box(painter, tag, "accent" if is_in_focus else "map_ground", tag.height() / 2)
        words = tag.adjusted(font.pixelSize() / 2, 0, -font.pixelSize() / 2, 0)
        ink = "on_accent" if is_in_focus else "map_text"
        painting.text(painter, words, group.name, font, ink, painting.CENTRE)


def _tag_font(camera: Camera) -> QFont:
    return tokens.sized_font(max(tokens.size("tiny"), round(camera.radius * 0.28)), bold=True)


def placed_tags(
    view: QRectF, camera: Camera, scene: MapDrawing, names: Sequence[QRectF]
) -> list[tuple[_Disc, QRectF]]:
    """Each group's tag, in the first place by its marker that covers no name, marker or tag."""
    if camera.radius < _TAGS_FROM:
        return []
    discs = _other_discs(view, camera, scene)
    if scene.trail and scene.name:
        own = GroupMarker(scene.name, scene.trail[-1])
        discs.insert(0, _Disc(own, camera.to_screen(own.at, view), _full_size(camera)))
    font = _tag_font(camera)
    letters = font.pixelSize()
    tags: list[tuple[_Disc, QRectF]] = []
    for disc in discs:
        width = min(painting.width(disc.group.name, font), _WIDEST_TAG * letters) + letters
        places = _places_by(disc.bounds, QSizeF(width, letters * 1.5))
        taken = [*names, *(tag for _, tag in tags)]
        markers = [other.bounds for other in discs if other is not disc]
        tags.append((disc, _clearest(places, taken, markers)))
    return tags


def _clearest(
    places: Iterable[QRectF], words: Sequence[QRectF], markers: Sequence[QRectF]
) -> QRectF:
    """The first of the places that covers the fewest words, and then the fewest markers."""

    def covered(place: QRectF) -> tuple[int, int]:
        return sum(map(place.intersects, words)), sum(map(place.intersects, markers))

    return min(places, key=covered)


def _places_by(marker: QRectF, size: QSizeF) -> Iterator[QRectF]:
    """Where a tag may go, nearest first: above a marker, to either side of it, and below."""
    step = size.height() + 1
    across = (marker.width() + size.width()) / 2 + 1
    down = (marker.height() + size.height()) / 2 + 1
    tag = QRectF(QPointF(), size)
    tag.moveCenter(marker.center())
    yield tag.translated(0, -down)
    yield tag.translated(0, step / 2 - down)
    for tier in range(_MOST_TIERS):
        for side in (across, -across):
            yield tag.translated(side, -tier * step)
            yield tag.translated(side, tier * step)
        yield tag.translated(0, down + tier * step)
        yield tag.translated(0, -down - (tier + 1) * step)
