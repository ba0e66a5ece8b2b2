"""One place for widgets that are shown by turns."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget


class SharedPlace(QWidget):
    """Has each of its widgets fill it, and is as high as the first would like to be.

    It has no layout, since showing or hiding a widget in one has every panel laid out again.
    """

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self._widgets = widgets
        for widget in widgets:
            widget.setParent(self)
        self.setFixedHeight(widgets[0].sizeHint().height())

    def event(self, event: QEvent) -> bool:
        """Stays wide enough for any of them, shown or not."""
        if event.type() == QEvent.Type.LayoutRequest:
            self.setMinimumWidth(max(each.minimumSizeHint().width() for each in self._widgets))
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for widget in self._widgets:
            widget.setGeometry(self.rect())
