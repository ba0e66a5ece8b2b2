"""Waits for a pause in typing, so that a dialog which comes unasked takes no keys."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

_SAVE_MS = 1000


def after_typing(owner: QWidget, work: Callable[[], object], before: str | None = None) -> None:
    """Does it at once, or if a text box has the keyboard, once its text has stopped changing."""
    typed = _text_in_focus()
    if typed is None or typed == before:
        work()
    else:
        QTimer.singleShot(_SAVE_MS, owner, lambda: after_typing(owner, work, typed))


def _text_in_focus() -> str | None:
    box = QApplication.focusWidget()
    if isinstance(box, QPlainTextEdit):
        return box.toPlainText()
    return box.text() if isinstance(box, QLineEdit) else None
