"""Opens a campaign file: checks all of it, and reads one of an older format through a copy."""

import errno
import os
import sqlite3
import stat
from contextlib import suppress
from pathlib import Path

from refscreen.storage import database
from refscreen.storage.campaign_file import CampaignFile
from refscreen.storage.database import FORMAT_VERSION, FileLost, reported


def real(path: Path) -> Path:
    """The one spelling of a file's path. Unlike `Path.resolve`, it never fails."""
    with suppress(OSError, ValueError):
        return Path(os.path.realpath(path))
    return path


def _require_file(path: Path) -> None:
    try:
        is_file = stat.S_ISREG(path.stat().st_mode)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        is_file = False
    except OSError as error:
        if error.errno != errno.ENAMETOOLONG:
            raise FileLost(f"{path} is out of reach: {error.strerror}.") from error
        is_file = False
    if not is_file:
        raise FileLost(f"There is no campaign file at {path}.")


def open_to_read(path: Path) -> CampaignFile:
    """Opens and checks a file, and leaves it as it is. An older one is migrated in a copy."""
    _require_file(path)
    path = real(path)
    with reported(path, "opened"):
        db = database.connect(path)
        try:
            with database.transaction(db):
                version = database.format_of(db, path)
                database.check(db, path)
                if version == FORMAT_VERSION:
                    return CampaignFile(db, path)
                copy = migrated(db, version, path)
        except BaseException:
            db.close()
            raise
    db.close()
    copy.why_read_only = f"{path.name} is open only to be read."
    return copy


def migrated(db: sqlite3.Connection, version: int, path: Path) -> CampaignFile:
    """A scratch copy in the present format, which is known to load."""
    # Imported here, since a file of the present format has no use for it.
    from refscreen.storage.migration import upgrading

    copy = upgrading.upgraded_file(upgrading.read(db, version), path)
    try:
        copy.load()
    except BaseException:
        copy.close()
        raise
    return copy
