"""Watches the open campaign's file, and says what has become of it."""

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from refscreen.session.session import Session
from refscreen.ui.failures import failure

COPY_FOLLOWED = "The file was replaced by a copy that has all of your play. This is it."
_SETTLE_MS = 250
"""How long after the file changes it is read, so that a copy under way has time to finish."""
_SEARCH_MS = 1000
"""How often a lost file is looked for."""


class FileWatcher(QObject):
    """Has the session take in changes made from outside, and looks for a file that is lost."""

    failed = Signal(str)
    noted = Signal(str)
    file_changed = Signal()
    """Sent when the file has gone wrong, when that stops an action, and when it ends."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._watcher = QFileSystemWatcher([str(session.file.path)], self)
        self._watcher.fileChanged.connect(self._look_soon)
        self._next_look = QTimer(self)
        self._next_look.setSingleShot(True)
        self._next_look.timeout.connect(self.take_in_outside_change)
        self._told_lost: str | None = None
        self._copies_told = session.copies_followed

    def stop(self) -> None:
        self._watcher.blockSignals(True)
        self._next_look.stop()

    def _look_soon(self) -> None:
        if not self._next_look.isActive():
            self._next_look.start(_SETTLE_MS)

    def take_in_outside_change(self, again: bool = False) -> None:
        """Follows what has happened to the file. Each trouble is told once, unless `again`."""
        session = self._session
        pending = session.pending
        # The system watches a file, not its name, and so loses one that is replaced.
        self._watcher.removePath(str(session.file.path))
        self._watcher.addPath(str(session.file.path))
        problem = failure(session.refresh)
        if session.lost:
            self._next_look.start(_SEARCH_MS)
            if again or str(session.lost) != self._told_lost:
                self.tell_of_loss()
            return
        news = []
        if session.copies_followed != self._copies_told:
            news.append(COPY_FOLLOWED)
        elif self._told_lost:
            news.append(f"{session.file.path.name} is back, and is being saved again.")
        if pending and not session.pending:
            news.append("The campaign was changed from outside, so the question was dropped.")
        if self._told_lost:
            self.file_changed.emit()
        self._copies_told = session.copies_followed
        self._told_lost = None
        if problem:
            self.failed.emit(problem)
        elif news:
            self.noted.emit(" ".join(news))

    def tell_of_loss(self) -> None:
        self._told_lost = str(self._session.lost)
        self._next_look.start(_SEARCH_MS)
        self.file_changed.emit()
