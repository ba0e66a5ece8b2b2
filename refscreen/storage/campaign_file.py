"""One campaign in one SQLite file: its present records, and every step that led to them."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from refscreen.engine.turn import Outcome
from refscreen.errors import Refused
from refscreen.model.campaign import Campaign
from refscreen.model.log import Entry, Reading
from refscreen.player.curtain import Curtain
from refscreen.storage import records

FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"RfSc")
_PATIENCE = 20
"""Seconds to wait for another writer."""
_LONG_BREAK = 5 * 60 * 60
"""Seconds without a step, after which the next one begins a new sitting."""
_MOST_IN_SITTING = 5000
"""Log entries."""
_SCHEMA = f"""
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {FORMAT_VERSION};
    CREATE TABLE position (revision INTEGER NOT NULL, head INTEGER NOT NULL);
    INSERT INTO position VALUES (0, 0);
    CREATE TABLE curtain (revision INTEGER NOT NULL, packed BLOB);
    INSERT INTO curtain VALUES (0, NULL);
    CREATE TABLE records (kind TEXT, id INTEGER, json BLOB NOT NULL, PRIMARY KEY (kind, id));
    CREATE TABLE steps (step INTEGER PRIMARY KEY, title TEXT NOT NULL, saved REAL NOT NULL);
    CREATE TABLE pictures (hash TEXT PRIMARY KEY, data BLOB NOT NULL);
    CREATE TABLE changes (step INTEGER NOT NULL, kind TEXT, id INTEGER, before BLOB, after BLOB);
    CREATE INDEX changes_by_step ON changes (step);
    CREATE TABLE log (step INTEGER, line INTEGER, json BLOB NOT NULL, PRIMARY KEY (step, line));
    CREATE TABLE readings (step INTEGER NOT NULL, seconds INT, who INT, value INT, event TEXT);
    CREATE INDEX readings_by_step ON readings (step);
