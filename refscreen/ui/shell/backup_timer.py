"""Backs the open campaign's file up, while it is played and when it is closed."""

from datetime import timedelta
from functools import partial
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from refscreen.session.session import Session
from refscreen.storage.backups import taking
from refscreen.ui.failures import failure

_FIRST_LOOK_MS = 3_000
_LOOK_MS = 60_000


class BackupTimer(QObject):
    """Takes a backup on another thread whenever one is due, and a last one when it is shut."""

    failed = Signal(str)
    """Sent when backups start to fail, and not again while they fail in the same way."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._path = session.file.path
        self._problem: str | None = None
        self._worker = Thread()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self._timer.start(_FIRST_LOOK_MS)

    def _look(self) -> None:
        self._timer.start(_LOOK_MS)
        if not self._worker.is_alive():
            self._worker = Thread(target=self._back_up, args=(taking.EVERY,))
            self._worker.start()

    def _back_up(self, after: timedelta) -> None:
        problem = self._session.custody.problem
        if self._session.lost is None:
            problem = failure(partial(taking.take_if_due, self._path, after)) or problem
        if problem and problem != self._problem:
            self.failed.emit(problem)
        self._problem = problem

    def shut(self) -> None:
        self._timer.stop()
        if self._worker.is_alive():
            self._worker.join()
        self._back_up(timedelta())
