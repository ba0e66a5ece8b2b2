"""Backs the open campaign's file up, while it is played and when it is closed."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from refscreen.storage import backups
from refscreen.ui.desk import failure

_FIRST_LOOK_MS = 3_000
_LOOK_MS = 60_000


class Keeper(QObject):
    failed = Signal(str)

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._path = path
        self._worker = ThreadPoolExecutor(1)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self._timer.start(_FIRST_LOOK_MS)

    def _look(self) -> None:
        self._timer.start(_LOOK_MS)
        self._worker.submit(self._back_up, backups.EVERY)

    def _back_up(self, after: timedelta) -> None:
        if backups.is_due(self._path, after) and (
            problem := failure(lambda: backups.take(self._path))
        ):
            self.failed.emit(problem)

    def shut(self) -> None:
        self._timer.stop()
        self._worker.shutdown()
        self._back_up(timedelta())
