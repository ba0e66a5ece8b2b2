"""All that a campaign file holds, as undecoded rows, for code that works on any format.

Backups, migration and salvage read these out of one database and write them into another.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from random import SystemRandom
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from refscreen.base import folders
from refscreen.storage import database

RecordKey = tuple[str, int]
"""A record's kind and id."""
Stored = tuple[str, int, bytes | None]
"""A record's kind, its id, and its JSON; None if there is no such record."""


class Change(NamedTuple):
    """What a step did to one record. A side is its JSON, or None if there was no such record."""

    kind: str
    id: int
    before: bytes | None
    after: bytes | None


class Step(Struct, frozen=True):
    """One action in the history. Step 0 is the beginning, and changes nothing."""

    number: int
    title: str
    saved: float
    token: int
    """Tells it from every other step, in this copy of the campaign and in any other."""
    changes: tuple[Change, ...] = ()
    log: tuple[bytes, ...] = ()
    readings: tuple[tuple[int, int, int, str], ...] = ()
    replaced: tuple[int, ...] = ()
    """The tokens of the undone steps that were dropped to make way for it."""
    performance: bytes | None = None
    """The JSON of its call, throws and choices. A step that release 0.1.0 made has none."""


class Position(Struct, frozen=True):
    """Where a campaign stands in its history."""

    revision: int
    """Counts every write, undo included. It seeds the dice."""
    head: int
    """The last step that stands. Later ones can be redone."""
    token: int
    """New with every write, so that two copies with the same revision are not taken for one."""


class StoredCurtain(Struct, frozen=True):
    """Blank and hold, as the session packed them. They are no part of the history."""

    revision: int = 0
    computer: str = ""
    """Tells a change made on this computer from one that came with a copy of the file."""
    packed: bytes | None = None


class Contents(Struct, frozen=True):
    """A whole campaign. Its steps and pictures may be read as they are asked for, only once."""

    format: int
    position: Position
    records: Mapping[RecordKey, bytes]
    steps: Iterable[Step]
    pictures: Iterable[tuple[str, bytes]] = ()
    curtain: StoredCurtain = StoredCurtain()


def new_token() -> int:
    return SystemRandom().getrandbits(63)


def derived_token(*facts: object) -> int:
    """A token that comes out the same on every computer that has these facts."""
    return int.from_bytes(sha256(repr(facts).encode()).digest()[:8]) >> 1


# Reading


def read(db: sqlite3.Connection) -> Contents:
    """The contents of a database in the present format."""
    return Contents(
        database.FORMAT_VERSION,
        read_position(db),
        read_records(db),
        read_steps(db),
        read_pictures(db),
        read_curtain(db),
    )


def read_position(db: sqlite3.Connection) -> Position:
    return Position(*db.execute("SELECT revision, standing, token FROM position").fetchone())


def read_curtain(db: sqlite3.Connection) -> StoredCurtain:
    return StoredCurtain(*db.execute("SELECT revision, computer, packed FROM curtain").fetchone())


def read_records(db: sqlite3.Connection) -> dict[RecordKey, bytes]:
    rows = db.execute("SELECT kind, id, json FROM records ORDER BY kind, id")
    return {(kind, key): json for kind, key, json in rows}


def read_pictures(db: sqlite3.Connection) -> Iterator[tuple[str, bytes]]:
    yield from db.execute("SELECT hash, data FROM pictures")


def read_steps(db: sqlite3.Connection, first: int = 0, most: int = -1) -> Iterator[Step]:
    """The steps from `first` on, each whole. With `most` at -1 there is no limit."""
    query = """SELECT step, title, saved, token, performance FROM steps
        WHERE step >= ? ORDER BY step LIMIT ?"""
    for number, title, saved, token, performance in db.execute(query, (first, most)).fetchall():
        lineage = db.execute("SELECT token FROM lineage WHERE step = ?", (number,))
        replaced = tuple(each for (each,) in lineage if each != token)
        bare = Step(number, title, saved, token, replaced=replaced, performance=performance)
        yield filled(db, bare)


def way_between(db: sqlite3.Connection, start: int, goal: int) -> list[Stored]:
    """The records to store, to undo or redo from one step to another."""
    side, order = ("before", "DESC") if goal < start else ("after", "ASC")
    query = f"""SELECT kind, id, {side} FROM changes
        WHERE step > ? AND step <= ? ORDER BY step {order}"""
    # Of a record's changes, the last that is read wins.
    latest = {(kind, key): json for kind, key, json in db.execute(query, sorted((start, goal)))}
    return [(*key, json) for key, json in latest.items()]


