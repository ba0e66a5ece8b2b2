"""An open campaign: the top strip over the dockable panels."""

from collections.abc import Mapping, Sequence
from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import QByteArray, QSettings, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QFrame, QMainWindow, QTabWidget, QWidget

from refscreen.actions.places import groups
from refscreen.engine.context import CreatureRef
from refscreen.model.call import Call
from refscreen.model.log import Offer
from refscreen.session.change import Aspect
from refscreen.session.session import Session
from refscreen.ui.adventures import entries as adventures
from refscreen.ui.broadcast import Broadcast
from refscreen.ui.desk import Desk
from refscreen.ui.fight.panel import RangesPanel
from refscreen.ui.games import own_pages
from refscreen.ui.house_rules.panel import HouseRulesPanel
from refscreen.ui.journal.completing import LinkCompleter
from refscreen.ui.journal.panel import JournalPanel
from refscreen.ui.map.panel import MapPanel
from refscreen.ui.own import dropped_blocks
from refscreen.ui.panel_list import PANELS, PanelId, Place, rank
from refscreen.ui.panels.history import HistoryPanel
from refscreen.ui.panels.log.panel import USUAL_HEIGHT, LogPanel
from refscreen.ui.panels.nerves.panel import NervesPanel
from refscreen.ui.panels.rules import RulesPanel
from refscreen.ui.panels.screen.panel import ScreenPanel
from refscreen.ui.panels.tracker.panel import Tracker
from refscreen.ui.shell.panel_sizes import PanelSizes
from refscreen.ui.shell.recap import Recap
from refscreen.ui.shell.top_strip import TopStrip
from refscreen.ui.site import importing
from refscreen.ui.site.panel import SitePanel
from refscreen.ui.tables.panel import TablesPanel
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import tab_order
from refscreen.ui.widgets.docks.panel import Panel
from refscreen.ui.widgets.drafting import drafts_of
from refscreen.ui.widgets.layouts import column
from refscreen.ui.widgets.least_height import LeastHeight
from refscreen.ui.widgets.plotting.odds_card import OddsCard

_ACROSS = Qt.Orientation.Horizontal
_DOWN = Qt.Orientation.Vertical
_USUAL_TABLES = 330
_LEAST_TABLES = 230
_LEAST_SCREEN = 155
_LAYOUT_VERSION = 2
"""Raised when the usual layout changes, so that an older saved one hides nothing new."""


