"""Notices an edit to any of the boxes in a widget."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)


class EditWatcher(QObject):
    """Sends `edited` for each change to a widget's boxes.

    It starts once the present event is over, since a dialog may put its boxes back after a refusal.
    """

    edited = Signal()

    def __init__(self, holder: QWidget) -> None:
        super().__init__(holder)
        self._holder = holder
        QTimer.singleShot(0, self, self._watch)

    def _watch(self) -> None:
        boxes: Iterable[QWidget] = self._holder.findChildren(QWidget)
        for box in boxes:
            match box:
                case QLineEdit():
                    box.textEdited.connect(self.edited)
                case QPlainTextEdit():
                    box.textChanged.connect(self.edited)
                case QSpinBox():
                    box.valueChanged.connect(self.edited)
                case QComboBox():
                    box.currentIndexChanged.connect(self.edited)
                case QAbstractButton():
                    box.toggled.connect(self.edited)
                case QAbstractItemView() if model := box.model():
                    model.dataChanged.connect(self.edited)
