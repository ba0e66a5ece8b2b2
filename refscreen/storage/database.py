"""The SQLite database inside a campaign file: connecting to it, its tables, and its failures."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path, PurePath
from typing import Any, Literal
from urllib.parse import quote

import msgspec

from refscreen.base.errors import Refused

FORMAT_VERSION = 2
APPLICATION_ID = int.from_bytes(b"RfSc")
PRAGMAS = [
    # The rollback journal leaves no side files; with it, FULL can lose the last commit.
    "synchronous = EXTRA",
    # On a Mac, a plain fsync leaves the data in the drive's own cache.
    "fullfsync = ON",
]
WAY_OUT = " Choose Play on in a copy from the Campaign menu."
PATIENCE = 20
"""Seconds to wait for another writer."""
_TABLES = f"""
    PRAGMA auto_vacuum = FULL;
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {FORMAT_VERSION};
    -- Release 0.1.0 calls `standing` "head". The other name keeps its open window from writing.
    CREATE TABLE position (
        revision INTEGER NOT NULL, standing INTEGER NOT NULL, token INTEGER NOT NULL, computer TEXT
    );
    CREATE TABLE curtain (revision INTEGER NOT NULL, computer TEXT NOT NULL, packed BLOB);
    CREATE TABLE records (kind TEXT, id INTEGER, json BLOB NOT NULL, PRIMARY KEY (kind, id));
    CREATE TABLE steps (
        step INTEGER PRIMARY KEY, title TEXT NOT NULL, saved REAL NOT NULL, token INTEGER NOT NULL,
        performance BLOB
    );
    CREATE TABLE lineage (token INTEGER PRIMARY KEY, step INTEGER NOT NULL);
    CREATE INDEX lineage_by_step ON lineage (step);
    CREATE TABLE pictures (hash TEXT PRIMARY KEY, data BLOB NOT NULL);
    CREATE TABLE changes (step INTEGER NOT NULL, kind TEXT, id INTEGER, before BLOB, after BLOB);
    CREATE INDEX changes_by_step ON changes (step);
    CREATE TABLE log (step INTEGER, line INTEGER, json BLOB NOT NULL, PRIMARY KEY (step, line));
    CREATE TABLE readings (step INTEGER NOT NULL, seconds INT, who INT, value INT, event TEXT);
    CREATE INDEX readings_by_step ON readings (step);
"""
_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    "SQLITE_READONLY": "it, or its folder, is read-only",
    "SQLITE_CANTOPEN": "it, or its folder, is read-only or out of reach",
    "SQLITE_BUSY": "another program is holding it",
}
# SQLite's own check reads no contents, and JSON never holds a zero byte.
_ZEROED = """
    SELECT 1 FROM records WHERE instr(json, x'00')
    UNION ALL SELECT 1 FROM log WHERE instr(json, x'00')
    UNION ALL SELECT 1 FROM changes WHERE instr(before, x'00') OR instr(after, x'00')"""

Verb = Literal["opened", "read", "saved", "written", "upgraded"]
Locking = Literal["DEFERRED", "IMMEDIATE", "EXCLUSIVE"]


class FileLost(Refused):
    """What is at a campaign's path is no longer, or never was, the campaign that was expected."""


class Damaged(FileLost):
    """Some of the file cannot be read."""


def address(path: PurePath) -> str:
    """The URI of a file that exists.

    Slashes are escaped too, since SQLite would take the server of a Windows share for a host.
    """
    return f"file:{quote(os.fsencode(path), safe='')}?mode=rw"


def connect(path: Path, pragmas: Sequence[str] | None = None) -> sqlite3.Connection:
    """Connects to whatever file is at the path now. It never makes one."""
    connection = sqlite3.connect(address(path), PATIENCE, uri=True, isolation_level=None)
    try:
        for pragma in PRAGMAS if pragmas is None else pragmas:
            connection.execute(f"PRAGMA {pragma}")
    except BaseException:
        connection.close()
        raise
    return connection


def scratch() -> sqlite3.Connection:
    """An empty database that is gone when it is closed. A large one spills to a temporary file."""
    return sqlite3.connect("", isolation_level=None)


def lay_out(db: sqlite3.Connection) -> None:
    """Makes the present format's tables in an empty database."""
    db.executescript(_TABLES)


def value(db: sqlite3.Connection, query: str, *arguments: object) -> Any:
    """The first column of the first row, or None if there is no row."""
    row = db.execute(query, arguments).fetchone()
    return row[0] if row else None


@contextmanager
def transaction(db: sqlite3.Connection, locking: Locking = "DEFERRED") -> Iterator[None]:
    """Commits at the end, or rolls back on an exception."""
    with db:
        db.execute(f"BEGIN {locking}")
        yield


def format_of(db: sqlite3.Connection, path: Path) -> int:
    """The file's format version. Refuses one that is foreign or newer."""
    if value(db, "PRAGMA application_id") != APPLICATION_ID:
        raise Damaged(f"{path.name} is not a refscreen campaign.")
    version: int = value(db, "PRAGMA user_version")
    if version > FORMAT_VERSION:
        raise FileLost(f"{path.name} was saved by a newer refscreen: update to open it.")
    if version < 1:
        raise Damaged(f"{path.name} is not a refscreen campaign.")
    return version


def check(db: sqlite3.Connection, path: Path) -> None:
    """Reads the whole file, and refuses if any of it is damaged."""
    if path.stat().st_size % value(db, "PRAGMA page_size"):
        raise Damaged(f"{path.name} is damaged: its end has been cut off.")
    if value(db, "PRAGMA quick_check(1)") != "ok" or value(db, _ZEROED):
        raise Damaged(f"{path.name} is damaged.")
    for name, data in db.execute("SELECT hash, data FROM pictures"):
        if sha256(data).hexdigest() != name:
            raise Damaged(f"{path.name} is damaged: a picture in it is spoilt.")


def copy_to_new_file(db: sqlite3.Connection, path: Path) -> None:
    """Writes the whole database to a file that does not exist yet."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError as error:
        raise Refused(f"{path} already exists, and is never overwritten.") from error
    except OSError as error:
        raise Refused(f"{path} cannot be created: {error.strerror}.") from error
    try:
        with reported(path, "written"), closing(connect(path.resolve())) as copy:
            db.backup(copy)
    except Refused:
        path.unlink()
        raise


@contextmanager
def held_alone(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that shuts every other reader and writer out until it is closed."""
    with closing(connect(path)) as db:
        with transaction(db, "EXCLUSIVE"):
            # Only now, or two that wait for the lock would each keep the other from getting it.
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
        yield db


@contextmanager
def reported(path: Path, verb: Verb) -> Iterator[None]:
    """Turns a failure of the file into a refusal that names it."""
    failed = f"{path.name} could not be {verb}"
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorname", "")
        if code == "SQLITE_NOTADB":
            raise Damaged(f"{path.name} is not a refscreen campaign.") from error
        if code.startswith("SQLITE_CORRUPT"):
            raise Damaged(f"{failed}: it is damaged, or its end has been cut off.") from error
        cause = next((text for start, text in _CAUSES.items() if code.startswith(start)), error)
        advice = WAY_OUT if verb == "saved" else ""
        raise Refused(f"{failed}: {cause}.{advice}") from error
    except msgspec.DecodeError as error:
        raise Damaged(f"{failed}: a record is damaged ({error}).") from error
    except OSError as error:
        raise Refused(f"{failed}: {error.strerror}.") from error
