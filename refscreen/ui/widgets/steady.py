"""A holder that keeps a change of words from laying the whole window out again."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget


class Steady(QWidget):
    """Has a widget fill whatever width there is, and asks for room only if its height changes."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__()
        self._widget = widget
        self._heights: tuple[int, int] | None = None
        widget.setParent(self)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return self._widget.heightForWidth(width)

    def sizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._widget.minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            heights = (self.minimumSizeHint().height(), self.sizeHint().height())
            if heights != self._heights:
                self._heights = heights
                self.updateGeometry()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._heights = None
        self._widget.setGeometry(self.rect())
