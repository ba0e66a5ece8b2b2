"""Keeps what is played on this computer safe from whatever happens to the campaign's file."""

import os
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

from refscreen.base.errors import Refused
from refscreen.base.phrases import counted
from refscreen.model.outcome import Outcome
from refscreen.storage import contents, database
from refscreen.storage.backups import listing, pieces, restoring, taking
from refscreen.storage.backups.listing import Name
from refscreen.storage.backups.recent import RecentSteps, ends
from refscreen.storage.campaign_file import CampaignFile, State
from refscreen.storage.contents import Step, StoredCurtain
from refscreen.storage.mending import Copy

_RETRY_SECONDS = 60
"""How long after a failed backup the next is tried, so that each click does not wait for one."""


def has_strays(file: CampaignFile) -> bool:
    """Whether steps were played here since the last backup that the file no longer has."""
    links = RecentSteps(listing.folder_of(file.path)).links()
    return not all(map(file.knows, ends(links)))


class Custody:
    """Sees to it that every step shown is in a backup, or among the recent steps beside one."""

    def __init__(self, file: CampaignFile) -> None:
        self._file = file
        self._kept: int | None = None
        """The last step known to be kept."""
        self._failed_at: float | None = None
        self.problem: str | None = None
        """Why backups are failing, if they are. Play goes on without them."""
        self.missing: tuple[str, ...] = ()
        """What the rescued copy lacks, while the file is lost."""
        self._recent = RecentSteps(listing.folder_of(file.path))

    def secure(self, state: State, checked: bool = False) -> bool:
        """Takes a backup if the state is not kept yet. Tells whether it came with a copy.

        Such a file is checked first, unless it has just been.
        """
        if not self._file.on_disk or state.tip == self._kept:
            return False
        links = self._recent.links()
        heads = listing.heads(listing.of(self._file.path))
        tips = {each.tip() for each in heads if not each.is_whole_file}
        is_unkept = state.tip not in links and state.tip not in tips
        if is_unkept and not checked:
            self._file.check()
        # After a power cut, recent steps may have their names and nothing else.
        is_spoilt = checked and not self._recent.are_whole()
        if is_unkept or is_spoilt or has_strays(self._file):
            self._back_up(state)
        else:
            self._kept = state.tip
        # A command keeps its step a moment after it has saved it.
        is_a_copy = is_unkept and not self._file.was_just_played_here(state)
        return is_a_copy and self.problem is None

    def add(
        self, before: State, after: State, steps: Sequence[Step], pictures: Mapping[str, bytes]
    ) -> None:
        """Keeps steps that have just been committed."""
        if not self._file.on_disk:
            return
        try:
            if before.tip == self._kept:
                for step in steps:
                    self._recent.add(step, self._kept, pictures)
                    self._kept = step.token
        except OSError:
            self._kept = None
        is_waiting = self._failed_at and time.monotonic() - self._failed_at < _RETRY_SECONDS
        if self._kept != after.tip and not is_waiting:
            self._back_up(after)

    def curtain(self) -> StoredCurtain | None:
        """The curtain as this computer last drew it, whatever was since copied over the file."""
        if self._file.on_disk:
            with suppress(pieces.Spoilt):
                return pieces.read(listing.curtain_of(self._file.path), StoredCurtain)
        return None

    def keep_curtain(self, curtain: StoredCurtain) -> None:
        """Remembers the curtain outside the campaign's file, if the disk allows."""
        if self._file.on_disk:
            with suppress(OSError):
                pieces.write(listing.curtain_of(self._file.path), curtain)

    def _back_up(self, state: State) -> None:
        """Takes a backup. A failure is noted in `problem`, and not raised."""
        try:
            taking.take(self._file)
        except Refused as refusal:
            self.problem = str(refusal)
            self._failed_at = time.monotonic()
        else:
            self.problem = None
            self._kept = state.tip

    def rescue(self, state: State, in_memory: Outcome) -> None:
        """Backs up what stands when the file is lost, and reads on from a copy of that.

        `in_memory` is the last resort, where this computer has no backup.
        """
        copy = self._replayed(state) or self._last_resort(in_memory)
        self._file.read_from(copy.file)
        self.missing = copy.missing
        try:
            taking.take(copy.file, Name.RESCUED, copy.missing)
        except Refused as refusal:
            self.problem = str(refusal)
        else:
            self.problem = None

    def _replayed(self, state: State) -> Copy | None:
        """The campaign at that state, rebuilt from a backup and the recent steps, if it can be."""
        with suppress(Refused):
            copy = restoring.replayed(self._file.path, state.tip)
            if copy and copy.file.load().tip == state.tip:
                db = copy.file.db
                with database.transaction(db):
                    head = contents.read_position(db).head
                    contents.store(db, contents.way_between(db, head, state.head))
                    contents.write_position(db, state.position)
                    contents.write_curtain(db, state.curtain)
                return copy
        return None

    def _last_resort(self, in_memory: Outcome) -> Copy:
        """A copy from the file's old connection, or else from what is in memory."""
        with suppress(Refused):
            # A file that has only been removed can still be read through its old connection.
            if not os.path.exists(self._file.path):  # noqa: PTH110  (that raises on a denied drive)
                return Copy(self._file.snapshot())
        names = in_memory.campaign.pictures()
        pictures = {}
        with suppress(Refused):
            pictures = {name: data for name in names if (data := self._file.picture(name))}
        file = CampaignFile.in_memory(
            Outcome(in_memory.campaign, in_memory.entries, pictures=pictures)
        )
        file.path = self._file.path
        missing = [
            "the undo history",
            "the stress plot",
            f"all but the last {len(in_memory.entries)} log entries",
        ]
        if len(pictures) < len(names):
            missing.append(counted(len(names) - len(pictures), "picture"))
        return Copy(file, tuple(missing))
