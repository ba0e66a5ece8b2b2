"""A view together with its pictures: all that a screen is handed."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from refscreen.player.show.cue import Cue
from refscreen.player.show.on_air import OnAir
from refscreen.player.view import BLANK, PlayerView
from refscreen.ui.map.camera import Camera, extent
from refscreen.ui.map.export import players_drawing
from refscreen.ui.map.painter import daylight, paint_scene
from refscreen.ui.map.scene import PlacedPicture
from refscreen.ui.map.sheets import Sheets
from refscreen.ui.player.plan_ground import FlatView, FloorPicture

_RADII = (34, 40, 48, 57, 68, 81, 96)
"""The sizes that a hex may have. With so few, most steps keep the zoom and the drawn ground."""


class Frame(Struct, frozen=True):
    """What the players' screens show at one time, with the pictures and cues that go with it."""

    view: PlayerView = BLANK
    ground: PlacedPicture | None = None
    """The part of the referee's own map that the players have seen."""
    pictures: Mapping[str, QImage] = {}
    """Those that the view names."""
    floor: FloorPicture | None = None
    """The part of a site's picture that the players have explored."""
    flat: FlatView | None = None
    """For the player window alone, if it lies flat."""
    cue: Cue | None = None
    serial: int = 0
    has_landed: bool = True
    deaths: tuple[Cue, ...] = ()

    @property
    def on_air(self) -> OnAir:
        """The frame without its pictures."""
        return OnAir(self.view, self.cue, self.serial, self.has_landed, self.deaths)

    def has_ground_of(self, other: "Frame") -> bool:
        """Whether the two have the same pictures under the map and the plan, lying the same way."""
        return self.ground is other.ground and self.floor is other.floor and self.flat == other.flat

    @property
    def map_looks(self) -> object:
        """A value that stays equal for as long as the map looks the same."""
        view = self.view
        if view.plan:
            return view.plan.sketch, self.floor, bool(view.round)
        return (
            view.has_map,
            view.tiles,
            view.trail,
            view.group,
            view.markers,
            daylight(view.hour),
            view.weather_icon,
            self.ground,
        )

    def paint_map(
        self,
        painter: QPainter,
        area: QRectF,
        scale: float,
        sheets: Sheets,
        pin: QPointF | None = None,
    ) -> None:
        """Draws the plan or the map, framed by what the players know, so that no size shows.

        With a `pin`, a plan that lies flat has its middle there.
        """
        shown = self.view.plan
        if shown is None:
            self._paint_hexes(painter, area, scale, sheets)
            return
        # Imported here, since the start has no need of the painter of plans.
        from refscreen.ui.player import plan

        if self.flat and pin is not None:
            camera = plan.pinned(self.flat, area, pin)
            plan.paint_plan(painter, area, camera, shown.sketch, self.floor, self.pictures)
            return
        if self.view.round:
            camera = plan.close_up(shown, area, scale)
        else:
            camera = plan.framed(shown, area, scale)
        plan.paint_with_soft_edges(painter, area, camera, shown, self.floor, self.pictures)

    def _paint_hexes(self, painter: QPainter, area: QRectF, scale: float, sheets: Sheets) -> None:
        view = self.view
        camera = Camera()
        if known := [*view.tiles, *view.trail[-1:], *(each.hex for each in view.markers)]:
            radii = [each * scale for each in _RADII]
            camera.frame(extent(known), area, radii[0], radii[-1])
            camera.radius = max(each for each in radii if each <= camera.radius)
        inner = area.adjusted(camera.radius, camera.radius, -camera.radius, -camera.radius)
        if view.trail and not inner.contains(camera.to_screen(view.trail[-1], area)):
            camera.frame(extent(view.trail[-1:]), area, camera.radius, camera.radius)
        drawing = players_drawing(view, self.ground)
        scene = replace(drawing, hour=view.hour, weather_icon=view.weather_icon)
        paint_scene(painter, area, camera, scene, sheets)
