"""Takes backups, and thins them out."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from hashlib import sha256
from pathlib import Path

from msgspec import msgpack

from refscreen.base.errors import Refused
from refscreen.storage import contents, database, opening
from refscreen.storage.backups import listing, pieces, restoring
from refscreen.storage.backups.listing import Manifest, Name
from refscreen.storage.backups.pieces import Pieces
from refscreen.storage.backups.recent import RecentSteps, ends
from refscreen.storage.backups.restoring import STEPS_IN_PIECE
from refscreen.storage.campaign_file import CampaignFile, State
from refscreen.storage.mending import Copy
from refscreen.storage.summary import summary_of

EVERY = timedelta(minutes=15)
_MOST_RECENT_STEPS = 500
_IDS_IN_PIECE = 1000
"""This puts each strip of a large map in a piece of its own, which seldom changes."""


def take(file: CampaignFile, name: str = "", missing: tuple[str, ...] = ()) -> None:
    """Backs the campaign up, under the path that the file goes by.

    Recent steps that the file lacks are rescued into a backup of their own first.
    """
    with listing.locked(file.path) as folder:
        recent = RecentSteps(folder)
        links = recent.links()
        for tip in ends(links):
            if not file.knows(tip):
                _rescue(file.path, tip)
        _write(Copy(file, missing), name)
        recent.remove(links.items())
        _thin(file.path)


def take_during_a_click(file: CampaignFile, state: State, name: str) -> None:
    """Like `take`, but leaves checking the older pieces, and thinning, to the next backup."""
    with listing.locked(file.path):
        _write(Copy(file), name, state)


def rescue_recent_steps(campaign: Path) -> None:
    """Makes a backup of the steps since the last, for a campaign whose file cannot be read."""
    recent = RecentSteps(listing.folder_of(campaign))
    if recent.links():
        with listing.locked(campaign):
            links = recent.links()
            for tip in ends(links):
                _rescue(campaign, tip)
            recent.remove(links.items())


def _rescue(campaign: Path, tip: int) -> None:
    """Makes a backup of the recent steps that lead to a token, if they can be replayed."""
    with suppress(database.Damaged):
        if copy := restoring.replayed(campaign, tip):
            with closing(copy.file):
                _write(copy, Name.RESCUED)


def _write(copy: Copy, name: str, seen: State | None = None) -> None:
    """Writes a backup. It gets its own file only once it has loaded and every piece is whole.

    Given the state that the caller has `seen`, it takes that and the pieces there are on trust.
    """
    file = copy.file
    held = Pieces(listing.folder_of(file.path), on_trust=seen is not None)
    heads = [(each.key, each.tip()) for each in listing.heads(listing.of(file.path))]
    with database.reported(file.path, "read"), database.transaction(file.db):
        is_current = seen and seen.position == contents.read_position(file.db)
        state = seen if seen and is_current else file.state()
        pictures = contents.picture_names(file.db)
        manifest = Manifest(
            format=database.FORMAT_VERSION,
            position=state.position,
            tip=state.tip,
            summary=summary_of(file, state),
            records=tuple(_keep(held, each) for each in _record_groups(file.db)),
            history=tuple(_keep_history(held, file, state.last)),
            pictures=tuple(held.keep(each, partial(file.picture, each)) for each in pictures),
            curtain=_keep(held, contents.read_curtain(file.db)),
            others=tuple(key for key, tip in heads if tip is not None and not file.knows(tip)),
            missing=copy.missing,
        )
    pieces.write(listing.next_path(file.path, name), manifest)


def _keep(held: Pieces, content: object) -> str:
    """Keeps a piece that is named by its own hash."""
    return held.keep(sha256(msgpack.encode(content)).hexdigest()[:32], lambda: content)


def _record_groups(db: sqlite3.Connection) -> list[list[tuple[str, int, bytes]]]:
    groups = defaultdict(list)
    for (kind, key), json in contents.read_records(db).items():
        groups[key // _IDS_IN_PIECE].append((kind, key, json))
    return list(groups.values())


def _keep_history(held: Pieces, file: CampaignFile, last: int) -> Iterator[str]:
    """Keeps the steps in pieces, and gives their names.

    A step's token settles every step before it, so a piece is named by that of its last.
    """

    def steps(first: int) -> list[contents.Step]:
        return list(contents.read_steps(file.db, first, STEPS_IN_PIECE))

    for first in range(0, last + 1, STEPS_IN_PIECE):
        end = min(first + STEPS_IN_PIECE - 1, last)
        name = f"steps-{database.FORMAT_VERSION}-{end}-{file.token_of(end)}"
        yield held.keep(name, partial(steps, first))


def _thin(campaign: Path) -> None:
    """Deletes the backups that are not worth keeping, and the pieces that only they needed."""
    folder = listing.folder_of(campaign)
    backups = listing.of(campaign)
    kept = listing.worth_keeping(backups)
    dropped = set(backups) - kept
    for backup in dropped:
        backup.path.unlink(missing_ok=True)
    manifests = [each.manifest() for each in kept if not each.is_whole_file]
    # One that cannot be read just now may need any of the pieces.
    if dropped and all(manifests):
        needed = {name for each in manifests if each for name in each.pieces()}
        Pieces(folder).keep_only(needed | RecentSteps(folder).pictures())


def keep_whole(campaign: Path, db: sqlite3.Connection, name: str) -> None:
    """Keeps a campaign of an older format as it is, so that its own release can open it."""
    tip = listing.tip_of_whole_file(db, campaign)
    with listing.locked(campaign) as folder:
        if any(each.name == name and each.tip() == tip for each in listing.of(campaign)):
            # From an earlier try at upgrading it.
            return
        draft = folder / "whole.part"
        draft.unlink(missing_ok=True)
        database.copy_to_new_file(db, draft)
        draft.replace(folder / f"{datetime.now():%Y-%m-%d %H.%M.%S.%f} {name}.refscreen")


def take_if_due(campaign: Path, after: timedelta = EVERY) -> None:
    """Backs the file up if it has changed since its last backup, and that is `after` old."""
    last = next(iter(listing.of(campaign)), None)
    manifest = last.manifest() if last else None
    if last and manifest:
        # A clock that has been set back makes the age negative.
        is_young = timedelta() <= datetime.now(UTC) - last.taken < after
        if is_young and len(RecentSteps(last.path.parent).links()) < _MOST_RECENT_STEPS:
            return
        if _position(campaign) == manifest.position:
            return
    with closing(opening.open_to_read(campaign)) as file:
        take(file)


def _position(campaign: Path) -> contents.Position | None:
    with (
        suppress(Refused),
        database.reported(campaign, "read"),
        closing(database.connect(campaign)) as db,
    ):
        return contents.read_position(db)
    return None
