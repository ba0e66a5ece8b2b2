"""The small map on which an adventure's start is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from refscreen.model import hexes
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import HexMap
from refscreen.ui.desk import Desk
from refscreen.ui.map.camera import Camera
from refscreen.ui.map.painter import paint_scene
from refscreen.ui.map.region import Region
from refscreen.ui.map.scene import MapDrawing
from refscreen.ui.map.sheets import Sheets
from refscreen.ui.theme import tokens

_SMALLEST_HEX = 10
_LARGEST_HEX = 30


class StartMap(QWidget):
    """Shows the map as it would be with the adventure on it. A large one follows the start."""

    picked = Signal(object)
    """The hex that was clicked."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setAccessibleName("Where it starts")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(tokens.scaled(380), tokens.scaled(300))
        self._ground = Region(desk.picture)
        self._ground.show(desk.campaign.map)
        self._sheets = Sheets()
        self._trail = desk.campaign.party.trail[-1:]
        self._drawing = MapDrawing(self._ground, self._trail)

    def show_on(self, region: HexMap, start: Coord, places: Sequence[Coord]) -> None:
        self._ground.show(region)
        self._drawing = MapDrawing(self._ground, self._trail, picked=start, sites=places)
        self.update()

    def camera(self) -> Camera:
        view = QRectF(self.rect())
        whole = self._ground.whole
        camera = Camera()
        camera.frame(whole, view, _SMALLEST_HEX, _LARGEST_HEX)
        if self._drawing.picked and camera.radius == _SMALLEST_HEX:
            camera.x, camera.y = hexes.centre(self._drawing.picked)
        return camera

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_scene(painter, QRectF(self.rect()), self.camera(), self._drawing, self._sheets)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = hexes.nearest(*self.camera().to_map(event.position(), QRectF(self.rect())))
        if self._ground.tile(at):
            self.picked.emit(at)
