"""The place beside the plan, for the picked room's card."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from refscreen.ui.theme import tokens

_NARROWEST = 262
_WIDEST = 380


class Side(QWidget):
    """Has one widget fill it.

    It has no layout, since each step from room to room would then have every panel laid out again.
    """

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self._least_height = 0
        content.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(tokens.scaled(_NARROWEST))
        self.setMaximumWidth(tokens.scaled(_WIDEST))

    def lay_out(self) -> None:
        """Places all that it holds, from the inside out.

        Qt would paint it first, and then again in its new places.
        """
        frames: list[QFrame] = list(self.findChildren(QFrame))
        for each in reversed(frames):
            if layout := each.layout():
                layout.activate()
        self._note_least_height()

    def _note_least_height(self) -> None:
        height = self.minimumSizeHint().height()
        if height != self._least_height:
            self._least_height = height
            self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSizeHint()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._note_least_height()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._content.setGeometry(self.rect())
