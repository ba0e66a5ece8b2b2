"""Places and draws the markers of groups, of those left in hexes, of sites and of encounters."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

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
_FIRST_ANGLE = -20
_ANGLE_STEP = 50


class _Disc(NamedTuple):
    """Where a group's marker is on the screen."""

    group: GroupMarker
    centre: QPointF
    radius: float
    tier: int
    """How many groups in its hex come before it."""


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
        discs.append(_Disc(group, centre, radius, tier))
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
    others = _other_discs(view, camera, scene)
    for disc in others:
        _paint_disc(painter, disc.centre, disc.radius, "account-group", "map_ground", "accent")
    if scene.trail:
        centre = camera.to_screen(scene.trail[-1], view)
        _paint_disc(painter, centre, size, "account-group", "accent", "on_accent")
    if camera.radius >= _TAGS_FROM:
        _paint_tags(painter, view, camera, scene, others)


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


def _paint_tags(
    painter: QPainter, view: QRectF, camera: Camera, scene: MapDrawing, others: Sequence[_Disc]
) -> None:
    """Names the groups, each above its hex's first marker."""
    letters = max(tokens.size("tiny"), round(camera.radius * 0.28))
    font = tokens.sized_font(letters, bold=True)
    height = letters * 1.5

    def paint_tag(group: GroupMarker, tier: int, fill: str, ink: str) -> None:
        width = min(painting.width(group.name, font), _WIDEST_TAG * letters)
        words = QRectF(0, 0, width, height)
        rise = _full_size(camera) + (tier + 0.6) * (height + 1)
        words.moveCenter(camera.to_screen(group.at, view) - QPointF(0, rise))
        tag = words.adjusted(-letters / 2, 0, letters / 2, 0)
        painting.box(painter, tag, fill, height / 2)
        painting.text(painter, words, group.name, font, ink, painting.CENTRE)

    for disc in others:
        paint_tag(disc.group, disc.tier, "map_ground", "map_text")
    if scene.trail and scene.name:
        paint_tag(GroupMarker(scene.name, scene.trail[-1]), 0, "accent", "on_accent")
