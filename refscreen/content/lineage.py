"""Remembers which versions of its library's things this computer has had.

That tells an edit of the thing that a campaign carries from another thing of the same name.
"""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from refscreen.base import folders
from refscreen.content.owning import NOUNS, Thing, as_copy


class Lineage:
    """The versions of one kind of thing, as they were on record when it was made."""

    def __init__(self, kind: type) -> None:
        self._path: Path = folders.home() / f"{NOUNS[kind]}-versions.json"
        self._names: dict[str, str] = {}
        """For each version's fingerprint, the name that its thing has now."""
        with suppress(OSError, ValueError):
            self._names = msgspec.json.decode(self._path.read_bytes(), type=dict[str, str])

    def present_name(self, version: Thing) -> str | None:
        """What this computer now calls the thing of which that was a version, if it ever had it."""
        return self._names.get(_fingerprint(version))

    def note(self, versions: Iterable[Thing]) -> None:
        """Records that this computer has those versions."""
        self._save(self._names | {_fingerprint(each): each.name for each in versions})

    def note_edit(self, version: Thing, new_name: str) -> None:
        """Records that this computer has had that version, and what its thing is now called."""
        names = self._names.items()
        renamed = {key: new_name if name == version.name else name for key, name in names}
        self._save(renamed | {_fingerprint(version): new_name})

    def _save(self, names: dict[str, str]) -> None:
        if names == self._names:
            return
        self._names = names
        partial = self._path.with_suffix(".tmp")
        # If it cannot be written, campaigns keep their copies, and say so when they roll them.
        with suppress(OSError):
            partial.write_bytes(msgspec.json.encode(names))
            partial.replace(self._path)


def _fingerprint(version: Thing) -> str:
    return sha256(msgspec.json.encode(as_copy(version))).hexdigest()[:20]
