"""An open campaign: the top strip over the dockable panels."""

from collections.abc import Mapping

from PySide6.QtCore import QByteArray, QSettings, Qt, QTimer
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QFrame, QMainWindow, QTabWidget, QWidget

from refscreen.engine.display import Words
from refscreen.session.session import Session
from refscreen.ui.broadcast import Broadcast
from refscreen.ui.desk import Desk
from refscreen.ui.games import own_pages
from refscreen.ui.map.panel import MapPanel
from refscreen.ui.panels.history import HistoryPanel
from refscreen.ui.panels.log import USUAL_HEIGHT, LogPanel
from refscreen.ui.panels.nerves import NervesPanel
from refscreen.ui.panels.rules import RulesPanel
from refscreen.ui.panels.screen import ScreenPanel
from refscreen.ui.panels.tracker.panel import Tracker
from refscreen.ui.shell.odds_card import OddsCard
from refscreen.ui.shell.recap import Recap
from refscreen.ui.shell.top_strip import TopStrip
from refscreen.ui.tables.panel import TablesPanel
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import tab_order
from refscreen.ui.widgets.action_form import ActionForm
from refscreen.ui.widgets.drafting import drafts_of
from refscreen.ui.widgets.layouts import column
from refscreen.ui.widgets.panel import Panel

_ACROSS = Qt.Orientation.Horizontal
_DOWN = Qt.Orientation.Vertical
_LAYOUT_VERSION = 1


class Workspace(QFrame):
    def __init__(
        self, session: Session, settings: QSettings, broadcast: Broadcast, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setObjectName("page")
        self.setAcceptDrops(True)
        self._settings = settings
        self._arranged = False
        self._scale = f"{tokens.current().scale:.0%}"
        self.docks = QMainWindow(self)
        self.docks.setWindowFlags(Qt.WindowType.Widget)
        self.desk = desk = Desk(session, settings, self.docks)
        desk.form_wanted.connect(self._open_form)
        self.strip = TopStrip(desk, broadcast)
        self.broadcast = broadcast
        self.screen_panel = ScreenPanel(desk, broadcast)
        self.tracker = Tracker(desk)
        self.log = LogPanel(desk)
        self.history = HistoryPanel(desk)
        self.nerves = NervesPanel(desk)
        self.tables = TablesPanel(desk, settings)
        self.map = MapPanel(desk) if desk.game.uses_map else None
        self._own = own_pages(desk.game)
        self.middle: list[Panel] = [self.map] if self.map else []
        self.middle += [*(make(desk) for make in self._own.panels), RulesPanel(desk)]
        """These share the middle as tabs."""
        self.panels: list[Panel] = [
            self.tracker,
            *self.middle,
            self.log,
            self.nerves,
            self.tables,
            self.history,
            self.screen_panel,
        ]
        for rank, panel in enumerate(self.panels):
            panel.setProperty("rank", rank)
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
        self.recap = Recap(desk, self)
        self.odds = OddsCard(desk, self)
        desk.page_wanted.connect(self._open_page)
        self.log.answered.connect(self.tracker.view.setFocus)
        self._escape = QShortcut(Qt.Key.Key_Escape, self, session.cancel)
        desk.changed.connect(self._arm_escape)
        self._arm_escape()

    def _arm_escape(self) -> None:
        self._escape.setEnabled(self.desk.session.pending is not None)

    def panel(self, title: str) -> Panel:
        return next(each for each in self.panels if each.windowTitle() == title)

    def _open_page(self, name: str, words: Words) -> None:
        if name in self._own.dialogs:
            self._own.dialogs[name](self, self.desk).open()
        else:
            self.panel(name).open_at(words)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        from_outside = event.source() is None
        event.setAccepted(
            from_outside and (event.mimeData().hasUrls() or event.mimeData().hasText())
        )

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.tables.shelf.take(event.mimeData())

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt also calls this when the control that has the keyboard goes away."""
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
        self.recap.place()

    @property
    def _layout_key(self) -> str:
        return f"layout/{self.desk.game.id}"

    def _dock_panels(self) -> None:
        for panel in self.panels:
            self.docks.removeDockWidget(panel)
        middle = self.middle[0]
        for panel in self.panels:
            self.docks.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, panel, _ACROSS)
            panel.setFloating(False)
        self.docks.splitDockWidget(self.nerves, self.tables, _DOWN)
        self.docks.splitDockWidget(middle, self.log, _DOWN)
        for panel in self.middle[1:]:
            self.docks.tabifyDockWidget(middle, panel)
        self.docks.tabifyDockWidget(self.tables, self.screen_panel)
        self.docks.tabifyDockWidget(self.log, self.history)
        # Shown any sooner, the panels would stand side by side and force the window wider.
        for panel in self.panels:
            panel.show()
        self.log.raise_()
        middle.raise_()
        self.tables.raise_()

    def _size_panels(self) -> None:
        gap = tokens.size("gap")
        width = self.docks.width() - 2 * gap
        height = self.docks.height() - gap
        left = max(tokens.scaled(335), round(width * 0.245))
        right = max(tokens.scaled(305), round(width * 0.22))
        middle = self.middle[0]
        widths = {
            self.tracker: left,
            self.nerves: right,
            self.tables: right,
            self.screen_panel: right,
        }
        across = [widths.get(panel, width - left - right) for panel in self.panels]
        self.docks.resizeDocks(self.panels, across, _ACROSS)
        nerves = max(tokens.scaled(258), round(height * 0.36))
        self.docks.resizeDocks([self.nerves, self.tables], [nerves, height - nerves], _DOWN)
        log = max(tokens.scaled(USUAL_HEIGHT), round(height * 0.31))
        self.docks.resizeDocks([middle, self.log], [height - log, log], _DOWN)

    def reset_layout(self) -> None:
        self._dock_panels()
        # The panels take their sizes only once Qt has laid out their new places.
        QTimer.singleShot(0, self, self._size_panels)

    def showEvent(self, event: QShowEvent) -> None:
        if self._arranged:
            return
        self._arranged = True
        saved = self._settings.value(self._layout_key)
        restored = isinstance(saved, QByteArray) and self.docks.restoreState(saved, _LAYOUT_VERSION)
        if not restored or self._settings.value(f"{self._layout_key}-text") != self._scale:
            self._size_panels()
        QTimer.singleShot(0, self, self._settle_in)

    def _settle_in(self) -> None:
        """A floating panel that is restored before the window is up would stay behind it."""
        for panel in self.panels:
            if panel.isFloating() and panel.isVisible():
                panel.hide()
                panel.show()
            panel.show_tabs()
        if not self.desk.session.head:
            self.middle[0].raise_()
        self.log.refresh()
        if self.desk.session.pending:
            self.log.prompt.take_keyboard()
        else:
            self.tracker.view.setFocus()

    def shut(self) -> None:
        """Remembers the layout, and stops following the session."""
        if self._arranged:
            self._settings.setValue(self._layout_key, self.docks.saveState(_LAYOUT_VERSION))
            self._settings.setValue(f"{self._layout_key}-text", self._scale)
        for panel in self.panels:
            if panel.isFloating():
                panel.hide()
        self.desk.close()
        drafts_of(self.desk).write()

    def _open_form(self, start: Words, initial: Mapping[str, str]) -> None:
        ActionForm(self, self.desk, start, initial).open()
