"""Keeps the program to one window for each data folder, and answers those who knock."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from msgspec import DecodeError, json
from PySide6.QtCore import QLockFile, QObject, QTimer, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from refscreen.base import door, folders
from refscreen.base.errors import Refused
from refscreen.player.show.cueing import Cueing
from refscreen.ui.broadcast import Broadcast

HANDOVER_SECONDS = 30
"""Long enough for a window that is still starting."""
_STALE_MS = 2_000
_RETRY_MS = 100
_ROUND_MS = 60_000


@contextmanager
def first_start(request: door.Open) -> Iterator[bool]:
    """Yields True to the one program that may open a window. Any other hands its request over."""
    lock = QLockFile(str(folders.home() / "window.lock"))
    # The system protects a living program's lock at any age. The age clears one whose owner
    # cannot be told, as after a power cut.
    lock.setStaleLockTime(_STALE_MS)
    try:
        yield _win_or_hand_over(lock, request)
    finally:
        lock.unlock()


def _win_or_hand_over(lock: QLockFile, request: door.Open) -> bool:
    deadline = time.monotonic() + HANDOVER_SECONDS
    while door.knock(request, HANDOVER_SECONDS) is None:
        # A disk too full for the lock is no reason to open no window.
        if lock.tryLock(_RETRY_MS) or lock.error() != QLockFile.LockError.LockFailedError:
            return True
        if time.monotonic() > deadline:
            raise Refused(f"Another Refscreen is using {folders.home()}, and cannot be reached.")
    return False


class Doorman(QObject):
    """The window's side of `refscreen.door`."""

    open_wanted = Signal(object, bool)
    """A second start has handed over a campaign's path or None, and whether it wants the sample."""

    def __init__(self, broadcast: Broadcast, parent: QObject) -> None:
        super().__init__(parent)
        self._broadcast = broadcast
        self._address = door.address()
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._let_in)
        self._rounds = QTimer(self)
        self._rounds.timeout.connect(self.mend)

    def listen(self) -> None:
        self._server.close()
        # A program that was killed leaves its socket behind.
        QLocalServer.removeServer(self._address)
        if not self._server.listen(self._address):
            cause = self._server.errorString()
            raise Refused(f"A Stream Deck or a command cannot reach this window ({cause}).")
        if sys.platform != "win32":
            self._rounds.start(_ROUND_MS)

    def mend(self) -> None:
        """Listens anew if the socket has been swept out of /tmp, as old files are."""
        if not Path(self._address).exists():
            with suppress(Refused):
                self.listen()

    def shut(self) -> None:
        self._rounds.stop()
        self._server.close()

    def _let_in(self) -> None:
        while caller := self._server.nextPendingConnection():
            caller.disconnected.connect(caller.deleteLater)
            caller.readyRead.connect(partial(self._hear, caller))
            self._hear(caller)

    def _hear(self, caller: QLocalSocket) -> None:
        if not caller.canReadLine():
            return
        try:
            request = json.decode(caller.readLine().data(), type=door.Request)
        except DecodeError:
            return
        match request:
            case door.Open(campaign, demo):
                self._answer(caller)
                self.open_wanted.emit(Path(os.fsdecode(campaign)) if campaign else None, demo)
            case door.Lower(cover, follows_play):
                if follows_play:
                    self._broadcast.skip_ahead()
                # The answer goes before the saving, which may wait on a locked file.
                with self._broadcast.lowering(cover):
                    self._answer(caller)
            case door.LookAgain():
                self._broadcast.look_again()
                self._answer(caller)
            case door.Direct(order) if order in list(Cueing):
                try:
                    self._answer(caller, self._broadcast.cue(Cueing(order)))
                except Refused as refusal:
                    self._answer(caller, str(refusal), is_refused=True)

    def _answer(self, caller: QLocalSocket, said: str = "", is_refused: bool = False) -> None:
        path = self._broadcast.campaign_path
        campaign = os.fsencode(path) if path else None
        on_air = door.OnAir(campaign, self._broadcast.state, said, is_refused)
        caller.write(json.encode(on_air) + b"\n")
        caller.flush()
