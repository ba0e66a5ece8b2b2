"""Opens a campaign file: checks all of it, and migrates one of an older format."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from refscreen.errors import Refused
from refscreen.storage import backups, database
from refscreen.storage.campaign_file import CampaignFile
from refscreen.storage.database import FORMAT_VERSION, Damaged, FileLost, reported
from refscreen.storage.migration import upgrading


def open_to_read(path: Path) -> CampaignFile:
    """Leaves the file as it is. One of an older format is migrated in a scratch copy."""
    if not os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises on an impossible name)
        raise FileLost(f"There is no campaign file at {path}.")
    path = path.resolve()
    with reported(path, "opened"):
        db = database.connect(path)
        try:
            with database.transaction(db):
                version = database.format_of(db, path)
                database.check(db, path)
                if version == FORMAT_VERSION:
                    return CampaignFile(db, path)
                copy = _migrated(db, version, path)
        except BaseException:
            db.close()
            raise
    db.close()
    copy.why_read_only = f"{path.name} is open only to be read."
    return copy


def open_to_play(path: Path) -> CampaignFile:
    """Migrates the file if it is older. If that cannot be saved, it opens to be read."""
    why_read_only = None
    try:
        if _is_older(path):
            _migrate(path.resolve())
    except Damaged:
        raise
    except Refused as refusal:
        why_read_only = str(refusal)
    file = open_to_read(path)
    if not file.on_disk:
        file.why_read_only = why_read_only or file.why_read_only
    return file


def _is_older(path: Path) -> bool:
    with reported(path, "opened"), closing(database.connect(path.absolute())) as db:
        return database.format_of(db, path) < FORMAT_VERSION


def _migrate(path: Path) -> None:
    """Keeps the old file as a backup, and then rewrites it in one transaction."""
    with reported(path, "upgraded"), database.held_alone(path) as db:
        version = database.format_of(db, path)
        if version == FORMAT_VERSION:
            # Another program has just done it.
            return
        database.check(db, path)
        with closing(_migrated(db, version, path)) as copy:
            backups.keep_whole(path, db, f"before its upgrade from format {version}")
            copy.db.backup(db)


def _migrated(db: sqlite3.Connection, version: int, path: Path) -> CampaignFile:
    """A scratch copy in the present format, which is known to load."""
    copy = upgrading.upgraded_file(upgrading.read(db, version), path)
    try:
        copy.load()
    except BaseException:
        copy.close()
        raise
    return copy
