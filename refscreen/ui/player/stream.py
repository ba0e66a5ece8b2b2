"""Hands frames to the overlay's server, and remembers whether it is switched on."""

import base64
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QBuffer, QObject, QRectF, QSettings, Qt, Signal
from PySide6.QtGui import QImage, QPainter

from refscreen.overlay import events, messages
from refscreen.overlay.pages import PAGES, USUAL_PORT, assets
from refscreen.ui.map.sheets import Sheets
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.stage import SIZE
from refscreen.ui.theme import tokens

if TYPE_CHECKING:
    from refscreen.overlay.server import Server

_MAPS = {"map": PAGES["map"].size, "wide map": (1430, 410)}
"""The shapes that a page chooses from. The wide one is for above a row of cameras."""
Writer = Callable[[], str]


class _Kept(NamedTuple):
    """A message that has been published, and what it was made from."""

    looks: object
    write: Writer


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
        self._sheets = {name: Sheets() for name in _MAPS}
        self._server: Server | None = None
        self._kept: dict[str, _Kept] = {}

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
        self._server = Server(port, assets())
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
        self._kept = {}

    def show_frame(self, frame: Frame) -> None:
        if self._server is None:
            return
        for_pages = self._pictures(frame)
        # This comes last, so that a page has the pictures when it draws.
        for_pages["view"] = cache(partial(messages.on_air, frame.on_air, list(for_pages)))
        for_tools = self._events(frame)
        # Whatever has left the air is forgotten, so that no page which comes later is sent it.
        on_air = for_pages.keys() | for_tools.keys()
        self._kept = {subject: kept for subject, kept in self._kept.items() if subject in on_air}
        self._server.publish(for_pages, for_tools)

    def _pictures(self, frame: Frame) -> dict[str, Writer]:
        writers = {}
        for name, image in frame.pictures.items():
            writers[name] = self._writer(name, name, partial(_picture_message, name, image))
        if frame.view.has_map:
            looks = (frame.map_looks, frame.view.look)
            for name in _MAPS:
                if self._is_new(name, looks):
                    image = self._map(frame, name)
                    self._writer(name, looks, partial(_picture_message, name, image))
                writers[name] = self._kept[name].write
        return writers

    def _events(self, frame: Frame) -> dict[str, Writer]:
        told = {}
        if frame.cue and frame.has_landed:
            told["cue"] = events.landed(frame.cue, frame.serial)
        told["state"] = events.state(frame.view)
        return {each: self._writer(each, text, partial(str, text)) for each, text in told.items()}

    def _is_new(self, subject: str, looks: object) -> bool:
        return subject not in self._kept or self._kept[subject].looks != looks

    def _writer(self, subject: str, looks: object, write: Writer) -> Writer:
        """What writes a subject's message. It is replaced, and so sent, when `looks` changes."""
        if self._is_new(subject, looks):
            self._kept[subject] = _Kept(looks, cache(write))
        return self._kept[subject].write

    def _map(self, frame: Frame, name: str) -> QImage:
        image = QImage(*_MAPS[name], QImage.Format.Format_RGB32)
        with QPainter(image) as painter, tokens.staged(frame.view.look):
            painter.fillRect(image.rect(), tokens.colour("plan_ground"))
            frame.paint_map(painter, QRectF(image.rect()), 1, self._sheets[name])
        return image
