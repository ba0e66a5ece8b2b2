"""Which backups a campaign has, and which of them are worth keeping."""

import os
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from enum import StrEnum
from hashlib import sha256
from pathlib import Path

from msgspec import Struct

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.storage import database
from refscreen.storage.backups import pieces
from refscreen.storage.contents import Position
from refscreen.storage.opening import real
from refscreen.storage.summary import Summary

SUFFIX = ".refscreen-backup"
LATEST = 10
DAYS = 14
WEEKS = 52
NAMED = 30
_FILE_NAME = re.compile(
    r"(?P<key>(?:(?P<serial>\d{5,}) )?(?P<time>\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d)(?:\.\d{6}|Z))"
    r" ?(?P<name>.*)\.refscreen(?:-backup)?"
)


class Name(StrEnum):
    """The names of backups that mean something to the program."""

    RESCUED = "rescued when its file went wrong"
    MENDED = "what could be read of the damaged file"
    SET_ASIDE = "set aside when two copies disagreed"
    """It is never thinned out."""
    EARLIER = "an earlier campaign of this name"


class Manifest(Struct, frozen=True):
    """What a backup's own file holds."""

    format: int
    position: Position
    tip: int
    summary: Summary
    records: tuple[str, ...]
    history: tuple[str, ...]
    pictures: tuple[str, ...]
    curtain: str
    others: tuple[str, ...]
    """The keys of the earlier backups that hold play which this one lacks."""
    missing: tuple[str, ...] = ()
    """What it could not get from a damaged file, in words."""

    def pieces(self) -> tuple[str, ...]:
        return (*self.records, *self.history, *self.pictures, self.curtain)


class Backup(Struct, frozen=True):
    """One backup on disk, as its file's name describes it."""

    path: Path
    taken: datetime
    name: str
    key: str = ""
    """The start of its file's name, which stays when it is given another name."""
    serial: int = 0
    """Orders the backups, whatever the clock has done. 0 for one that is a whole file."""

    @property
    def is_whole_file(self) -> bool:
        """Whether it is an ordinary campaign file, as every backup of release 0.1.0 is."""
        return self.path.suffix != SUFFIX

    def manifest(self) -> Manifest | None:
        """Reads its list of pieces; None if it is a whole file, or cannot be read."""
        if not self.is_whole_file:
            with suppress(pieces.Spoilt):
                return pieces.read(self.path, Manifest)
        return None

    def tip(self) -> int | None:
        """The token of its last step; None if it cannot be read."""
        if manifest := self.manifest():
            return manifest.tip
        if self.is_whole_file:
            with (
                suppress(Refused),
                database.reported(self.path, "read"),
                closing(database.connect(self.path)) as db,
            ):
                return tip_of_whole_file(db, self.path)
        return None


def tip_of_whole_file(db: sqlite3.Connection, path: Path) -> int | None:
    """The token of the last step in a campaign file of any format."""
    # Imported here, since only an older campaign has backups that are whole files.
    from refscreen.storage.migration import upgrading

    return upgrading.tip(db, database.format_of(db, path))


def folder_of(campaign: Path) -> Path:
    """Where a campaign's backups are. Two of one name, in different folders, are kept apart."""
    tag = sha256(os.fsencode(real(campaign))).hexdigest()[:8]
    return folders.home() / "backups" / f"{campaign.stem[:60]} {tag}"


def curtain_of(campaign: Path) -> Path:
    """The file in which this computer remembers the campaign's blank and hold."""
    return folder_of(campaign) / "curtain"


@contextmanager
def locked(campaign: Path) -> Iterator[Path]:
    """The campaign's backup folder, which no other program changes meanwhile."""
    folder = folder_of(campaign)
    try:
        (folder / "recent").mkdir(parents=True, exist_ok=True)
        # SQLite's lock works on every system, and ends with a program that is killed.
        with closing(sqlite3.connect(folder / "lock", database.PATIENCE)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield folder
    except (OSError, sqlite3.Error, Refused) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error).rstrip(".")
        raise Refused(f"No backup of {campaign.name} could be made: {cause}.") from error


def campaign_name(backup: Backup) -> str:
    """The name of the campaign that it is a backup of."""
    return backup.path.absolute().parent.name.rpartition(" ")[0] or "Campaign"


def at(path: Path) -> Backup | None:
    """The backup that a file is, going by its name."""
    match = _FILE_NAME.fullmatch(path.name)
    if match is None:
        return None
    try:
        taken = datetime.fromisoformat(match["time"].replace(".", ":"))
    except ValueError:
        return None
    if match["serial"]:
        taken = taken.replace(tzinfo=UTC)
    return Backup(path, taken.astimezone(), match["name"], match["key"], int(match["serial"] or 0))


def of(campaign: Path) -> list[Backup]:
    """A campaign's backups, the newest first."""
    found: list[Backup] = []
    with suppress(OSError):
        found = [backup for path in folder_of(campaign).iterdir() if (backup := at(path))]
    return sorted(found, key=lambda each: (each.serial, each.key), reverse=True)


def next_path(campaign: Path, name: str) -> Path:
    """The path for a new backup: the next serial number, the time, and the name."""
    serial = max((each.serial for each in of(campaign)), default=0) + 1
    stem = f"{serial:05} {datetime.now(UTC):%Y-%m-%d %H.%M.%S}Z {name}".strip()
    return folder_of(campaign) / f"{stem}{SUFFIX}"


def heads(backups: Sequence[Backup]) -> list[Backup]:
    """The newest backup, and any other that holds play which it lacks."""
    for backup in backups:
        if manifest := backup.manifest():
            return [backup, *(each for each in backups if each.key in manifest.others)]
    return [each for each in backups if each.is_whole_file and not each.name][:1]


def worth_keeping(backups: Sequence[Backup]) -> set[Backup]:
    """The backups that thinning spares: the latest, one a day, one a week, and named ones.

    Days and weeks are those with play in them, so a long break costs nothing.
    """
    plain = [each for each in reversed(backups) if not each.name]
    days = {each.taken.date(): each for each in plain}
    weeks = {each.taken.isocalendar()[:2]: each for each in plain}
    set_aside = [each for each in backups if each.name == Name.SET_ASIDE]
    named = [each for each in backups if each.name and each.name != Name.SET_ASIDE]
    return {
        *plain[-LATEST:],
        *list(days.values())[-DAYS:],
        *list(weeks.values())[-WEEKS:],
        *named[:NAMED],
        *set_aside,
        *(each for each in heads(backups) if each.name not in (Name.EARLIER, Name.MENDED)),
    }
