"""Hands frames to the overlay's server, and remembers whether it is switched on."""

import base64
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QObject, QRectF, QSettings, Qt, Signal
from PySide6.QtGui import QImage, QPainter

from refscreen.overlay import messages
from refscreen.overlay.pages import PAGES, USUAL_PORT, assets
from refscreen.ui.map.sheets import Sheets
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.stage import SIZE
from refscreen.ui.theme import tokens

if TYPE_CHECKING:
    from refscreen.overlay.server import Server

_MAP = PAGES["map"].size


def _encoded(image: QImage) -> str:
    """The picture as an address for an <img>. The server calls this, in its own thread."""
    if image.isNull():
        return ""
    if image.width() > SIZE.width() or image.height() > SIZE.height():
        smooth = Qt.TransformationMode.SmoothTransformation
        image = image.scaled(SIZE.toSize(), Qt.AspectRatioMode.KeepAspectRatio, smooth)
    kind = "png" if image.hasAlphaChannel() else "jpeg"
    buffer = QBuffer()
    image.save(buffer, kind, 88)  # type: ignore[call-overload]
    return f"data:image/{kind};base64,{base64.b64encode(buffer.data().data()).decode()}"


def _picture_message(name: str, image: QImage) -> str:
    return messages.picture(name, _encoded(image))


class Stream(QObject):
    """Starts and stops the overlay's server, and feeds it frames."""

    switched = Signal()

    def __init__(self, settings: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._sheets = Sheets()
        self._server: Server | None = None
        self._sent: dict[str, object] = {}

    @property
    def port(self) -> int:
        saved = str(self._settings.value("overlay/port", ""))
        return int(saved) if saved.isdecimal() and 0 < int(saved) < 2**16 else USUAL_PORT

    @property
    def running(self) -> bool:
        return self._server is not None

    @property
    def wanted(self) -> bool:
        return self._settings.value("overlay/on", "") == "yes"

    def start(self, port: int) -> None:
        # Imported here, since most evenings have no stream and it loads slowly.
        from refscreen.overlay.server import Server

        self.shut()
        self._server = Server(port, assets(tokens.codes(tokens.STAGE.theme)))
        self._settings.setValue("overlay/port", port)
        self._settings.setValue("overlay/on", "yes")
        self.switched.emit()

    def switch_off(self) -> None:
        self._settings.setValue("overlay/on", "no")
        self.shut()
        self.switched.emit()

    def shut(self) -> None:
        if self._server:
            self._server.stop()
        self._server = None
        self._sent = {}

    def show_frame(self, frame: Frame) -> None:
        if self._server is None:
            return
        view = frame.view
        poster = frame.view.poster
        news = {"view": partial(messages.view, view, frame.moments, frame.cut)}
        if self._is_new("map", frame.map_looks):
            news["map"] = partial(_picture_message, "map", self._map(frame))
        if self._is_new("poster", name := poster.picture if poster else ""):
            news["poster"] = partial(_picture_message, "poster", frame.pictures.get(name, QImage()))
        self._server.publish(news)

    def _is_new(self, name: str, looks: object) -> bool:
        new = self._sent.get(name) != looks
        self._sent[name] = looks
        return new

    def _map(self, frame: Frame) -> QImage:
        if not frame.view.has_map:
            return QImage()
        image = QImage(*_MAP, QImage.Format.Format_RGB32)
        with QPainter(image) as painter, tokens.staged():
            painter.fillRect(image.rect(), tokens.colour("ground"))
            frame.paint_map(painter, QRectF(image.rect()), 1, self._sheets)
        return image
