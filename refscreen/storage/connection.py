"""A connection to a campaign's file that notices when the file is swapped for another."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from refscreen.storage import database
from refscreen.storage.database import FileLost, Locking


class _Stamp(NamedTuple):
    """What the system says of a file."""

    identity: tuple[int, int]
    """Its drive, and its number there."""
    mode: int
    size: int
    changed: int


def _stamp_of(path: Path) -> _Stamp | None:
    """None if there is no file there, or it is out of reach."""
    try:
        found = path.stat()
    except OSError:
        return None
    if not S_ISREG(found.st_mode):
        return None
    return _Stamp((found.st_dev, found.st_ino), found.st_mode, found.st_size, found.st_mtime_ns)


class Connection:
    """Starts each transaction from what is on the disk.

    A sync client may swap the file, and SQLite would go on reading the old one, or trust pages
    that it cached from it. So it connects anew unless the file is just as it was left.
    """

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self._left_as: _Stamp | None = None
        """The file after the last transaction, if that went well."""

    @contextmanager
    def afresh(self, path: Path, locking: Locking) -> Iterator[None]:
        """A transaction on whatever is at the path now."""
        stamp = _stamp_of(path)
        if stamp is None:
            raise FileLost(f"{path.name} was removed, or its drive is out of reach.")
        is_as_left = stamp == self._left_as
        self._left_as = None
        with (
            self._uncached() if is_as_left else self._reconnected(path),
            database.transaction(self.db, locking),
        ):
            yield
        left_as = stamp if locking == "DEFERRED" else _stamp_of(path)
        if left_as and left_as.identity == stamp.identity:
            self._left_as = left_as

    @contextmanager
    def _uncached(self) -> Iterator[None]:
        """Has SQLite forget the pages that it has read, as a file's time proves nothing."""
        self.db.execute("PRAGMA shrink_memory")
        yield

    @contextmanager
    def _reconnected(self, path: Path) -> Iterator[None]:
        """Connects to whatever is at the path. If the block fails, the old connection stays."""
        old = self.db
        self.db = database.connect(path)
        try:
            yield
        except BaseException:
            self.db.close()
            self.db = old
            raise
        old.close()
