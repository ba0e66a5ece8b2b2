"""A dockable panel, with a heading that holds its buttons and is the handle for dragging it."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDockWidget, QLayout, QMenu

from refscreen.ui import theme
from refscreen.ui.desk import Desk
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import Elided, frame, label, row
from refscreen.ui.widgets.controls import add_entry


class Panel(QDockWidget):
    def __init__(self, desk: Desk, title: str) -> None:
        super().__init__(title)
        self.desk = desk
        self.setObjectName(title)
        self.caption = Elided(role="quiet")
        self.tools = row(gap="tight")
        heading = row(label(title, "title"), self.caption, self.tools)
        heading.setStretch(1, 1)
        pad = theme.size("pad")
        heading.setContentsMargins(pad, theme.size("gap"), pad, theme.size("gap"))
        bar = frame(heading)
        bar.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        bar.customContextMenuRequested.connect(self._offer_docking)
        self.setTitleBarWidget(bar)
        desk.changed.connect(self.refresh)

    def set_body(self, layout: QLayout) -> None:
        pad = theme.size("pad")
        layout.setContentsMargins(pad, 0, pad, pad)
        self.setWidget(frame(layout))
        self.refresh()

    def refresh(self) -> None:
        """Shows the campaign as it now stands."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painting.box(painter, QRectF(self.rect()), "panel", theme.size("radius"), "line")

    def _offer_docking(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        floating = self.isFloating()
        add_entry(menu, "Dock" if floating else "Float", lambda: self.setFloating(not floating))
        add_entry(menu, "Close", self.close)
        menu.popup(self.titleBarWidget().mapToGlobal(at))
