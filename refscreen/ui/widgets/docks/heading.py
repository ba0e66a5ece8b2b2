"""What stands at the top of a panel."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDockWidget, QSizePolicy

from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button
from refscreen.ui.widgets.docks.tabs import Tab, Tabs
from refscreen.ui.widgets.layouts import column, empty, row, weighted


class Heading:
    """Fills a panel's title bar with its tabs, its caption and its tools."""

    def __init__(self, panel: QDockWidget) -> None:
        self.tabs = Tabs(panel.windowTitle(), panel)
        self.caption = Elided(role="quiet")
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.tools = row(gap="tight")
        self._parts = row(gap="tight")
        dock = button(
            "", lambda: panel.setFloating(False), "dock-window", "flat", "Dock this panel"
        )
        first_line = weighted(row(self.tabs, self.caption, self.tools, dock), 0, 1)
        first_line.addStrut(tokens.scaled(28))
        lines = column(first_line, self._parts, gap="tight")
        pad = tokens.size("pad")
        lines.setContentsMargins(pad, tokens.size("gap"), pad, tokens.size("gap"))
        panel.titleBarWidget().setLayout(lines)
        self.tabs.show()
        self.caption.show()
        dock.setVisible(panel.isFloating())
        panel.topLevelChanged.connect(dock.setVisible)

    def show_parts(self, parts: Sequence[Tab]) -> None:
        """Names on a second line the panels that share one tab, if there are several."""
        empty(self._parts)
        if len(parts) > 1:
            for part in parts:
                role = "own" if part.is_current else "tab"
                self._parts.addWidget(button(part.title, part.bring_forward, role=role))
            self._parts.addStretch()
