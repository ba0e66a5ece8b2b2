"""Controls that follow the campaign. A spell of typing in a field is saved as one step."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QPushButton, QScrollArea

from refscreen.engine.display import Control
from refscreen.session.change import RECORDS
from refscreen.ui import keys
from refscreen.ui.desk import Desk
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import LineBox, button, disable, is_enter, label, restyle, tooltip
from refscreen.ui.widgets.binding import Binding
from refscreen.ui.widgets.controls import control_button
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row

INTERRUPTIONS = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)
"""The keyboard will come back from these, so the typing is not over."""


def _leave(binding: Binding, event: QFocusEvent) -> None:
    if event.reason() in INTERRUPTIONS:
        binding.pause()
    else:
        binding.finish()


class BoundField(LineBox):
    """One line. While its text is not saved it is marked, and its tip says why."""

    entered = Signal()
    """Enter has been pressed, and the text is saved."""

    def __init__(self, desk: Desk, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self._binding = Binding(self, desk, self.text, self._put)
        self.show_value = self._binding.show
        self.textChanged.connect(self._binding.typed)
        self._binding.marked.connect(self._mark)

    def _put(self, text: str) -> None:
        self.setText(text)
        self.setCursorPosition(0)

    def _mark(self, reason: str) -> None:
        advice = f"Not saved. {reason} Enter saves it, and Esc discards it." if reason else ""
        restyle(self, "unsaved" if reason else "")
        self.setToolTip(tooltip(advice))
        self.setAccessibleDescription(advice)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._binding.insist()
            self.setModified(bool(self._binding.reason))
            if not self._binding.reason:
                self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape and self._binding.reason:
            self._binding.discard()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        _leave(self._binding, event)
        if event.reason() not in INTERRUPTIONS:
            self.setModified(False)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and not self.isModified():
            undoing = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
            if undoing:
                return True
        return super().event(event)


def number_field(desk: Desk, name: str, digits: int = 2) -> BoundField:
    made = BoundField(desk, name)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setFixedWidth(tokens.scaled(20 + 9 * digits))
    return made


class BoundText(QPlainTextEdit):
    """Several lines. While its text is not saved, it grows a foot that says why."""

    def __init__(self, desk: Desk, name: str, lines: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(name)
        self.setTabChangesFocus(True)
        self._own_height = tokens.size("text_line") * lines + tokens.scaled(18)
        self.setFixedHeight(self._own_height)
        self._binding = Binding(self, desk, self.toPlainText, self.setPlainText)
        self.show_value = self._binding.show
        self.textChanged.connect(self._binding.typed)
        self._binding.marked.connect(self._mark)
        self.marked = self._binding.marked
        self.problem = label(role="bad", wrap=True)
        save = button("Save", self._binding.insist, role="small")
        discard = button("Discard", self._binding.discard, role="small")
        choices = row(save, discard, STRETCH, gap="tight")
        self._foot = frame(column(self.problem, choices, gap="tight"))
        self._foot.setParent(self)
        self._foot.hide()

    @property
    def is_unsaved(self) -> bool:
        """Whether its text has been refused, or was left unfinished."""
        return bool(self._binding.reason)

    def set_own_height(self, height: int) -> bool:
        """Sets its height without the foot, and returns whether that is a change."""
        if height == self._own_height:
            return False
        self._own_height = height
        self._place_foot()
        return True

    def _mark(self, reason: str) -> None:
        restyle(self, "unsaved" if reason else "")
        self.problem.setText(f"Not saved. {reason}" if reason else "")
        self._foot.setVisible(bool(reason))
        self._place_foot()
        if reason:
            # The layout around it has yet to make room for the foot.
            QTimer.singleShot(0, self, self._scroll_to_foot)

    def _scroll_to_foot(self) -> None:
        holder = self.parentWidget()
        while holder and not isinstance(holder, QScrollArea):
            holder = holder.parentWidget()
        if isinstance(holder, QScrollArea):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            holder.ensureWidgetVisible(self._foot, 0, tokens.size("gap"))

    def _place_foot(self) -> None:
        gap = tokens.size("gap")
        width = self.width() - 2 * gap
        height = self._foot.heightForWidth(width) + gap if self._binding.reason else 0
        self.setViewportMargins(0, 0, 0, height)
        self.setFixedHeight(self._own_height + height)
        self._foot.setGeometry(gap, self._own_height - tokens.size("tight"), width, height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_foot()

    def event(self, event: QEvent) -> bool:
        return keys.is_for_the_window(event) or super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        _leave(self._binding, event)


def guarded_button(desk: Desk, control: Control, role: str = "") -> QPushButton:
    """Makes a button that is disabled, and says why, while its call would be refused.

    It is hidden while a house rule has its action switched off.
    """
    made = control_button(control, desk.trigger, role)
    was_off = False

    def guard() -> None:
        nonlocal was_off
        disable(made, desk.obstacle(control))
        is_off = control.call is not None and control.call.action in desk.game.switched_off
        if is_off != was_off:
            was_off = is_off
            made.setHidden(is_off)

    desk.follow(made, RECORDS, guard)
    guard()
    return made
