"""A view together with its pictures: all that a screen is handed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from refscreen.player.view import BLANK, Moment, PlayerView
from refscreen.ui.map.camera import Camera, extent
from refscreen.ui.map.painter import daylight, paint_scene
from refscreen.ui.map.scene import Ground, MapDrawing, PlacedPicture
from refscreen.ui.map.sheets import Sheets


@dataclass(frozen=True)
class Frame:
    view: PlayerView = BLANK
    ground: PlacedPicture | None = None
    """The part of the referee's own map that the players have seen."""
    pictures: Mapping[str, QImage] = field(default_factory=dict)
    """Those that the view names."""
    moments: tuple[Moment, ...] = ()
    cut: bool = True
    """Whether any moment that is still on show must go at once."""

    @property
    def map_looks(self) -> object:
        """Equal for as long as the map looks the same."""
        view = self.view
        return (
            view.has_map,
            view.tiles,
            view.trail,
            daylight(view.hour),
            view.weather_icon,
            self.ground,
        )

    def paint_map(self, painter: QPainter, area: QRectF, scale: float, sheets: Sheets) -> None:
        """Framed by what the players know, so that not even the map's size shows."""
        view = self.view
        camera = Camera()
        if known := [*view.tiles, *view.trail[-1:]]:
            camera.frame(extent(known), area, 34 * scale, 96 * scale)
        inner = area.adjusted(camera.radius, camera.radius, -camera.radius, -camera.radius)
        if view.trail and not inner.contains(camera.to_screen(view.trail[-1], area)):
            camera.frame(extent(view.trail[-1:]), area, camera.radius, camera.radius)
        ground = Ground(view.tiles, self.ground)
        scene = MapDrawing(ground, view.trail, hour=view.hour, weather_icon=view.weather_icon)
        paint_scene(painter, area, camera, scene, sheets)