class Workspace(QFrame):
    """The page of an open campaign. It makes the game's panels, and keeps their layout."""

    def __init__(
        self, session: Session, settings: QSettings, broadcast: Broadcast, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setObjectName("page")
        self.setAcceptDrops(True)
        self._settings = settings
        self._arranged = False
        self.first_page: int | None = None
        """The journal's page to open once the window is up, in place of the first tab."""
        self.keyed_entries: dict[str, QAction] = {}
        """The entries in the menus of play that have a key, by its name."""
        self._scale = f"{tokens.current().scale:.0%}"
        self.docks = QMainWindow(self)
        self.docks.setWindowFlags(Qt.WindowType.Widget)
        desk = Desk(session, settings, self.docks)
        self.desk = desk
        desk.form_wanted.connect(self._open_form)
        self.strip = TopStrip(desk, broadcast)
        self.broadcast = broadcast
        self.screen_panel = ScreenPanel(desk, broadcast)
        self.tracker = Tracker(desk)
        self.log = LogPanel(desk)
        self._jot_links = LinkCompleter(desk, self.log.jot)
        self.history = HistoryPanel(desk)
        self.nerves = NervesPanel(desk, settings)
        self.tables = TablesPanel(desk, settings)
        self.map = MapPanel(desk) if desk.game.overland else None
        self.site = SitePanel(desk, self.map) if desk.game.indoors else None
        has_ranges = bool(desk.game.presenter.ranges)
        self.ranges = RangesPanel(desk, self.map) if has_ranges else None
        self._own = own_pages(desk.game)
        made = [
            self.screen_panel,
            self.tracker,
            self.log,
            self.history,
            self.nerves,
            self.tables,
            self.map,
            self.site,
            self.ranges,
            JournalPanel(desk),
            *(make(desk) for make in self._own.panels),
            RulesPanel(desk),
            HouseRulesPanel(desk),
        ]
        self.panels: list[Panel] = sorted(filter(None, made), key=lambda each: rank(each.id))
        self.docks.setDockNestingEnabled(True)
        self.docks.setAnimated(False)
        self.docks.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.docks.setTabPosition(
            Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North
        )
        layout = column(self.strip, self.docks, margin="gap")
        layout.setContentsMargins(tokens.size("gap"), 1, tokens.size("gap"), tokens.size("gap"))
        self.setLayout(layout)
        self._dock_panels()
        self._sizes = PanelSizes(self.docks, self.panels, settings, f"{self._layout_key}-sizes")
        self._tabs_due = QTimer(self)
        self._tabs_due.setSingleShot(True)
        self._tabs_due.timeout.connect(self._show_tabs)
        for panel in self.panels:
            for moved in (
                panel.visibilityChanged,
                panel.dockLocationChanged,
                panel.topLevelChanged,
            ):
                moved.connect(self._on_rearranging)
        self.recap = Recap(desk, self, above=self.log)
        self.odds = OddsCard(desk, self)
        below = (LeastHeight(self.tables).changed, LeastHeight(self.screen_panel).changed)
        for resized in (self.nerves.refitted, *below):
            resized.connect(self._fit_nerves, Qt.ConnectionType.QueuedConnection)
        desk.page_wanted.connect(self._open_page)
        desk.offer_form_wanted.connect(self._open_offer)
        self.log.answered.connect(self.tracker.view.setFocus)
        self._escape = QShortcut(Qt.Key.Key_Escape, self, desk.cancel)
        desk.follow(self, Aspect.QUESTION, self._arm_escape)
        self._arm_escape()

    def _arm_escape(self) -> None:
        self._escape.setEnabled(self.desk.pending is not None)

    def _on_rearranging(self) -> None:
        self._tabs_due.start()

    def _show_tabs(self) -> None:
        for panel in self.panels:
            panel.show_tabs()

    def panel(self, panel_id: PanelId) -> Panel:
        return next(each for each in self.panels if each.id == panel_id)

    @property
    def middle(self) -> list[Panel]:
        return self._panels_at(Place.MIDDLE)

    def _panels_at(self, place: Place) -> list[Panel]:
        """The panels in use that have this place in the usual layout."""
        return [each for each in self.panels if each.is_in_use and PANELS[each.id].place is place]

    def _open_offer(self, offer: Offer) -> None:
        """Opens an offer's form. One that names none of this game's is taken as it stands."""
        if form := self._own.dialogs.get(offer.page):
            self.desk.attempt(lambda: form(self, self.desk, offer).open())
        elif offer.page in PANELS:
            self.panel(cast(PanelId, offer.page)).open_offer(offer)
        else:
            self.desk.take(replace(offer, page=""))

    def _open_page(self, page: str, subject: int | None) -> None:
        if page in self._own.dialogs:
            self._own.dialogs[page](self, self.desk, None).open()
        else:
            self.panel(cast(PanelId, page)).open_at(subject)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        from_outside = event.source() is None
        event.setAccepted(
            from_outside and (event.mimeData().hasUrls() or event.mimeData().hasText())
        )

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        data = event.mimeData()
        if adventures.take_drop(self.desk, data):
            return
        if self.site:
            under = self.childAt(event.position().toPoint())
            is_on_tab = under is not None and self.site.isAncestorOf(under)
            if importing.take_drop(self.desk, data, is_on_tab):
                return
        if any(panel.take_drop(data) for panel in self.panels):
            return
        if dropped_blocks.texts_with_blocks(data):
            self.desk.failed.emit(
                f"That holds stat blocks, which {self.desk.game.title} does not read. "
                "If it is a table, add it from the Tables panel."
            )
        else:
            self.tables.shelf.take(data)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Moves the keyboard on. Qt also calls this when the control that has it goes away."""
        docked = (each for each in self.panels if each.in_front and not each.isFloating())
        here = self.focusWidget()
        if not tab_order.step([self.strip, *docked], here, forward):
            self.tracker.view.setFocus()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.recap.hide()
            self.tracker.go_to()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._arranged:
            self._arrange()
        self.recap.place()
        QTimer.singleShot(0, self, self._sizes.put_back)
        QTimer.singleShot(0, self, self._fit_nerves)

    @property
    def _layout_key(self) -> str:
        return f"layout/{self.desk.game.id}"

    def _dock_panels(self) -> None:
        """Puts every panel in its usual place."""
        for panel in self.panels:
            panel.hide()
            self.docks.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, panel, _ACROSS)
            if panel.isFloating():
                panel.setFloating(False)
        front: dict[Place, Panel] = {}
        for panel in self.panels:
            front.setdefault(PANELS[panel.id].place, panel)
        front[Place.MIDDLE] = self.middle[0]
        self.docks.splitDockWidget(front[Place.TOP_RIGHT], front[Place.MIDDLE_RIGHT], _DOWN)
        self.docks.splitDockWidget(front[Place.MIDDLE_RIGHT], front[Place.BOTTOM_RIGHT], _DOWN)
        self.docks.splitDockWidget(front[Place.MIDDLE], front[Place.BOTTOM], _DOWN)
        for panel in self.panels:
            if panel not in front.values():
                self.docks.tabifyDockWidget(front[PANELS[panel.id].place], panel)
        # Shown any sooner, the panels would stand side by side and force the window wider.
        for panel in self.panels:
            panel.setVisible(panel.is_in_use)
        for panel in front.values():
            panel.raise_()

    def _size_panels(self) -> None:
        self._sizes.forget()
        gap = tokens.size("gap")
        width = self.docks.width() - 2 * gap
        height = self.docks.height() - gap
        left = max(tokens.scaled(335), round(width * 0.245))
        right = max(tokens.scaled(305), round(width * 0.22))
        middle = self.middle[0]
        widths = dict.fromkeys((Place.TOP_RIGHT, Place.MIDDLE_RIGHT, Place.BOTTOM_RIGHT), right)
        widths[Place.LEFT] = left
        across = [widths.get(PANELS[each.id].place, width - left - right) for each in self.panels]
        self.docks.resizeDocks(self.panels, across, _ACROSS)
        self.docks.layout().activate()
        self.nerves.fit()
        nerves = self.nerves.wanted_height()
        spare = height - nerves - tokens.scaled(_USUAL_TABLES)
        screen = max(tokens.scaled(_LEAST_SCREEN), min(spare, round(height * 0.33)))
        self.docks.resizeDocks(
            [self.nerves, self.tables, self.screen_panel],
            [nerves, height - gap - nerves - screen, screen],
            _DOWN,
        )
        log = max(tokens.scaled(USUAL_HEIGHT), round(height * 0.31))
        self.docks.resizeDocks([middle, self.log], [height - log, log], _DOWN)
        # At once, or `_fit_nerves` would read the old heights and put them back.
        self.docks.layout().activate()

    def _fit_nerves(self) -> None:
        """Gives the stress panel the height that it wants. Tables, if below it, makes the room."""
        nerves = self.nerves
        if not nerves.is_in_use:
            return
        wanted = nerves.wanted_height()
        if self._tables_are_below_nerves():
            shared = nerves.height() + self.tables.height()
            wanted = max(nerves.least_height(), min(wanted, shared - tokens.scaled(_LEAST_TABLES)))
            # What Tables cannot give, as when it shows a result, comes from the screen's preview.
            lacking = max(0, wanted + self.tables.minimumSizeHint().height() - shared)
            self.docks.resizeDocks(
                [nerves, self.tables, self.screen_panel],
                [wanted, shared - wanted + lacking, self.screen_panel.height() - lacking],
                _DOWN,
            )
        elif nerves.isFloating():
            nerves.resize(nerves.width(), max(wanted, nerves.height()))
        elif nerves.in_front and nerves.height() < nerves.least_height():
            self.docks.resizeDocks([nerves], [wanted], _DOWN)

    def _tables_are_below_nerves(self) -> bool:
        pair = (self.nerves, self.tables)
        if any(each.isFloating() or not each.in_front for each in pair):
            return False
        is_alone = not self.docks.tabifiedDockWidgets(self.nerves)
        return is_alone and self.nerves.x() == self.tables.x()

    def reset_layout(self) -> None:
        for panel in self.panels:
            self.docks.removeDockWidget(panel)
        self._dock_panels()
        # The panels take their sizes only once Qt has laid out their new places.
        QTimer.singleShot(0, self, self._size_panels)

    def _arrange(self) -> None:
        """Sizes the panels before they are first shown, so that they are laid out only once."""
        self._arranged = True
        saved = self._settings.value(self._layout_key)
        restored = isinstance(saved, QByteArray) and self.docks.restoreState(saved, _LAYOUT_VERSION)
        if not restored or self._settings.value(f"{self._layout_key}-text") != self._scale:
            self._size_panels()
        QTimer.singleShot(0, self, self._settle_in)

    def _settle_in(self) -> None:
        """Finishes once the window is up. A floating panel shown sooner would stay behind it."""
        if self.site:
            self.site.take_its_place()
        if self.ranges:
            self.ranges.take_its_place()
        if not self.nerves.is_in_use:
            self.nerves.hide()
        for panel in self.panels:
            if not panel.is_in_use:
                panel.hide()
            if panel.isFloating() and panel.isVisible():
                panel.hide()
                panel.show()
            panel.show_tabs()
        if self.first_page is not None:
            self.desk.open_page(self.first_page)
        elif not self.desk.head:
            self.middle[0].raise_()
        self.log.show_question()
        if self.desk.pending:
            self.log.prompt.take_keyboard()
        else:
            self.tracker.view.setFocus()

    def shut(self) -> None:
        """Remembers the layout, and stops following the session."""
        if self._arranged:
            self._sizes.keep()
        if not self.nerves.is_in_use:
            # The layout also serves the game's other campaigns, which may have a use for it.
            self.nerves.show()
        if self._arranged:
            self._settings.setValue(self._layout_key, self.docks.saveState(_LAYOUT_VERSION))
            self._settings.setValue(f"{self._layout_key}-text", self._scale)
        for panel in self.panels:
            if panel.isFloating():
                panel.hide()
        self.desk.close()
        drafts_of(self.desk).write()

    def _open_form(self, call: Call, initial: Mapping[str, object]) -> None:
        # Imported here, since the start has no need of forms.
        from refscreen.actions.adventures.importing import import_adventure
        from refscreen.actions.sites.importing import import_site
        from refscreen.ui.shell.split_form import SplitForm
        from refscreen.ui.widgets.forms.action_form import ActionForm

        if call.action == groups.split.name:
            ticked = cast(Sequence[CreatureRef], initial.get("creatures", ()))
            SplitForm(self, self.desk, ticked).open()
        elif call.action == import_site.name:
            importing.choose(self.desk)
        elif call.action == import_adventure.name:
            adventures.choose(self.desk)
        else:
            ActionForm(self, self.desk, call, initial).open()
