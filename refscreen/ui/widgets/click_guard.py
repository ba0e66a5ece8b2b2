"""Keeps the second half of a double click from pressing something else."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication


class ClickGuard(QObject):
    """The first click often moves things: a card opens, or a button gives way to its neighbour.

    Install it on a QWindow, which sees both halves before any widget does.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._under: list[tuple[type, str]] = []

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            widget = QApplication.widgetAt(event.globalPosition().toPoint())
            # By name, since a panel may have made the same button anew.
            self._under = [
                *self._under[-1:],
                (type(widget), widget.accessibleName() if widget else ""),
            ]
        return event.type() == QEvent.Type.MouseButtonDblClick and len(set(self._under)) > 1
