"""An open campaign: the top strip over the dockable panels."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QByteArray, QSettings, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QMainWindow, QTabWidget

from refscreen.engine.display import Words
from refscreen.session import Session
from refscreen.ui import theme
from refscreen.ui.desk import Desk
from refscreen.ui.panels.log import LogPanel
from refscreen.ui.panels.map_panel import MapPanel
from refscreen.ui.panels.nerves import NervesPanel
from refscreen.ui.panels.tables import TablesPanel
from refscreen.ui.panels.tracker.panel import Tracker
from refscreen.ui.top_strip import TopStrip
from refscreen.ui.widgets.action_form import ActionForm
from refscreen.ui.widgets.basics import column
from refscreen.ui.widgets.panel import Panel

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_LAYOUT_VERSION = 1


class Workspace(QFrame):
    def __init__(
        self, session: Session, settings: QSettings, show_players: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setObjectName("page")
        self._settings, self._arranged = settings, False
        self.desk = desk = Desk(session, self)
        desk.form_wanted.connect(self._open_form)
        self.strip = TopStrip(desk, show_players)
        self.tracker, self.log = Tracker(desk), LogPanel(desk)
        self.nerves, self.tables = NervesPanel(desk), TablesPanel(desk)
        self.map = MapPanel(desk) if desk.game.uses_map else None
        self._middle: list[Panel] = [self.map] if self.map else []
        """These share the middle as tabs."""
        self.panels: list[Panel] = [self.tracker, *self._middle, self.log, self.nerves, self.tables]
        self.docks = QMainWindow()
        self.docks.setWindowFlags(Qt.WindowType.Widget)
        self.docks.setDockNestingEnabled(True)
        self.docks.setAnimated(False)
        self.docks.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.docks.setTabPosition(
            Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North
        )
        layout = column(self.strip, self.docks, margin="gap")
        layout.setContentsMargins(theme.size("gap"), 1, theme.size("gap"), theme.size("gap"))
        self.setLayout(layout)
        self._dock_panels()

    @property
    def _layout_key(self) -> str:
        return f"layout/{self.desk.game.id}"

    def _dock_panels(self) -> None:
        for panel in self.panels:
            self.docks.removeDockWidget(panel)
        middle = self._middle[0] if self._middle else self.log
        for panel in self.panels:
            self.docks.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, panel, _ACROSS)
            panel.setFloating(False)
        self.docks.splitDockWidget(self.nerves, self.tables, _DOWN)
        if self._middle:
            self.docks.splitDockWidget(middle, self.log, _DOWN)
        for panel in self._middle[1:]:
            self.docks.tabifyDockWidget(middle, panel)
        # Shown any sooner, the panels would stand side by side and force the window wider.
        for panel in self.panels:
            panel.show()
        middle.raise_()

    def _size_panels(self) -> None:
        gap = theme.size("gap")
        width, height = self.docks.width() - 2 * gap, self.docks.height() - gap
        left, right = (
            max(theme.scaled(335), round(width * 0.245)),
            max(theme.scaled(305), round(width * 0.22)),
        )
        middle = self._middle[0] if self._middle else self.log
        widths = {self.tracker: left, self.nerves: right, self.tables: right}
        across = [widths.get(panel, width - left - right) for panel in self.panels]
        self.docks.resizeDocks(self.panels, across, _ACROSS)
        nerves = max(theme.scaled(258), round(height * 0.36))
        self.docks.resizeDocks([self.nerves, self.tables], [nerves, height - nerves], _DOWN)
        if self._middle:
            log = max(theme.scaled(205), round(height * 0.31))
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
        if not (isinstance(saved, QByteArray) and self.docks.restoreState(saved, _LAYOUT_VERSION)):
            self._size_panels()

    def shut(self) -> None:
        """Remembers the layout and lets go of the campaign file."""
        if self._arranged:
            self._settings.setValue(self._layout_key, self.docks.saveState(_LAYOUT_VERSION))
        for panel in self.panels:
            if panel.isFloating():
                panel.hide()
        self.desk.close()

    def _open_form(self, start: Words, initial: Mapping[str, str]) -> None:
        ActionForm(self, self.desk, start, initial).open()
