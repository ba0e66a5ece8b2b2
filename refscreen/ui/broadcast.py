"""Carries the players' view from the session to the player window, the preview and the overlay."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSettings, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QImage, QKeyEvent, QWindow
from PySide6.QtWidgets import QWidget

from refscreen.base.door import Cover
from refscreen.base.errors import Refused
from refscreen.player.curtain import Order
from refscreen.player.show.cueing import Cueing
from refscreen.session.change import WORLD, Aspect, Change
from refscreen.session.own_commands import NOT_ON_AIR
from refscreen.ui import keys
from refscreen.ui.death_notices import DeathNotices
from refscreen.ui.desk import Desk
from refscreen.ui.flat_tv import FlatTv
from refscreen.ui.map.cut_out import CutOut
from refscreen.ui.plan_cut_out import PlanCutOut
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.frame_pictures import pictures_of
from refscreen.ui.player.stream import Stream
from refscreen.ui.player.window import PlayerWindow

CURTAINS: tuple[Cover, ...] = ("hold", "blank")
_LOWERING: dict[Cover, Order] = {"hold": Order.HOLD, "blank": Order.BLANK}
_RAISING: dict[Cover, Order] = {"hold": Order.HOLD_OFF, "blank": Order.BLANK_OFF}
_SEEN = WORLD | Aspect.SCREEN | Aspect.PAGES | Aspect.LOG | Aspect.CURTAIN
_DIRECTED = _SEEN | Aspect.QUESTION | Aspect.CUES | Aspect.HISTORY
"""All that can change what is on the air."""
_PICTURES_KEPT = 48
_BLANK_OWED = "players/blank-owed"
"""The setting that is there while a blank waits for the next campaign."""
_UNREVEALED = "players/unrevealed"
"""The setting that names a campaign while its results wait for the referee."""
_LOST_RESULTS = "The player screen is blank, since some results had not been revealed."


class Broadcast(QObject):
    """What is on the air. It outlasts each campaign, and so carries a blank to the next."""

    framed = Signal(object)
    directed = Signal()
    """Sent when what waits for the referee may have changed, even if the frame has not."""
    changed = Signal()
    """Sent when the window or the overlay has come or gone."""
    noted = Signal(str)

    def __init__(self, settings: QSettings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self.window = PlayerWindow(settings, parent)
        self.stream = Stream(settings, self)
        self.frame = Frame()
        self._desk: Desk | None = None
        self._deaths: DeathNotices | None = None
        self.campaign_path: Path | None = None
        """Resolved when it opens, since its drive may be out of reach when a blank comes."""
        self._lowering: Cover | None = None
        self._alarm = QTimer(self)
        self._alarm.setSingleShot(True)
        self._alarm.setTimerType(Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self.wake)
        self._image = lru_cache(_PICTURES_KEPT)(self._load)
        self._cut_out = CutOut(self._image)
        self._plan_cut_out = PlanCutOut(self._image)
        self.flat = FlatTv(settings, self.window)
        self.flat.changed.connect(self._send)
        self.window.came_to_rest.connect(self.flat.changed)
        self.window.shown_or_hidden.connect(self.changed)
        self.stream.switched.connect(self.changed)
        self.stream.switched.connect(self._catch_up)
        application = QGuiApplication.instance()
        if isinstance(application, QGuiApplication):
            application.focusWindowChanged.connect(self._watch_keys)

    def follow(self, desk: Desk | None) -> None:
        """Starts showing this desk's campaign, or nothing.

        A blank or a hold carries over to the next campaign, as a blank.
        """
        was_down = self._desk is not None and self._desk.curtain.showing is not None
        owed = was_down or self._settings.contains(_BLANK_OWED)
        self._desk = desk
        self.flat.forget()
        self.campaign_path = desk.path.resolve() if desk else None
        self._deaths = None
        if desk:
            self._deaths = DeathNotices(self._settings, desk.path.resolve(), desk.show)
            self._cover_lost_results(desk)
            if owed and desk.curtain.showing is None:
                desk.draw_curtain(Order.BLANK)
            self._settings.remove(_BLANK_OWED)
            desk.changed.connect(self._on_change)
        elif owed:
            self._settings.setValue(_BLANK_OWED, "yes")
        self._send()

    def _cover_lost_results(self, desk: Desk) -> None:
        """Blanks a campaign that closed while results waited, which its screen would give away."""
        if self._had_unrevealed() and not desk.show.director.held_back:
            desk.draw_curtain(Order.BLANK)
            # Opening a campaign clears any message.
            QTimer.singleShot(0, self, partial(self.noted.emit, _LOST_RESULTS))

    def _had_unrevealed(self) -> bool:
        return bool(self._settings.value(_UNREVEALED) == str(self.campaign_path))

    def _note_unrevealed(self) -> None:
        if self._desk and self._desk.show.director.held_back:
            self._settings.setValue(_UNREVEALED, str(self.campaign_path))
        elif self._had_unrevealed():
            self._settings.remove(_UNREVEALED)

    def shut(self) -> None:
        self._desk = None
        self._deaths = None
        self._alarm.stop()
        self.window.hide()
        self.stream.shut()

    @property
    def state(self) -> str:
        """Blank, held or live."""
        if self._desk is None or self._lowering == "blank" or self.is_down("blank"):
            return "blank"
        return "held" if self._lowering else self._desk.curtain.state

    def is_down(self, cover: Cover) -> bool:
        """Whether the campaign has this cover, a hold or a blank, over the players' screens."""
        return self._desk is not None and self._desk.curtain.has(cover)

    def toggle(self, cover: Cover) -> None:
        if self._desk and self.is_down(cover):
            self._desk.draw_curtain(_RAISING[cover])
        else:
            with self.lowering(cover):
                pass

    @contextmanager
    def lowering(self, cover: Cover) -> Iterator[None]:
        """Covers the screens at once, and saves that on leaving, since saving may be slow."""
        self._lowering = cover
        try:
            if cover == "blank":
                self._send()
                self.window.repaint()
            yield
            if self._desk:
                self._desk.draw_curtain(_LOWERING[cover])
            else:
                self._settings.setValue(_BLANK_OWED, "yes")
                self.noted.emit("The player screen will stay blank when a campaign opens.")
        finally:
            self._lowering = None

    def look_again(self) -> None:
        """Takes in what another program has written, sooner than the system would tell of it."""
        if self._desk:
            self._desk.watcher.take_in_outside_change()

    def skip_ahead(self) -> None:
        """Brings the view up to what another program has just played, for a hold to keep."""
        if self._desk:
            self.look_again()
            self._desk.show.director.skip_ahead()

    def cue(self, order: Cueing) -> str:
        """Carries out another program's order, and says what came of it. It may refuse."""
        if self._desk is None:
            raise Refused(NOT_ON_AIR)
        self.look_again()
        return self._desk.give_cue(order)

    def _load(self, name: str) -> QImage:
        return QImage.fromData(self._desk.picture(name) if self._desk else b"")

    def _made(self) -> Frame:
        """The frame that the players should see now."""
        if self._desk is None or self._lowering == "blank":
            return Frame()
        showing = self._desk.show.showing
        on_air = self._desk.show.on_air
        return Frame(
            on_air.view_without_repeats,
            self._cut_out(showing.backdrop, on_air.view.tiles),
            {name: self._image(name) for name in pictures_of(on_air)},
            floor=self._plan_cut_out(showing.underlay),
            flat=self.flat.view(showing),
            cue=on_air.cue,
            serial=on_air.serial,
            has_landed=on_air.has_landed,
            deaths=on_air.deaths,
        )

    def _on_change(self, change: Change) -> None:
        if change.touches(_DIRECTED):
            self._send()

    def wake(self) -> None:
        """Has the director make the changes that are due, and sends them."""
        if self._desk:
            self._desk.show.wake()
            self._send()

    def _send(self) -> None:
        """Hands the present frame to every screen if it is new, and sets the alarm for the next.

        A secret action sends nothing at all, so not even its timing shows.
        """
        frame = self._made()
        last = self.frame
        if frame.on_air != last.on_air or not frame.has_ground_of(last):
            self.frame = frame
            self.stream.show_frame(frame)
            self.window.show_frame(frame)
            self.framed.emit(frame)
        sleep = self._desk.show.sleeps_ms if self._desk else None
        if sleep is None:
            self._alarm.stop()
        else:
            self._alarm.start(sleep)
        self._note_unrevealed()
        if self._deaths:
            self._deaths.keep()
        self.directed.emit()

    def _catch_up(self) -> None:
        self.stream.show_frame(self.frame)

    def _watch_keys(self, window: QWindow | None) -> None:
        """Listens for the keys that run the screen, in the window that has the keyboard.

        A shortcut would not work under a dialog or an open menu, and these must.
        """
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        covers = [each for each in CURTAINS if keys.is_pressed(keys.SHORTCUTS[each], event)]
        orders = [each for each in Cueing if keys.is_exactly(keys.SHORTCUTS[each], event)]
        if not event.isAutoRepeat():
            if covers:
                self.toggle(covers[0])
            elif orders and self._desk:
                self._desk.cue(orders[0])
        return bool(covers or orders)
