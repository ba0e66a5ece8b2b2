"""Makes a campaign's file ready to play: upgrades an older one, and salvages a damaged one."""

from contextlib import closing, suppress
from pathlib import Path

from refscreen.base.errors import Refused
from refscreen.storage import contents, database, journals, opening
from refscreen.storage.backups import listing, restoring, taking
from refscreen.storage.backups.listing import Name
from refscreen.storage.campaign_file import CampaignFile
from refscreen.storage.database import FORMAT_VERSION, Damaged, reported
from refscreen.storage.mending import Copy


def open_to_play(path: Path) -> CampaignFile:
    """Opens a file, and migrates it if it is older. If that cannot be saved, it is read-only."""
    journals.drop_if_foreign(opening.real(path))
    why_read_only = None
    try:
        if _is_older(path):
            _migrate(opening.real(path))
    except Damaged:
        raise
    except Refused as refusal:
        why_read_only = f"{path.name} is from an older refscreen, and is not upgraded. {refusal}"
    file = opening.open_to_read(path)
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
        with closing(opening.migrated(db, version, path)) as copy:
            taking.keep_whole(path, db, f"before its upgrade from format {version}")
            copy.db.backup(db)


def keep_what_can_be_read(path: Path) -> None:
    """Makes backups of the recent steps and the remains of a campaign that will not open."""
    path = opening.real(path)
    with suppress(Refused):
        taking.rescue_recent_steps(path)
    with suppress(Refused):
        if not _is_damaged(path):
            return
        copy = _salvaged(path)
        with closing(copy.file):
            tip = copy.file.load().tip
            if all(each.tip() != tip for each in listing.heads(listing.of(path))):
                taking.take(copy.file, Name.MENDED, copy.missing)


def _is_damaged(path: Path) -> bool:
    try:
        with closing(opening.open_to_read(path)) as file:
            file.load()
    except Damaged:
        return True
    return False


def _salvaged(path: Path) -> Copy:
    """What can be read of a damaged file, with the gaps filled from its newest true backup."""
    # Imported here, since a sound file has no use for it.
    from refscreen.storage import salvage

    for offer in restoring.described(path):
        if offer.backup.name != Name.MENDED:
            with closing(restoring.restored(offer.backup).file) as good:
                return salvage.salvaged(path, contents.read(good.db))
    return salvage.salvaged(path)
