"""Two copies of one campaign that disagree: finding them, describing them, and choosing one."""

from contextlib import closing, suppress
from pathlib import Path

from msgspec import Struct

from refscreen.base.errors import Refused
from refscreen.storage import database, opening
from refscreen.storage.backups import listing, restoring, taking
from refscreen.storage.backups.listing import Backup, Name
from refscreen.storage.campaign_file import CampaignFile
from refscreen.storage.summary import Summary, summary_of

_SETTLED = (Name.SET_ASIDE, Name.EARLIER, Name.MENDED)


class Version(Struct, frozen=True):
    """One of the two copies."""

    summary: Summary
    own_steps: list[str]
    """The titles of the steps that the other lacks."""
    tip: int
    is_related: bool
    """Whether the two began as one campaign."""


def rival_of(file: CampaignFile) -> Backup | None:
    """A backup with play that the file lacks, about which the referee has not yet decided."""
    for backup in listing.heads(listing.of(file.path)):
        tip = backup.tip()
        if backup.name not in _SETTLED and tip is not None and not file.knows(tip):
            return backup
    return None


def compared(file: CampaignFile, rival: Backup) -> tuple[Version, Version]:
    """The file's version, and the rival's."""
    with closing(restoring.restored(rival).file) as other:
        return _version(file, other), _version(other, file)


def _version(file: CampaignFile, other: CampaignFile) -> Version:
    state = file.load()
    titles = []
    for step in range(state.last, 0, -1):
        if other.knows(file.token_of(step) or 0):
            break
        titles.append(file.title(step))
    is_related = other.knows(file.token_of(0) or 0)
    return Version(summary_of(file, state), titles[::-1], state.tip, is_related)


def keep_file(campaign: Path, rival: Backup) -> None:
    """Settles for the file as it is. The rival stays among the backups for good."""
    with listing.locked(campaign):
        _rename(campaign, rival, Name.SET_ASIDE)


def take_rival(campaign: Path, rival: Backup) -> None:
    """Puts the rival into the campaign's file. What was there stays among the backups for good."""
    with (
        closing(restoring.restored(rival).file) as chosen,
        database.reported(campaign, "written"),
        database.held_alone(campaign) as db,
    ):
        version = database.format_of(db, campaign)
        with closing(opening.migrated(db, version, campaign)) as present:
            taking.take(present, Name.SET_ASIDE)
        chosen.db.backup(db)


def disown(campaign: Path) -> None:
    """Marks the backups at a path as an earlier campaign's, so that a new file has no rivals."""
    if not listing.of(campaign):
        return
    with suppress(Refused), closing(opening.open_to_read(campaign)) as file:
        taking.take(file)
        with listing.locked(file.path):
            listing.curtain_of(file.path).unlink(missing_ok=True)
            while rival := rival_of(file):
                _rename(file.path, rival, Name.EARLIER)


def _rename(campaign: Path, backup: Backup, name: Name) -> None:
    for each in listing.of(campaign):
        if each.key == backup.key:
            each.path.rename(each.path.with_name(f"{each.key} {name}{each.path.suffix}"))
