"""A sentence that floats over the window without taking the keyboard."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import button, label, restyle
from refscreen.ui.widgets.layouts import row, weighted

_LINGERS_MS = 12_000


class Toast(QFrame):
    """Shows one sentence at a time, and goes away by itself."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "alarm")
        self.message = label(wrap=True)
        self.setLayout(
            weighted(
                row(self.message, button("", self.hide, "close", "flat", "Dismiss"), margin="gap"),
                1,
            )
        )
        self.message.setIndent(tokens.size("gap"))
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, role: str = "alarm") -> None:
        """Shows the text for a while. Empty text takes the last sentence away."""
        restyle(self, role)
        self.message.setText(text)
        self.setVisible(bool(text))
        if text:
            self.place()
            self.raise_()
            self._timer.start(_LINGERS_MS)

    def place(self) -> None:
        room = self.parentWidget().width()
        wanted = self.fontMetrics().horizontalAdvance(self.message.text()) + tokens.scaled(80)
        width = min(wanted, tokens.scaled(620), room)
        self.setGeometry((room - width) // 2, tokens.scaled(160), width, self.heightForWidth(width))
