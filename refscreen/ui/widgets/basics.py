"""Labels, buttons, fields and boxes in the house style. In all of them, text stays text."""

import html
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QIcon, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from refscreen.ui import keys
from refscreen.ui.theme import icons, tokens

_ICON_COLOURS = {"main": "on_accent", "lit": "accent_text", "low": "bad", "warning": "bad"}


def tooltip(text: str) -> str:
    return text and f'<p style="white-space: pre-wrap">{html.escape(text)}</p>'


def literal(text: str) -> str:
    """Escapes text for a button or a menu, which takes an ampersand for a shortcut's mark."""
    return text.replace("&", "&&")


def restyle(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    return made


class Elided(QLabel):
    """A one-line label that gives way when room is short."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width() + 1
        )
        self.setToolTip(tooltip(self.text()) if shown != self.text() else "")
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class LineBox(QLineEdit):
    """A one-line text box.

    While it is empty, even Ctrl+Z and Ctrl+V are the window's. Esc empties a search.
    """

    def __init__(self, name: str, placeholder: str = "", icon: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        # Qt would silently cut a long paste short.
        self.setMaxLength(2**31 - 1)
        self._searches = bool(icon)
        if icon:
            self.addAction(icons.icon(icon, "quiet"), QLineEdit.ActionPosition.LeadingPosition)

    def narrow_to(self, digits: int) -> None:
        """Keeps the whole box no wider than so many digits."""
        self.setMaximumWidth(self.fontMetrics().horizontalAdvance("0" * digits))

    def event(self, event: QEvent) -> bool:
        if keys.is_for_the_window(event, typing=bool(self.text())):
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._searches and event.key() == Qt.Key.Key_Escape:
            self.clear()
        super().keyPressEvent(event)


class Button(QPushButton):
    """A button that Enter presses."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Clicks on Enter, which Qt would leave to a dialog's main button."""
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def disable(widget: QWidget, why: str | None) -> None:
    """Disables it, with the reason as its tip; no reason enables it again."""
    why = why or ""
    if why == (widget.property("barred") or ""):
        return
    if not widget.property("barred"):
        widget.setProperty("tip", widget.toolTip())
    widget.setProperty("barred", why)
    widget.setToolTip(tooltip(why) or widget.property("tip"))
    widget.setEnabled(not why)


def button(
    text: str,
    on_click: Callable[[], object] | None = None,
    icon: str = "",
    role: str = "",
    tip: str = "",
    warns: bool = False,
) -> QPushButton:
    """Makes a button. One with no text takes its accessible name from the tip."""
    made = Button(literal(text))
    made.setAccessibleName(text or tip)
    made.setToolTip(tooltip(tip))
    # Given now, the role spares Qt from styling the button twice.
    made.setProperty("role", role)
    if warns:
        made.setProperty("warns", True)
    made.setProperty("square", not text and role in ("", "weapon"))
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAutoDefault(False)
    style_button(made, icon, role, "warn" if warns else "")
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def style_button(target: QPushButton, icon: str, role: str, colour: str = "") -> None:
    restyle(target, role)
    if not icon and target.property("dressed"):
        target.setProperty("dressed", "")
        target.setIcon(QIcon())
    if icon and target.property("dressed") != (
        looks := f"{icon} {role} {colour} {bool(target.text())}"
    ):
        target.setProperty("dressed", looks)
        checked = "on_accent" if role == "weapon" else "accent_text"
        size = tokens.size("icon")
        stretch = 1.2 if target.text() else 1
        target.setIcon(
            icons.icon(icon, colour or _ICON_COLOURS.get(role, "text"), checked, stretch)
        )
        target.setIconSize(QSize(round(size * stretch), size))


class _Spinner(QSpinBox):
    """A number box whose number is selected when it takes the keyboard."""

    def event(self, event: QEvent) -> bool:
        return keys.is_for_the_window(event) or super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A click selects the number too, so that typing replaces it."""
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self.selectAll)


def spinner(name: str, low: int, high: int, value: int = 0) -> QSpinBox:
    made = _Spinner()
    made.setAccessibleName(name)
    made.setRange(low, high)
    made.setValue(value)
    return made


def combo(name: str, options: Sequence[str] = ()) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.addItems(options)
    return made


def toggle(text: str, on_click: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    made = button(text, on_click, role=role)
    made.setCheckable(True)
    return made
