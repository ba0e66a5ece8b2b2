"""Whole copies of a campaign, kept in the data folder and thinned as they age."""

import os
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256
from pathlib import Path

from refscreen import folders
from refscreen.errors import Refused
from refscreen.storage import database
from refscreen.storage.campaign_file import CampaignFile

EVERY = timedelta(minutes=15)
LATEST, DAYS, WEEKS, NAMED = 10, 14, 52, 30
"""How many backups of each kind are kept."""
_STAMP = "%Y-%m-%d %H.%M.%S.%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d\.\d{6}) ?(.*)")


@dataclass(frozen=True)
class Backup:
    path: Path
    taken: datetime
    name: str


def _folder(campaign: Path) -> Path:
    """Two campaigns of one name, in different folders, keep their backups apart."""
    tag = sha256(os.fsencode(campaign.resolve())).hexdigest()[:8]
    return folders.home() / "backups" / f"{campaign.stem[:60]} {tag}"


def of(campaign: Path) -> list[Backup]:
    """The newest first."""
    found = ((path, _NAME.fullmatch(path.stem)) for path in _folder(campaign).glob("*.refscreen"))
    backups = (Backup(path, datetime.strptime(m[1], _STAMP), m[2]) for path, m in found if m)
    return sorted(backups, key=lambda each: each.taken, reverse=True)


def worth_keeping(backups: Sequence[Backup]) -> set[Backup]:
    """Days and weeks are those with play in them, so a long break costs nothing."""
    plain = [each for each in reversed(backups) if not each.name]
    days = {each.taken.date(): each for each in plain}
    weeks = {each.taken.isocalendar()[:2]: each for each in plain}
    named = [each for each in backups if each.name]
    return {
        *plain[-LATEST:],
        *list(days.values())[-DAYS:],
        *list(weeks.values())[-WEEKS:],
        *named[:NAMED],
    }


def take(campaign: Path, name: str = "", write: Callable[[Path], None] | None = None) -> None:
    """A copy gets its name only once it is whole and has been checked.
    `write` makes the copy, where it is not to be made from the file on disk."""
    folder, stamp = _folder(campaign), f"{datetime.now():{_STAMP}}"
    draft = folder / f"{stamp}.part"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if write:
            write(draft)
        else:
            with closing(_opened(campaign)) as file:
                file.save_copy(draft)
        with closing(_opened(draft)) as copy:
            copy.check()
        stem = f"{stamp} {name}".strip()
        draft.replace(folder / f"{stem}.refscreen")
        backups = of(campaign)
        for each in set(backups) - worth_keeping(backups):
            each.path.unlink(missing_ok=True)
    except (OSError, Refused) as error:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
        cause = error.strerror if isinstance(error, OSError) else str(error).rstrip(".")
        raise Refused(f"No backup of {campaign.name} could be made: {cause}.") from error


def _opened(path: Path) -> CampaignFile:
    with database.reported(path, "opened"):
        return CampaignFile(database.connect(path), path)


def keep_whole(campaign: Path, db: sqlite3.Connection, name: str) -> None:
    """Keeps a campaign of an older format as it is, so that its own release can open it."""
    take(campaign, name, lambda draft: database.copy_to_new_file(db, draft))


def is_due(campaign: Path, after: timedelta = EVERY) -> bool:
    """Whether it has changed since its last backup, and that is at least `after` old."""
    last = max((each.taken for each in of(campaign)), default=datetime.min)
    with suppress(OSError):
        changed = datetime.fromtimestamp(campaign.stat().st_mtime)
        return changed > last and datetime.now() - last >= after
    return False


def good(campaign: Path) -> Iterator[Backup]:
    """Those that open, the newest first."""
    for backup in of(campaign):
        with suppress(Refused), closing(_opened(backup.path)) as file:
            file.load()
            yield backup
