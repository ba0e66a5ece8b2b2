"""Keeps the journal that a crash left from being rolled back into another copy of the campaign.

SQLite undoes a half-made write from the `-journal` file beside the database. It cannot tell
that a sync has since replaced the database, and would spoil the copy that came.
"""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.storage import database

_WRITER_SECONDS = 0.5
"""A journal that a living writer is about to finish with changes or goes in this time."""
_HALF_WRITTEN = """
    WITH standing (step) AS (SELECT {head} FROM position),
    last (step) AS (SELECT coalesce(max(step), 0) FROM steps),
    latest AS (
        SELECT kind, id, after AS json, max(step) FROM changes
        WHERE step <= (SELECT step FROM standing) GROUP BY kind, id),
    undone AS (
        SELECT kind, id, before AS json, min(step) FROM changes
        WHERE step > (SELECT step FROM standing) GROUP BY kind, id)
    SELECT 1 FROM (SELECT * FROM latest UNION ALL SELECT * FROM undone) AS expected
    LEFT JOIN records USING (kind, id) WHERE records.json IS NOT expected.json
    UNION ALL SELECT 1 FROM (
        SELECT step FROM standing UNION ALL SELECT max(step) FROM changes
        UNION ALL SELECT max(step) FROM log UNION ALL SELECT max(step) FROM readings)
    WHERE step > (SELECT step FROM last)"""
"""Finds a record that disagrees with the history, or rows of a step that is not there."""


def drop_if_foreign(path: Path) -> None:
    """Deletes the journal if the file was last written elsewhere, and is whole without it."""
    journal = path.with_name(f"{path.name}-journal")
    with suppress(OSError, sqlite3.Error, Refused):
        seen = journal.read_bytes()
        if _came_from_elsewhere(path, seen):
            time.sleep(_WRITER_SECONDS)
            if journal.read_bytes() == seen:
                journal.unlink()


def _came_from_elsewhere(path: Path, journal: bytes) -> bool:
    """Whether the journal is not this file's own, and the file is sound without it."""
    # An immutable connection reads the file as it lies, and leaves the journal alone.
    with closing(sqlite3.connect(f"{database.address(path)}&immutable=1", uri=True)) as db:
        head = "head"
        if database.format_of(db, path) > 1:
            head = "standing"
            token, computer = db.execute("SELECT token, computer FROM position").fetchone()
            if computer == folders.this_computer() or token.to_bytes(8) in journal:
                return False
        database.check(db, path)
        is_sound = database.value(db, "PRAGMA integrity_check(1)") == "ok"
        return is_sound and not database.value(db, _HALF_WRITTEN.format(head=head))
