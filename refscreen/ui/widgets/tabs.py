"""A panel's title, among those of the panels that share its place."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDockWidget, QWidget

from refscreen.engine.display import Control
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import button, label
from refscreen.ui.widgets.controls import drop_down

_ALWAYS_SHOWN = 2


class Tabs(QWidget):
    """A row of titles to click. Those for which there is no room go into a menu at the end."""

    def __init__(self, own: QDockWidget) -> None:
        super().__init__(own)
        self._own = own
        self._tabs: dict[QDockWidget, QWidget] = {}
        self._more: QWidget | None = None
        self.show_panels([own])

    def show_panels(self, panels: Sequence[QDockWidget]) -> None:
        if list(panels) == list(self._tabs):
            return
        for old in filter(None, (*self._tabs.values(), self._more)):
            old.hide()
            old.deleteLater()
        self._tabs = {each: self._tab(each, alone=len(panels) == 1) for each in panels}
        self._more = None
        if len(panels) > _ALWAYS_SHOWN:
            more = button("", icon="chevron-down", role="flat", tip="More tabs")
            self._more = drop_down(more, self._hidden)
        for made in filter(None, (*self._tabs.values(), self._more)):
            made.setParent(self)
        self.updateGeometry()
        self._arrange()

    def _tab(self, panel: QDockWidget, alone: bool) -> QWidget:
        if alone:
            return label(panel.windowTitle(), "title")
        role = "current" if panel is self._own else "heading"
        return button(panel.windowTitle(), panel.raise_, role=role)

    def _hidden(self) -> list[Control]:
        hidden = (panel for panel, tab in self._tabs.items() if tab.isHidden())
        return [Control(each.windowTitle(), on_click=each.raise_) for each in hidden]

    def _size(self, widgets: Sequence[QWidget]) -> QSize:
        sizes = [each.sizeHint() for each in widgets]
        gap = tokens.size("tight")
        return QSize(sum(each.width() + gap for each in sizes) - gap, sizes[0].height())

    def sizeHint(self) -> QSize:
        return self._size(list(self._tabs.values()))

    def minimumSizeHint(self) -> QSize:
        return self._size([self._tabs[self._own], self._more]) if self._more else self.sizeHint()

    def _arrange(self) -> None:
        shown = list(self._tabs.values())
        if self._more and self.sizeHint().width() > self.width():
            shown.append(self._more)
            for tab in reversed(self._tabs.values()):
                if tab is not self._tabs[self._own] and self._size(shown).width() > self.width():
                    shown.remove(tab)
        x = 0
        for each in filter(None, (*self._tabs.values(), self._more)):
            each.setVisible(each in shown)
            each.setGeometry(x, 0, each.sizeHint().width(), self.height())
            if each in shown:
                x += each.width() + tokens.size("tight")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
