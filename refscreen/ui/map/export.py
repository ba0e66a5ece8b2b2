"""A whole map as a PNG."""

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QImage, QPainter

from refscreen.base.errors import Refused
from refscreen.player.view import PlayerView
from refscreen.ui.map.camera import Camera, extent
from refscreen.ui.map.painter import paint_scene
from refscreen.ui.map.scene import Ground, GroupMarker, MapDrawing, PlacedPicture
from refscreen.ui.map.sheets import Sheets

_RADIUS = 64
_LONGEST_SIDE = 7000


def players_png(view: PlayerView, picture: PlacedPicture | None) -> bytes:
    """The hexes that the players know, over their cut-out of any picture."""
    if not view.tiles:
        raise Refused("The players have not seen any of the map yet.")
    return as_png(players_drawing(view, picture), extent(view.tiles))


def players_drawing(view: PlayerView, picture: PlacedPicture | None) -> MapDrawing:
    """The players' ground and their groups' markers, under a clear noon sky."""
    others = [GroupMarker(each.name, each.hex) for each in view.markers]
    ground = Ground(view.tiles, picture)
    return MapDrawing(ground, view.trail, name=view.group or None, others=others)


def as_png(scene: MapDrawing, area: QRectF) -> bytes:
    radius = min(_RADIUS, _LONGEST_SIDE / max(area.width(), area.height()))
    image = QImage((area.size() * radius).toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        camera = Camera(area.center().x(), area.center().y(), radius)
        paint_scene(painter, QRectF(image.rect()), camera, scene, Sheets())
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
