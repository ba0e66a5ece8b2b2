"""The referee's preview of the player screen, and its controls."""

from functools import partial

from PySide6.QtCore import QRect, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from refscreen.session.change import Aspect
from refscreen.ui.broadcast import CURTAINS, Broadcast
from refscreen.ui.desk import Desk
from refscreen.ui.panels import screen_controls
from refscreen.ui.panels.overlay_dialog import OverlayDialog
from refscreen.ui.player.stage import Stage
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, restyle
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.layouts import column, row, weighted
from refscreen.ui.widgets.panel import LazyPanel


class Preview(Stage):
    """The same stage, in the shape of the player window."""

    def __init__(self, model: QWidget) -> None:
        super().__init__()
        self._model = model
        self.setAccessibleName("What the players see")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(tokens.scaled(60))

    def _news_area(self) -> QRect:
        return self.rect()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QSizeF(self._model.size())
        share = min(self.width() / whole.width(), self.height() / whole.height())
        with QPainter(self) as painter:
            painter.translate((self.width() - share * whole.width()) / 2, 0)
            painter.scale(share, share)
            self.paint_as(painter, whole)


class ScreenPanel(LazyPanel):
    """Shows what the players see now, with the controls that change it."""

    follows = Aspect.SCREEN | Aspect.CURTAIN

    def __init__(self, desk: Desk, broadcast: Broadcast) -> None:
        self._broadcast = broadcast
        super().__init__(desk, "Screen")
        broadcast.changed.connect(self.refresh)

    def build(self) -> QLayout:
        desk = self.desk
        broadcast = self._broadcast
        self.preview = Preview(broadcast.window)
        self.status = Elided(role="quiet")
        self.preview.show_frame(broadcast.frame)
        broadcast.framed.connect(self.preview.show_frame)
        menus = {
            ("Monitor", "Put the player window on a monitor"): partial(
                screen_controls.placings, broadcast
            ),
            ("Scene", "Pin a scene, or send a card or a picture"): partial(
                screen_controls.scenes, self, desk
            ),
            ("They see", "Health, supplies, motion and conditions"): partial(
                screen_controls.disclosures, desk
            ),
        }
        drops = [
            drop_down(button(title, tip=tip), controls, desk.trigger)
            for (title, tip), controls in menus.items()
        ]
        curtains = [
            screen_controls.curtain_button(broadcast, desk, each, True) for each in CURTAINS
        ]
        overlay = button("Stream…", self.open_overlay, "broadcast", tip="The overlay for OBS")
        rows = (row(*curtains, overlay, gap="tight"), row(*drops, gap="tight"))
        return weighted(column(self.preview, self.status, *rows, gap="tight"), 1)

    def open_overlay(self) -> None:
        OverlayDialog(self.window(), self._broadcast.stream).open()

    def redraw(self) -> None:
        desk = self.desk
        broadcast = self._broadcast
        outlets = {"window": broadcast.window.isVisible(), "overlay": broadcast.stream.running}
        where = " and ".join(name for name, on in outlets.items() if on) or "on no screen yet"
        pinned = desk.campaign.screen.pinned
        facts = (desk.curtain.state.title(), where, pinned and f"pinned to {pinned}")
        self.status.setText(" · ".join(filter(None, facts)))
        restyle(self.status, "bad" if desk.curtain.showing else "quiet")
        self.preview.update()
