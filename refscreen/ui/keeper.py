"""Looks after the open campaign's file: backs it up, and keeps it to one window."""

import os
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from refscreen import folders
from refscreen.storage import backups
from refscreen.ui.desk import failure

_FIRST_LOOK_MS, _LOOK_MS, _KNOCK_MS = 3_000, 60_000, 500


def _address(path: Path) -> str:
    whose = os.fsencode(folders.home()) + os.fsencode(path.resolve())
    return f"refscreen-{sha256(whose).hexdigest()[:20]}"


def raise_elsewhere(path: Path) -> bool:
    """Asks the window that has this campaign open to come forward. False if there is none."""
    knock = QLocalSocket()
    knock.connectToServer(_address(path))
    return knock.waitForConnected(_KNOCK_MS)


class Keeper(QObject):
    knocked = Signal()
    failed = Signal(str)

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._path, self._worker = path, ThreadPoolExecutor(1)
        self._door = QLocalServer(self)
        self._door.newConnection.connect(self._answer)
        # A program that was killed leaves its address behind.
        QLocalServer.removeServer(_address(path))
        self._door.listen(_address(path))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self._timer.start(_FIRST_LOOK_MS)

    def _answer(self) -> None:
        while caller := self._door.nextPendingConnection():
            caller.deleteLater()
        self.knocked.emit()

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
        self._door.close()
        self._worker.shutdown()
        self._back_up(timedelta())
