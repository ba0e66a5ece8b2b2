"""The box under the log, in which the referee jots a private line."""

import re

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from refscreen.actions.journal import pages
from refscreen.journal import links
from refscreen.ui import keys
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import is_enter
from refscreen.ui.widgets.draft_line import DraftLine
from refscreen.ui.widgets.tab_order import is_in_sight

_AFTER_AN_AT = re.compile(r"(?<!\w)@(\w[^@\[]{0,60})")
_END_OF_A_WORD = re.compile(r"\w\b")


def _with_links(text: str, titles: links.Titles) -> str:
    """The text with a link for each `@Title` that was typed out and not completed."""

    def link(match: re.Match[str]) -> str:
        after = match[1]
        ends = [word.end() for word in _END_OF_A_WORD.finditer(after)]
        for end in reversed(ends):
            if titles.called(after[:end]):
                return links.written(after[:end]) + after[end:]
        return match[0]

    return _AFTER_AN_AT.sub(link, text)


class JotBox(DraftLine):
    """Enter logs the line and Esc leaves it for later. Either gives the keyboard back."""

    jotted = Signal()
    stranded = Signal()
    """Sent if whatever had the keyboard before has gone."""

    def __init__(self, desk: Desk) -> None:
        hint = f"{keys.hint('jot')}: jot a line. @ names a person or a page"
        super().__init__(desk, "Jot", hint, "pencil")
        self._came_from: QWidget | None = None
        application = QApplication.instance()
        if isinstance(application, QApplication):
            application.focusChanged.connect(self._follow_keyboard)

    def _follow_keyboard(self, _: QWidget | None, now: QWidget | None) -> None:
        if now and now is not self and now.window().windowType() != Qt.WindowType.Popup:
            self._came_from = now

    def _give_keyboard_back(self) -> None:
        widget = self._came_from
        if widget and isValid(widget) and is_in_sight(widget):
            widget.activateWindow()
            widget.setFocus()
        else:
            self.stranded.emit()

    def _jot(self) -> None:
        if text := self.text().strip():
            call = pages.jot.call(_with_links(text, links.Titles(self.desk.campaign)))
            if not self.desk.do(call):
                self.setFocus()
                return
            self.finish()
            self.jotted.emit()
        self._give_keyboard_back()

    def event(self, event: QEvent) -> bool:
        """Keeps Esc from the window, where it would cancel the action that is asking for a die."""
        is_escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if is_escape and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._jot()
        elif event.key() == Qt.Key.Key_Escape:
            self._give_keyboard_back()
        else:
            super().keyPressEvent(event)
