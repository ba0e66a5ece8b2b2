"""A panel's title, among those of the panels that share its place."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from refscreen.engine.display import Control
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import button, label
from refscreen.ui.widgets.controls import drop_down

_ALWAYS_SHOWN = 2


class Tab(Struct, frozen=True):
    """A title, and what a click on it does."""

    title: str
    bring_forward: Callable[[], object]
    is_current: bool


class Tabs(QWidget):
    """A row of titles to click. Those for which there is no room go into a menu at the end."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._tabs: dict[Tab, QWidget] = {}
        self._more: QWidget | None = None
        self.show_tabs([Tab(title, parent.raise_, is_current=True)])

    @property
    def _current(self) -> QWidget:
        return next(made for tab, made in self._tabs.items() if tab.is_current)

    def show_tabs(self, tabs: Sequence[Tab]) -> None:
        if len(tabs) == 1 and [each.title for each in self._tabs] == [tabs[0].title]:
            return
        for old in filter(None, (*self._tabs.values(), self._more)):
            old.hide()
            old.deleteLater()
        self._tabs = {each: self._tab(each, alone=len(tabs) == 1) for each in tabs}
        self._more = None
        if len(tabs) > _ALWAYS_SHOWN:
            more = button("", icon="chevron-down", role="flat", tip="More tabs")
            self._more = drop_down(more, self._hidden)
        for made in filter(None, (*self._tabs.values(), self._more)):
            made.setParent(self)
        self.updateGeometry()
        self._arrange()

    def _tab(self, tab: Tab, alone: bool) -> QWidget:
        if alone:
            return label(tab.title, "title")
        return button(tab.title, tab.bring_forward, role="current" if tab.is_current else "heading")

    def _hidden(self) -> list[Control]:
        hidden = (tab for tab, made in self._tabs.items() if made.isHidden())
        return [Control(each.title, on_click=each.bring_forward) for each in hidden]

    def _size(self, widgets: Sequence[QWidget]) -> QSize:
        sizes = [each.sizeHint() for each in widgets]
        gap = tokens.size("tight")
        return QSize(sum(each.width() + gap for each in sizes) - gap, sizes[0].height())

    def sizeHint(self) -> QSize:
        return self._size(list(self._tabs.values()))

    def minimumSizeHint(self) -> QSize:
        return self._size([self._current, self._more]) if self._more else self.sizeHint()

    def _arrange(self) -> None:
        shown = list(self._tabs.values())
        if self._more and self.sizeHint().width() > self.width():
            shown.append(self._more)
            for tab in reversed(self._tabs.values()):
                if tab is not self._current and self._size(shown).width() > self.width():
                    shown.remove(tab)
        x = 0
        for each in filter(None, (*self._tabs.values(), self._more)):
            each.setVisible(each in shown)
            each.setGeometry(x, 0, each.sizeHint().width(), self.height())
            if each in shown:
                x += each.width() + tokens.size("tight")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
