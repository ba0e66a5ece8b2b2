"""A one-line box whose half-typed text outlasts the window."""

from PySide6.QtCore import QTimer

from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import LineBox
from refscreen.ui.widgets.drafting import SAVE_MS, drafts_of


class DraftLine(LineBox):
    """Keeps its text among the campaign's drafts, under its name, and starts with what was kept."""

    def __init__(self, desk: Desk, name: str, placeholder: str, icon: str) -> None:
        super().__init__(name, placeholder, icon)
        self.desk = desk
        self._draft = name.lower()
        self.setText(drafts_of(desk).get(self._draft, str) or "")
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setInterval(SAVE_MS)
        self._timer.timeout.connect(self._keep_draft)
        self.textChanged.connect(self._keep_draft_soon)
        desk.closing.connect(self._keep_draft)

    def finish(self) -> None:
        """Empties the box and drops its draft, now that the text has been used."""
        self.clear()
        self._keep_draft()

    def _keep_draft_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _keep_draft(self) -> None:
        self._timer.stop()
        if self.text().strip():
            drafts_of(self.desk).put(self._draft, self.text())
        else:
            drafts_of(self.desk).drop(self._draft)