def filled(db: sqlite3.Connection, step: Step) -> Step:
    """The step with its changes, its log and its readings."""

    def rows(columns: str, table: str) -> sqlite3.Cursor:
        query = f"SELECT {columns} FROM {table} WHERE step = ? ORDER BY rowid"
        return db.execute(query, (step.number,))

    return Step(
        step.number,
        step.title,
        step.saved,
        step.token,
        tuple(Change(*row) for row in rows("kind, id, before, after", "changes")),
        tuple(json for (json,) in rows("json", "log")),
        tuple(rows("seconds, who, value, event", "readings")),
        step.replaced,
        step.performance,
    )


# Writing


def written(contents: Contents) -> sqlite3.Connection:
    """A scratch database that holds contents of the present format."""
    db = database.scratch()
    try:
        database.lay_out(db)
        with database.transaction(db):
            write_position(db, contents.position)
            write_curtain(db, contents.curtain)
            store(db, ((*key, json) for key, json in contents.records.items()))
            for step in contents.steps:
                add_step(db, step)
            add_pictures(db, contents.pictures)
    except BaseException:
        db.close()
        raise
    return db


def write_position(db: sqlite3.Connection, position: Position) -> None:
    """Stores the position, and that it was this computer which wrote it."""
    query = "REPLACE INTO position (rowid, revision, standing, token, computer) VALUES (1,?,?,?,?)"
    db.execute(query, (*astuple(position), folders.this_computer()))


def write_curtain(db: sqlite3.Connection, curtain: StoredCurtain) -> None:
    query = "REPLACE INTO curtain (rowid, revision, computer, packed) VALUES (1, ?, ?, ?)"
    db.execute(query, astuple(curtain))


def store(db: sqlite3.Connection, records: Iterable[Stored]) -> None:
    """Puts records in, or with None takes them out."""
    for kind, key, json in records:
        if json is None:
            db.execute("DELETE FROM records WHERE kind = ? AND id = ?", (kind, key))
        else:
            db.execute("REPLACE INTO records VALUES (?, ?, ?)", (kind, key, json))


def add_step(db: sqlite3.Connection, step: Step) -> None:
    number = step.number
    db.execute(
        "INSERT INTO steps VALUES (?, ?, ?, ?, ?)",
        (number, step.title, step.saved, step.token, step.performance),
    )
    db.executemany(
        "REPLACE INTO lineage VALUES (?, ?)",
        [(token, number) for token in (*step.replaced, step.token)],
    )
    db.executemany(
        "INSERT INTO changes VALUES (?, ?, ?, ?, ?)", [(number, *each) for each in step.changes]
    )
    db.executemany(
        "INSERT INTO log VALUES (?, ?, ?)", [(number, *each) for each in enumerate(step.log)]
    )
    db.executemany(
        "INSERT INTO readings VALUES (?, ?, ?, ?, ?)", [(number, *each) for each in step.readings]
    )


def drop_steps_after(db: sqlite3.Connection, step: int) -> None:
    """Deletes later steps. Their tokens stay in the lineage."""
    for table in ("steps", "changes", "log", "readings"):
        db.execute(f"DELETE FROM {table} WHERE step > ?", (step,))


def add_pictures(db: sqlite3.Connection, pictures: Iterable[tuple[str, bytes]]) -> None:
    db.executemany("INSERT OR IGNORE INTO pictures VALUES (?, ?)", pictures)


def picture_names(db: sqlite3.Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT hash FROM pictures")]


def drop_unused_pictures(db: sqlite3.Connection, suspects: Iterable[str]) -> None:
    """Deletes those of these pictures that no record, no step and no held screen names."""
    query = """
        SELECT 1 FROM records WHERE instr(json, ?1)
        UNION ALL SELECT 1 FROM curtain WHERE instr(packed, ?1)
        UNION ALL SELECT 1 FROM changes WHERE instr(before, ?1) OR instr(after, ?1)
        LIMIT 1"""
    for name in suspects:
        if not database.value(db, query, name.encode()):
            db.execute("DELETE FROM pictures WHERE hash = ?", (name,))
