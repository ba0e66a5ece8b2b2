"""What stands at the top of a panel."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDockWidget, QPushButton, QSizePolicy

from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button
from refscreen.ui.widgets.docks.tabs import Tab, Tabs
from refscreen.ui.widgets.layouts import column, empty, row, weighted


class Heading(QObject):
    """Fills a panel's title bar with its tabs, its caption and its tools."""

    def __init__(self, panel: QDockWidget) -> None:
        super().__init__(panel)
        self._panel = panel
        self.tabs = Tabs(panel.windowTitle(), panel)
        self.caption = Elided(role="quiet")
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.tools = row(gap="tight")
        self._parts = row(gap="tight")
        self._dock: QPushButton | None = None
        self._first_line = weighted(row(self.tabs, self.caption, self.tools), 0, 1)
        self._first_line.addStrut(tokens.scaled(28))
        lines = column(self._first_line, self._parts, gap="tight")
        pad = tokens.size("pad")
        lines.setContentsMargins(pad, tokens.size("gap"), pad, tokens.size("gap"))
        panel.titleBarWidget().setLayout(lines)
        self.tabs.show()
        self.caption.show()
        self._offer_docking(panel.isFloating())
        panel.topLevelChanged.connect(self._offer_docking)

    def _offer_docking(self, is_floating: bool) -> None:
        """Has a button that docks the panel, while that floats."""
        if is_floating and self._dock is None:
            dock = partial(self._panel.setFloating, False)
            self._dock = button("", dock, "dock-window", "flat", "Dock this panel")
            self._first_line.addWidget(self._dock)
        if self._dock:
            self._dock.setVisible(is_floating)

    def show_parts(self, parts: Sequence[Tab]) -> None:
        """Names on a second line the panels that share one tab, if there are several."""
        empty(self._parts)
        if len(parts) > 1:
            for part in parts:
                role = "own" if part.is_current else "tab"
                self._parts.addWidget(button(part.title, part.bring_forward, role=role))
            self._parts.addStretch()
