"""The referee's preview of the player screen, and its controls."""

from functools import partial

from PySide6.QtCore import QSizeF, QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from refscreen.session.change import RECORDS, Aspect
from refscreen.ui.broadcast import Broadcast
from refscreen.ui.desk import Desk
from refscreen.ui.panels.screen import screen_controls
from refscreen.ui.panels.screen.cue_strip import CueStrip
from refscreen.ui.panels.screen.flat_strip import FlatStrip
from refscreen.ui.panels.screen.handout_strip import HandoutStrip
from refscreen.ui.panels.screen.interlude_strip import InterludeStrip
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.stage import Stage
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, restyle
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.docks.panel import Panel
from refscreen.ui.widgets.layouts import column, row, weighted

_REPAINT_MS = 100


class Preview(Stage):
    """The same stage, in the shape of the player window.

    It is painted a moment after a change, and so never holds up the start or a click.
    """

    def __init__(self, model: QWidget) -> None:
        super().__init__()
        self._model = model
        self.setAccessibleName("What the players see")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(tokens.scaled(40))
        self._has_appeared = False
        self._due = QTimer(self)
        self._due.setSingleShot(True)
        self._due.setInterval(_REPAINT_MS)
        self._due.timeout.connect(super().catch_up)

    def show_frame(self, frame: Frame) -> None:
        """Takes a frame, and starts the wait again, so that quick play is painted once."""
        self._due.stop()
        super().show_frame(frame)

    def wait_longer(self) -> None:
        """Starts any wait again, since play is going on."""
        if self._due.isActive():
            self._due.start()

    def catch_up(self) -> None:
        if not self._due.isActive():
            self._due.start()

    def window_size(self) -> QSizeF:
        return QSizeF(self._model.size())

    def placing(self) -> QTransform:
        whole = self.window_size()
        share = min(self.width() / whole.width(), self.height() / whole.height())
        return QTransform(share, 0, 0, share, (self.width() - share * whole.width()) / 2, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._has_appeared:
            super().paintEvent(event)
        else:
            self._has_appeared = True
            QTimer.singleShot(0, self, self.update)


def _tool(name: str, purpose: str) -> QPushButton:
    return button(name, role="small", tip=purpose)


class ScreenPanel(Panel):
    """Shows what the players see now, with the controls that change it."""

    follows = Aspect.SCREEN | Aspect.CURTAIN

    def __init__(self, desk: Desk, broadcast: Broadcast) -> None:
        super().__init__(desk, "Screen")
        self._broadcast = broadcast
        self.preview = Preview(broadcast.window)
        self.preview.show_frame(broadcast.frame)
        broadcast.framed.connect(self.preview.show_frame)
        desk.follow(self, Aspect.HISTORY, self.preview.wait_longer)
        broadcast.changed.connect(self.refresh)
        scenes = _tool("Scene", "Pin a scene, or send a card or a picture")
        drop_down(scenes, partial(screen_controls.scenes, self, desk), desk.trigger)
        they_see = _tool("They see", "How much the players are shown")
        drop_down(they_see, partial(screen_controls.disclosures, desk), desk.trigger)
        look = _tool("Look", "Theme, accent, logo and motion")
        look.clicked.connect(self.open_look)
        for tool in (scenes, they_see, look):
            self.tools.addWidget(tool)
        monitors = _tool("Monitor", "Put the player window on a TV or a monitor")
        drop_down(monitors, partial(screen_controls.placings, broadcast), desk.trigger)
        stream = _tool("Stream", "The overlay for OBS")
        stream.clicked.connect(self.open_overlay)
        self.cues = CueStrip(desk, broadcast)
        self.handouts = HandoutStrip(desk)
        self._flat_strip: FlatStrip | None = None
        self.interlude = InterludeStrip(desk)
        self.status = Elided(role="quiet")
        outlets = weighted(row(self.status, monitors, stream, gap="tight"), 1)
        strips = (self.interlude, self.cues, self.handouts, outlets)
        self._column = weighted(column(self.preview, *strips, gap="tight"), 1)
        self.set_body(self._column)
        broadcast.framed.connect(self._offer_flat_tv)
        broadcast.flat.changed.connect(self._offer_flat_tv)
        desk.follow(self.interlude, RECORDS, self.interlude.redraw)
        self._offer_flat_tv()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.handouts.fit(self.size())

    def _offer_flat_tv(self) -> None:
        """Has the controls for a flat TV only while one shows a plan."""
        is_wanted = self._broadcast.flat.is_on and self._broadcast.frame.view.plan is not None
        if is_wanted and self._flat_strip is None:
            self._flat_strip = FlatStrip(self._broadcast.flat)
            self._column.insertWidget(1, self._flat_strip)
        if self._flat_strip:
            self._flat_strip.setVisible(is_wanted)

    def open_look(self) -> None:
        # Imported here, since the start has no need of it.
        from refscreen.ui.panels.screen.look_dialog import LookDialog

        LookDialog(self.window(), self.desk, self._broadcast).open()

    def open_overlay(self) -> None:
        # Imported here, since the start has no need of it.
        from refscreen.ui.panels.screen.overlay_dialog import OverlayDialog

        OverlayDialog(self.window(), self._broadcast.stream, self.desk).open()

    def redraw(self) -> None:
        desk = self.desk
        broadcast = self._broadcast
        outlets = {"window": broadcast.window.isVisible(), "overlay": broadcast.stream.running}
        where = " and ".join(name for name, on in outlets.items() if on) or "no screen yet"
        pinned = desk.campaign.screen.pinned
        facts = (desk.curtain.state.title(), pinned and f"pinned to {pinned}", where)
        self.status.setText(" · ".join(filter(None, facts)))
        self.interlude.redraw()
        restyle(self.status, "bad" if desk.curtain.showing else "quiet")
