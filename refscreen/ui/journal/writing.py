"""One of a page's texts: formatted while it is read, and Markdown while it is written."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QScrollArea

from refscreen.ui.desk import Desk
from refscreen.ui.journal.completing import LinkCompleter, length_in_qt
from refscreen.ui.journal.reading import Reading
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets.basics import Elided, button
from refscreen.ui.widgets.binding import Edit
from refscreen.ui.widgets.bound import INTERRUPTIONS, BoundText
from refscreen.ui.widgets.layouts import column, row, weighted

_FEWEST_LINES = 3
_HINT = "[[ or @ links to a page. **Bold**, *italic*, - lists and # headings work too."


class _Editor(BoundText):
    """The Markdown. It grows with its text, until it fills the page's room."""

    left = Signal()
    """The referee has finished with it."""

    def __init__(self, desk: Desk, area: QScrollArea) -> None:
        super().__init__(desk, "", _FEWEST_LINES)
        self._area = area
        self.setPlaceholderText(_HINT)
        self.completer = LinkCompleter(desk, self)
        self.document().documentLayout().documentSizeChanged.connect(self.grow)

    def grow(self) -> None:
        lines = max(_FEWEST_LINES, round(self.document().size().height()) + 1)
        wanted = lines * self.fontMetrics().lineSpacing() + tokens.scaled(20)
        room = max(self._area.viewport().height() - tokens.scaled(40), tokens.scaled(80))
        if self.set_own_height(min(wanted, room)) and self.hasFocus():
            QTimer.singleShot(0, self, self.come_into_view)

    def come_into_view(self) -> None:
        """Scrolls the page to the whole box."""
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._area.ensureWidgetVisible(self.parentWidget(), 0, 0)
        self.ensureCursorVisible()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._area.setFocus()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in INTERRUPTIONS:
            self.left.emit()


class Writing(QFrame):
    """A text under its caption. It stays open for writing while any of it is not saved."""

    def __init__(self, desk: Desk, area: QScrollArea, is_private: bool) -> None:
        """`area` is what scrolls the page."""
        super().__init__()
        self._edit: Edit | None = None
        self.is_open = False
        """Whether the referee is writing in it."""
        self.hides_when_empty = False
        self._caption = Elided(role="private" if is_private else "caption")
        self.reading = Reading(desk)
        self.editor = _Editor(desk, area)
        self.reading.edit_wanted.connect(self.start)
        self.editor.left.connect(self._finish)
        self.editor.marked.connect(self._arrange)
        self._done = button("Done", area.setFocus, role="verb", tip="Show it formatted (Esc)")
        self._done.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.heading = weighted(row(self._caption, self._done, gap="tight"), 1)
        layout = column(self.heading, self.reading, self.editor, gap="tight")
        if is_private:
            eye = QLabel()
            eye.setPixmap(icons.icon("eye-off", "accent_text").pixmap(tokens.size("tick")))
            self.heading.insertWidget(0, eye)
            self.setProperty("role", "secret")
            pad = tokens.size("pad")
            layout.setContentsMargins(pad, pad, pad, tokens.size("gap"))
        self.setLayout(layout)
        self.editor.hide()
        self._done.hide()

    def show_text(self, caption: str, text: str, edit: Edit) -> None:
        """Shows the campaign's text, and says how a change to it is saved."""
        if edit != self._edit:
            self._edit = edit
            self.is_open = False
        self._caption.setText(caption.upper())
        self.reading.setAccessibleName(caption)
        self.editor.setAccessibleName(caption)
        self.editor.show_value(text, edit)
        self._arrange()

    def start(self, place: int) -> None:
        """Opens the Markdown, with the cursor after so many characters."""
        self.is_open = True
        self.show()
        self.editor.show()
        cursor = QTextCursor(self.editor.document())
        cursor.setPosition(length_in_qt(self.editor.toPlainText()[:place]))
        self.editor.setTextCursor(cursor)
        self.editor.setFocus()
        self._arrange()
        self.editor.grow()
        QTimer.singleShot(0, self, self.editor.come_into_view)

    def start_at_the_end(self) -> None:
        self.start(len(self.editor.toPlainText()))

    def _finish(self) -> None:
        self.is_open = False
        self._arrange()

    def _arrange(self) -> None:
        is_written = self.is_open or self.editor.is_unsaved
        if not is_written:
            self.reading.show_text(self.editor.toPlainText())
        self.reading.setVisible(not is_written)
        self.editor.setVisible(is_written)
        self._done.setVisible(self.is_open)
        if self.hides_when_empty:
            self.setVisible(is_written or bool(self.editor.toPlainText().strip()))
