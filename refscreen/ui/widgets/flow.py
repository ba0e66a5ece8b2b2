"""A row of widgets that wraps like words."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import QEvent, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from refscreen.ui.theme import tokens


def _is_stranded(boxes: list[QRect], room: int) -> bool:
    """Whether a last, small button has a line to itself, which the one before could share."""
    if len(boxes) < 2:
        return False
    before, last = boxes[-2:]
    is_small = last.width() < 2 * last.height()
    return is_small and last.x() == 0 and before.x() > 0 and before.width() + last.width() <= room


class Flow(QWidget):
    """Lays its widgets out from left to right, and starts a new line when one is full."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._widgets: list[QWidget] = []
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def fill(self, widgets: Iterable[QWidget], spare: Collection[QWidget] = ()) -> None:
        """Shows these widgets in this order, and deletes any others that it had but the spare."""
        old = self._widgets
        self._widgets = list(widgets)
        if self._widgets == old:
            return
        for widget in old:
            if widget not in self._widgets:
                widget.hide()
                if widget not in spare:
                    widget.deleteLater()
        for widget in self._widgets:
            if widget.parent() is self:
                # Tab follows the order of the children.
                widget.raise_()
            else:
                widget.setParent(self)
            widget.show()
        self._arrange()
        self.updateGeometry()

    def _boxes(self, width: int) -> list[QRect]:
        boxes: list[QRect] = []
        x = 0
        y = 0
        gap = tokens.size("tight")
        sizes = [each.sizeHint() for each in self._widgets]
        high = max((each.height() for each in sizes), default=0)
        for size in sizes:
            wide = min(width, size.width())
            if x and x + wide > width:
                x = 0
                y = y + high + gap
            boxes.append(QRect(x, y, wide, high))
            x += wide + gap
        if _is_stranded(boxes, width - gap):
            before, last = boxes[-2:]
            before.moveTopLeft(last.topLeft())
            last.moveLeft(before.width() + gap)
        return boxes

    def _places(self) -> list[QRect]:
        """Where each widget goes, at the present width."""
        return self._boxes(self.width())

    def _arrange(self) -> None:
        for widget, box in zip(self._widgets, self._places(), strict=True):
            widget.setGeometry(box)

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() + 1 for box in self._boxes(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(tokens.size("field"), self.heightForWidth(self.width()))

    def event(self, event: QEvent) -> bool:
        """Lays the row out again when a widget changes size, as a button does with its words."""
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
            self.updateGeometry()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()


class FirmFlow(Flow):
    """A flow of a few buttons that keeps all its lines when its panel is short of room."""

    def minimumSizeHint(self) -> QSize:
        # Until it is on show, its width is not the real one.
        return QSize(0, self.heightForWidth(self.width()) if self.isVisible() else 0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize):
            self.updateGeometry()
        return super().event(event)
