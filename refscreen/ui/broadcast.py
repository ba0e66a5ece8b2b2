"""Carries the players' view from the session to the player window, the preview and the overlay."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QObject, QSettings, Signal
from PySide6.QtGui import QGuiApplication, QImage, QKeyEvent, QKeySequence, QWindow

from refscreen.ui import keys
from refscreen.ui.desk import Desk
from refscreen.ui.map.cut_out import CutOut
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.stream import Stream
from refscreen.ui.player.window import PlayerWindow

CURTAINS = ("hold", "blank")
_PICTURES_KEPT = 24


class Broadcast(QObject):
    framed = Signal(object)
    changed = Signal()
    """Sent when the window or the overlay has come or gone."""

    def __init__(self, settings: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self.window, self.stream = PlayerWindow(settings), Stream(settings, self)
        self.frame = Frame()
        self._desk: Desk | None = None
        self._was_down = False
        self._image = lru_cache(_PICTURES_KEPT)(self._load)
        self._cut_out = CutOut(self._image)
        self.window.shown_or_hidden.connect(self.changed)
        self.stream.switched.connect(self.changed)
        self.stream.switched.connect(self._catch_up)
        application = QGuiApplication.instance()
        if isinstance(application, QGuiApplication):
            application.focusWindowChanged.connect(self._watch_keys)

    def follow(self, desk: Desk | None) -> None:
        """A blank or a hold carries over to the next campaign, as a blank."""
        if self._desk:
            self._was_down = self._desk.session.curtain.showing is not None
        self._desk = desk
        if desk:
            if self._was_down and desk.session.curtain.showing is None:
                desk.do("blank")
            desk.changed.connect(self._send)
        self._send()

    def shut(self) -> None:
        self._desk = None
        self.window.hide()
        self.stream.shut()

    def is_down(self, what: str) -> bool:
        """Whether "blank" or "hold" is on."""
        curtain = self._desk and self._desk.session.curtain
        return bool(curtain and (curtain.blank if what == "blank" else curtain.held))

    def toggle(self, what: str) -> None:
        if self._desk:
            self._desk.do(what, *["off"] * self.is_down(what))

    def _load(self, name: str) -> QImage:
        return QImage.fromData(self._desk.session.file.picture(name) if self._desk else b"")

    def _made(self) -> Frame:
        if self._desk is None:
            return Frame()
        session = self._desk.session
        showing = session.showing()
        view = showing.view
        faces = (each.portrait for each in view.cards if view.scene == "party")
        names = {view.poster.picture if view.poster else "", *faces} - {""}
        return Frame(
            view,
            self._cut_out(showing.backdrop, view.tiles),
            {name: self._image(name) for name in names},
            session.moments(),
            cut=not view.follows(self.frame.view),
        )

    def _send(self) -> None:
        """A secret action sends nothing at all, so not even its timing shows."""
        frame, last = self._made(), self.frame
        if frame.moments or frame.view != last.view or frame.ground is not last.ground:
            self.frame = frame
            self.stream.show_frame(frame)
            self.window.show_frame(frame)
            self.framed.emit(frame)

    def _catch_up(self) -> None:
        self.stream.show_frame(self.frame)

    def _watch_keys(self, window: QWindow | None) -> None:
        """A shortcut would not work under a dialog or an open menu, and these two must."""
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        pressed = QKeySequence(event.key()).toString()
        wanted = [each for each in CURTAINS if keys.SHORTCUTS[each].keys == pressed and self._desk]
        if wanted and not event.isAutoRepeat():
            self.toggle(wanted[0])
        return bool(wanted)
