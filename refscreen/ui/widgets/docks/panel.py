"""A dockable panel, with a heading that holds its buttons and is the handle for dragging it."""

import time
from collections.abc import Sequence
from functools import cached_property, partial

from PySide6.QtCore import QMimeData, QPoint, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDockWidget, QFrame, QHBoxLayout, QLayout, QMainWindow, QMenu, QWidget

from refscreen.model.log import Offer
from refscreen.session.change import RECORDS, Change
from refscreen.ui.desk import Desk
from refscreen.ui.panel_list import PANELS, PanelId, rank
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting, tab_order
from refscreen.ui.widgets.basics import Elided
from refscreen.ui.widgets.controls import add_entry
from refscreen.ui.widgets.docks.click_guard import ClickGuard
from refscreen.ui.widgets.docks.heading import Heading
from refscreen.ui.widgets.docks.tabs import Tab
from refscreen.ui.widgets.layouts import column, frame, refill


class _TitleBar(QFrame):
    """The bar at the top of a panel."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Does nothing. Qt would float the panel, which a slip of the finger should not do."""


class Panel(QDockWidget):
    """One of the list's panels.

    It is redrawn after each change to what it `follows`, or when it is next seen.
    """

    follows = RECORDS
    """One that also reads the log, the history or the question must say so."""
    is_in_use = True
    """Whether the campaign has anything for it to show. If not, it has no tab."""
    came_or_went = Signal()
    """It has gained its tab, or lost it."""

    def __init__(self, desk: Desk, panel_id: PanelId) -> None:
        super().__init__(PANELS[panel_id].title, desk.docks)
        self.id = panel_id
        self.desk = desk
        self.setObjectName(panel_id)
        # Otherwise each of the three widgets behind it would fill its ground first.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._fellows: list[Panel] = []
        """The panels that its heading names."""
        self.last_seen = 0.0
        bar = _TitleBar(self)
        self.setTitleBarWidget(bar)
        bar.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        bar.customContextMenuRequested.connect(self._offer_docking)
        self.visibilityChanged.connect(self._on_visibility)
        self.topLevelChanged.connect(self._guard_if_floating)
        self._behind = False
        """Whether it has missed a change while it was out of sight."""
        desk.changed.connect(self.on_change)

    @cached_property
    def heading(self) -> Heading:
        """Made when it is first needed, which for most panels is when they are first seen."""
        return Heading(self)

    @property
    def caption(self) -> Elided:
        """The quiet words after its title."""
        return self.heading.caption

    @property
    def tools(self) -> QHBoxLayout:
        """The row for the buttons in its heading."""
        return self.heading.tools

    def set_body(self, layout: QLayout) -> None:
        """Gives the panel its widgets, and draws them for the first time."""
        self._put_body(layout)
        self.redraw()

    def _put_body(self, layout: QLayout) -> None:
        pad = tokens.size("pad")
        layout.setContentsMargins(pad, 0, pad, pad)
        body = QFrame(self)
        body.setLayout(layout)
        self.setWidget(body)

    def redraw(self) -> None:
        """Shows the campaign as it now stands."""
        raise NotImplementedError

    def on_change(self, change: Change) -> None:
        """Hears of every change, even while it is out of sight."""
        if change.touches(self.follows):
            self.refresh()

    def refresh(self) -> None:
        """Redraws now if it is on show, and otherwise when it next is."""
        self._behind = True
        if self.in_front:
            self.catch_up()

    def catch_up(self) -> None:
        """Redraws if it has missed a change. A key that works on an unseen panel calls it first."""
        if self._behind:
            self._behind = False
            self.redraw()

    def open_at(self, subject: int | None = None) -> None:
        """Comes to the front, showing whatever has that id."""
        self.show()
        self.raise_()

    def open_offer(self, offer: Offer) -> None:
        """Comes to the front, to complete an offer that names it as its page."""
        self.open_at()

    def take_drop(self, data: QMimeData) -> bool:
        """Takes what was dropped on the window and returns True, if it is meant for this panel."""
        return False

    def go_to(self) -> None:
        """Comes to the front, and takes the keyboard."""
        self.show()
        self.raise_()
        self.activateWindow()
        # One that is built when it is first seen has no controls until Qt has shown it.
        QTimer.singleShot(0, self, self._take_keyboard)

    def first_stop(self) -> QWidget | None:
        return next(tab_order.stops(self.widget()), None)

    def _take_keyboard(self) -> None:
        if stop := self.first_stop():
            stop.setFocus(Qt.FocusReason.ShortcutFocusReason)

    @property
    def in_front(self) -> bool:
        """Whether it is on show. Qt calls one behind another "visible", but moves it away."""
        return self.isVisible() and (self.geometry().right() >= 0 or self.isFloating())

    def _on_visibility(self, seen: bool) -> None:
        self._guard_if_floating()
        if seen:
            self.show_tabs()
        if self.in_front:
            self.last_seen = time.monotonic()
            self.catch_up()

    @cached_property
    def _guard(self) -> ClickGuard:
        return ClickGuard(self)

    def _guard_if_floating(self) -> None:
        if self.isFloating():
            self._guard.watch()

    def siblings(self) -> list["Panel"]:
        docks = self.parentWidget()
        return [each for each in docks.children() if isinstance(each, Panel)] if docks else []

    def show_tabs(self) -> None:
        """Puts the titles of the panels that share its place in its heading, if that is seen."""
        docks = self.parentWidget()
        if not (isinstance(docks, QMainWindow) and self.in_front):
            return
        sharing = {self, *(each for each in docks.tabifiedDockWidgets(self) if not each.isHidden())}
        fellows = [each for each in self.siblings() if each in sharing]
        fellows.sort(key=lambda each: rank(each.id))
        if fellows != self._fellows:
            self._fellows = fellows
            self._name_fellows()

    def covered_by(self) -> "Panel | None":
        """The panel that shares its place and is on show there, if it is not on show itself."""
        sharing = (each for each in self.siblings() if self in each._fellows)
        return next((each for each in sharing if each is not self and each.in_front), None)

    def retitle(self, title: str) -> None:
        """Gives it another title, in its own heading and in those of its fellows."""
        if title != self.windowTitle():
            self.setWindowTitle(title)
            for panel in self.siblings():
                if self in panel._fellows:
                    panel._name_fellows()

    def _name_fellows(self) -> None:
        """Shows a tab for each, or one for several with the parts of its own on a line below."""
        gathered: dict[str, list[Panel]] = {}
        for panel in self._fellows:
            gathered.setdefault(panel._tab_title(self._fellows), []).append(panel)
        self.heading.tabs.show_tabs(
            [
                Tab(title, partial(_raise_last_seen, panels), self in panels)
                for title, panels in gathered.items()
            ]
        )
        parts = gathered[self._tab_title(self._fellows)]
        self.heading.show_parts(
            [Tab(part.windowTitle(), part.raise_, part is self) for part in parts]
        )
        # At once, or the body would be painted before the heading has its height, and again after.
        self.titleBarWidget().layout().activate()
        self.layout().activate()

    def _tab_title(self, fellows: Sequence["Panel"]) -> str:
        """The title of its tab among these. One that is moved away from its kin has its own."""
        under = PANELS[self.id].under
        if under is None:
            return self.windowTitle()
        kin = [each for each in self.siblings() if each is not self]
        kin = [each for each in kin if PANELS[each.id].under == under]
        is_apart = bool(kin) and not any(each in fellows for each in kin)
        return self.windowTitle() if is_apart else under

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = tokens.size("radius")
        with QPainter(self) as painter:
            if self.rect().adjusted(radius, radius, -radius, -radius).contains(event.rect()):
                # Most changes are well inside, and a large rounded box is slow to draw.
                painter.fillRect(event.rect(), tokens.colour("panel"))
            else:
                painter.fillRect(event.rect(), tokens.colour("ground"))
                outline = "accent" if self.isFloating() else "line"
                painting.box(painter, QRectF(self.rect()), "panel", radius, outline)

    def _offer_docking(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        floating = self.isFloating()
        add_entry(menu, "Dock" if floating else "Float", lambda: self.setFloating(not floating))
        add_entry(menu, "Close", self.close)
        menu.popup(self.titleBarWidget().mapToGlobal(at))


def _raise_last_seen(panels: Sequence[Panel]) -> None:
    max(panels, key=lambda each: each.last_seen).raise_()


class LazyPanel(Panel):
    """A panel whose body is built when it is first seen. It is redrawn each time that it is."""

    def __init__(self, desk: Desk, panel_id: PanelId) -> None:
        super().__init__(desk, panel_id)
        self._built = False
        # Qt cannot measure a dock that has no body at all.
        self._content = column()
        self._put_body(self._content)

    def build(self) -> QLayout:
        """Makes the body's widgets, once."""
        raise NotImplementedError

    def _on_visibility(self, seen: bool) -> None:
        self._behind = True
        super()._on_visibility(seen)

    def catch_up(self) -> None:
        if not self._built:
            self._built = True
            refill(self._content, frame(self.build()))
        super().catch_up()
