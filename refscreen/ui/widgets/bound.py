"""Controls that follow the campaign. A field saves one step when it has been changed."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QPlainTextEdit, QPushButton, QWidget

from refscreen.engine.display import Control, Words
from refscreen.ui import keys, theme
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import Field, disable
from refscreen.ui.widgets.controls import control_button

Edit = Callable[[str], Words]
"""From the new text to the command that saves it."""


class _Binding:
    def __init__(self, desk: Desk, read: Callable[[], str], write: Callable[[str], None]) -> None:
        self._desk, self._read, self._write = desk, read, write
        self._saved = ""
        self._edit: Edit = lambda _: ()

    def show(self, value: object, edit: Edit) -> None:
        """What is being typed is left alone, and keeps the command that it began with."""
        if self._read() == self._saved:
            self._saved, self._edit = str(value), edit
            if self._read() != self._saved:
                self._write(self._saved)

    def save(self) -> None:
        typed = self._read()
        if typed != self._saved:
            # Put back first: a refusal then leaves the old value, and a success shows the new.
            self._write(self._saved)
            self._desk.do(*self._edit(typed.strip()))


class BoundField(Field):
    def __init__(self, desk: Desk, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self._binding = _Binding(desk, self.text, self._put)
        self.show_value = self._binding.show
        self.editingFinished.connect(self._save)
        desk.flushing.connect(self._save)

    def _put(self, text: str) -> None:
        self.setText(text)
        self.setCursorPosition(0)

    def _save(self) -> None:
        self._binding.save()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and not self.isModified():
            undoing = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
            if undoing:
                return True
        return super().event(event)


def number_field(desk: Desk, name: str, digits: int = 2) -> BoundField:
    made = BoundField(desk, name)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setFixedWidth(theme.scaled(20 + 9 * digits))
    return made


class BoundText(QPlainTextEdit):
    def __init__(self, desk: Desk, name: str, lines: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(name)
        self.setTabChangesFocus(True)
        self.setFixedHeight(theme.size("text_line") * lines + theme.scaled(18))
        self._binding = _Binding(desk, self.toPlainText, self.setPlainText)
        self.show_value = self._binding.show
        desk.flushing.connect(self._save)

    def _save(self) -> None:
        self._binding.save()

    def event(self, event: QEvent) -> bool:
        return keys.is_for_the_window(event) or super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._save()


class _Guard(QObject):
    def __init__(self, desk: Desk, control: Control, widget: QWidget) -> None:
        super().__init__(widget)
        self._desk, self._control, self._widget = desk, control, widget
        desk.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        disable(self._widget, self._desk.obstacle(self._control))


def guarded_button(desk: Desk, control: Control, role: str = "") -> QPushButton:
    """It is disabled, and says why, for as long as its command would be refused."""
    made = control_button(control, desk.trigger, role)
    _Guard(desk, control, made)
    return made