"""
WAY_OUT = " To play on, use Save a copy in the Campaign menu."
_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    "SQLITE_READONLY": "it, or its folder, is read-only",
    "SQLITE_CANTOPEN": "it, or its folder, is read-only or out of reach",
    "SQLITE_CORRUPT": "it is damaged, or its end has been cut off",
    "SQLITE_BUSY": "another program is holding it",
}
_ENTRY = msgspec.json.Decoder(Entry)


class Stale(Exception):
    """Someone else has written to the file since it was last read."""


@dataclass(frozen=True)
class State:
    campaign: Campaign
    revision: int
    """Goes up with every write, undo included."""
    head: int
    """The last step that stands. Later ones can be redone; step 0 is the beginning."""


class CampaignFile:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._db = connection
        self.path = path
        self._opened: os.stat_result | None = None

    @classmethod
    def open(cls, path: Path) -> "CampaignFile":
        if not os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises on an impossible name)
            raise Refused(f"There is no campaign file at {path}.")
        with _reported(path, "opened"):
            address = f"{path.resolve().as_uri()}?mode=rw"
            file = cls(
                sqlite3.connect(address, _PATIENCE, uri=True, isolation_level=None), path.resolve()
            )
            try:
                file._opened = path.stat()
                file._check_format()
            except BaseException:
                file.close()
                raise
        return file

    @classmethod
    def in_memory(cls, beginning: Outcome) -> "CampaignFile":
        """A new campaign, which reaches the disk through `save_copy`."""
        file = cls(sqlite3.connect(":memory:", isolation_level=None), Path("new campaign"))
        file._db.executescript(_SCHEMA)
        made = records.changes(None, beginning.campaign)
        file._store((each.kind, each.id, each.after) for each in made)
        file._append(0, beginning)
        # The revision seeds the dice. Starting by the log's length keeps an import from replaying
        # the dice of the campaign that it came from.
        file._db.execute("UPDATE position SET revision = ?", (len(beginning.entries[1:]) * 10**6,))
        return file

    def _check_format(self) -> None:
        if self._value("PRAGMA application_id") != APPLICATION_ID:
            raise Refused(f"{self.path.name} is not a refscreen campaign.")
        pages, size = self._value("PRAGMA page_count"), self._value("PRAGMA page_size")
        if self.path.stat().st_size % size or pages == 0:
            raise Refused(f"{self.path.name} could not be opened: its end has been cut off.")
        if self._value("PRAGMA user_version") > FORMAT_VERSION:
            raise Refused(f"{self.path.name} was saved by a newer refscreen: update to open it.")
        # The rollback journal leaves no side files; with it, FULL can lose the last commit.
        self._db.execute("PRAGMA synchronous = EXTRA")

    @property
    def is_on_disk(self) -> bool:
        return self._opened is not None

    def check(self) -> None:
        """Reads the whole file, and refuses if any of it is damaged."""
        if self._rows("PRAGMA quick_check(1)") != [("ok",)]:
            raise Refused(f"{self.path.name} is damaged.")

    def check_in_place(self) -> None:
        """A sync client may take the file away, and SQLite would go on reading the old one."""
        if self._opened is None:
            return
        with suppress(OSError):
            if os.path.samestat(self._opened, self.path.stat()):
                return
        raise Refused(f"{self.path.name} was removed or replaced by another program.{WAY_OUT}")

    def close(self) -> None:
        self._db.close()

    def save_copy(self, path: Path) -> None:
        """Writes the campaign, history and all, to a file that does not exist yet."""
        try:
            path.touch(exist_ok=False)
        except FileExistsError as error:
            raise Refused(f"{path} already exists, and is never overwritten.") from error
        except OSError as error:
            raise Refused(f"{path} cannot be created: {error.strerror}.") from error
        try:
            with _reported(path, "written"), closing(sqlite3.connect(path)) as copy:
                self._db.backup(copy)
        except Refused:
            path.unlink()
            raise

    # Reading

    def revision(self) -> int:
        return self._number("SELECT revision FROM position")

    def load(self) -> State:
        with self._transaction("DEFERRED", "read"):
            revision, head = self._db.execute("SELECT revision, head FROM position").fetchone()
            stored = self._db.execute("SELECT kind, id, json FROM records ORDER BY kind, id")
            return State(records.applied(None, stored), revision, head)

    def title(self, step: int) -> str:
        """Empty if there is no such step."""
        found = self._rows("SELECT title FROM steps WHERE step = ?", step)
        return str(found[0][0]) if found else ""

    def last_step(self) -> int:
        return self._number("SELECT coalesce(max(step), 0) FROM steps")

    def log(self, head: int, most: int = -1) -> list[Entry]:
        query = "SELECT json FROM log WHERE step <= ? ORDER BY step DESC, line DESC LIMIT ?"
        return self._entries(query, head, most)[::-1]

    def log_between(self, after: int, head: int) -> list[Entry]:
        query = "SELECT json FROM log WHERE step > ? AND step <= ? ORDER BY step, line"
        return self._entries(query, after, head)

    def curtain_revision(self) -> int:
        """Its own count, since a blank must not end an open question or change the dice."""
        return self._number("SELECT revision FROM curtain")

    def curtain(self) -> tuple[int, Curtain]:
        ((revision, packed),) = self._rows("SELECT revision, packed FROM curtain")
        with _reported(self.path, "read"):
            return revision, msgspec.msgpack.decode(packed, type=Curtain) if packed else Curtain()

    def last_sitting(self, head: int) -> list[Entry]:
        """What was logged since play last resumed after a long break."""
        query = """
            SELECT json FROM log WHERE step <= ?1 AND step >= (
                SELECT coalesce(max(now.step), 1) FROM steps now JOIN steps prior
                ON prior.step = now.step - 1 WHERE now.step <= ?1 AND now.saved - prior.saved > ?2
            ) ORDER BY step DESC, line DESC LIMIT ?3"""
        return self._entries(query, head, _LONG_BREAK, _MOST_IN_SITTING)[::-1]

    def picture(self, name: str) -> bytes:
        """Empty if there is no such picture."""
        found = self._rows("SELECT data FROM pictures WHERE hash = ?", name)
        return bytes(found[0][0]) if found else b""

    def readings(self, head: int) -> list[Reading]:
        query = (
            "SELECT seconds, who, value, event FROM readings WHERE step <= ? ORDER BY step, rowid"
        )
        return [Reading(*row) for row in self._rows(query, head)]

    # Writing

    def commit(
        self, state: State, title: str, outcome: Outcome, base: Campaign | None = None
    ) -> State:
        """Adds a step. Given the campaign from before the last step, replaces that step instead."""
        step = state.head + 1 if base is None else state.head
        moved = list(records.changes(state.campaign, outcome.campaign))
        whole = moved if base is None else list(records.changes(base, outcome.campaign))
        with self._writing(state, step):
            for table in ("steps", "changes", "log", "readings"):
                self._db.execute(f"DELETE FROM {table} WHERE step >= ?", (step,))
            self._db.execute("INSERT INTO steps VALUES (?, ?, ?)", (step, title, time.time()))
            rows = [(step, each.kind, each.id, each.before, each.after) for each in whole]
            self._db.executemany("INSERT INTO changes VALUES (?, ?, ?, ?, ?)", rows)
            self._store((each.kind, each.id, each.after) for each in moved)
            self._append(step, outcome)
        return State(outcome.campaign, state.revision + 1, step)

    def draw_curtain(self, curtain: Curtain) -> int:
        """Returns its new revision."""
        with self._transaction("IMMEDIATE", "saved"):
            packed = msgspec.msgpack.encode(curtain)
            self._db.execute("UPDATE curtain SET revision = revision + 1, packed = ?", (packed,))
            return self.curtain_revision()

    def go_to(self, state: State, head: int) -> State:
        """Undoes or redoes any number of steps. Of a record's changes, the last read wins."""
        side, order = ("before", "DESC") if head < state.head else ("after", "ASC")
        query = f"""SELECT kind, id, {side} FROM changes
            WHERE step > ? AND step <= ? ORDER BY step {order}"""
        with self._writing(state, head):
            rows = self._db.execute(query, sorted((head, state.head)))
            latest = {(kind, key): encoded for kind, key, encoded in rows}
            stored = [(*key, encoded) for key, encoded in latest.items()]
            campaign = records.applied(state.campaign, stored)
            self._store(stored)
        return State(campaign, state.revision + 1, head)

    def _store(self, stored: Iterable[records.Stored]) -> None:
        for kind, key, encoded in stored:
            if encoded is None:
                self._db.execute("DELETE FROM records WHERE kind = ? AND id = ?", (kind, key))
            else:
                self._db.execute("REPLACE INTO records VALUES (?, ?, ?)", (kind, key, encoded))

    def _append(self, step: int, outcome: Outcome) -> None:
        lines = [(step, at, msgspec.json.encode(each)) for at, each in enumerate(outcome.entries)]
        # An entry that would not load again must not be saved.
        for _, _, encoded in lines:
            _ENTRY.decode(encoded)
        self._db.executemany("INSERT INTO log VALUES (?, ?, ?)", lines)
        pictures = outcome.pictures.items()
        self._db.executemany("INSERT OR IGNORE INTO pictures VALUES (?, ?)", pictures)
        points = [
            (step, each.seconds, each.who, each.value, each.event) for each in outcome.readings
        ]
        self._db.executemany("INSERT INTO readings VALUES (?, ?, ?, ?, ?)", points)

    @contextmanager
    def _writing(self, state: State, head: int) -> Iterator[None]:
        self.check_in_place()
        with self._transaction("IMMEDIATE", "saved"):
            if self._value("SELECT revision FROM position") != state.revision:
                raise Stale
            yield
            self._db.execute("UPDATE position SET revision = revision + 1, head = ?", (head,))

    @contextmanager
    def _transaction(self, kind: str, verb: str) -> Iterator[None]:
        with _reported(self.path, verb), self._db:
            self._db.execute(f"BEGIN {kind}")
            yield

    def _rows(self, query: str, *values: int | str) -> list[Any]:
        with _reported(self.path, "read"):
            return self._db.execute(query, values).fetchall()

    def _entries(self, query: str, *values: int) -> list[Entry]:
        with _reported(self.path, "read"):
            return [_ENTRY.decode(encoded) for (encoded,) in self._rows(query, *values)]

    def _number(self, query: str) -> int:
        with _reported(self.path, "read"):
            return self._value(query)

    def _value(self, query: str) -> int:
        """Its caller says what it was doing, if this fails."""
        return int(self._db.execute(query).fetchone()[0])


@contextmanager
def _reported(path: Path, verb: str) -> Iterator[None]:
    """Turns a failure of the file into a refusal that names it."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorname", "")
        if code == "SQLITE_NOTADB":
            raise Refused(f"{path.name} is not a refscreen campaign.") from error
        cause = next((text for start, text in _CAUSES.items() if code.startswith(start)), error)
        advice = WAY_OUT if verb == "saved" else ""
        raise Refused(f"{path.name} could not be {verb}: {cause}.{advice}") from error
    except msgspec.DecodeError as error:
        raise Refused(f"{path.name} could not be {verb}: a record is damaged ({error}).") from error
