"""Keeps what the referee has typed but not saved, in the data folder, apart from the campaign."""

import errno
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec

from refscreen.base import folders
from refscreen.model.record import Record

T = TypeVar("T")
_RESERVE = "reserve"
"""A file that only takes up room, and gives it to a draft when the disk is full."""
_RESERVE_BYTES = 256 * 1024


class _Stored(Record, frozen=True):
    """What a draft's file holds."""

    subject: str
    draft: msgspec.Raw


class Drafts:
    """One campaign's drafts, each under the name of its subject and in a file of its own.

    One that cannot be written is still held in memory, and is tried again with the next.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._drafts: dict[str, bytes] = {}
        self._unwritten: set[str] = set()
        for path in sorted(folder.glob("*.json")):
            with suppress(OSError, ValueError):
                stored = msgspec.json.decode(path.read_bytes(), type=_Stored)
                self._drafts[stored.subject] = bytes(stored.draft)
        reserve = folder.parent / _RESERVE
        with suppress(OSError):
            if not reserve.exists() or reserve.stat().st_size < _RESERVE_BYTES:
                folder.parent.mkdir(exist_ok=True)
                reserve.write_bytes(bytes(_RESERVE_BYTES))

    def subjects(self) -> list[str]:
        return list(self._drafts)

    def get(self, subject: str, shape: type[T]) -> T | None:
        """The draft on a subject, if there is one of that shape."""
        if subject not in self._drafts:
            return None
        try:
            return msgspec.json.decode(self._drafts[subject], type=shape)
        except ValueError:
            return None

    def put(self, subject: str, draft: object) -> None:
        self._drafts[subject] = msgspec.json.encode(draft)
        self._unwritten.add(subject)
        self.write()

    def drop(self, subject: str) -> None:
        if self._drafts.pop(subject, None) is not None:
            self._unwritten.add(subject)
            self.write()

    def copy_to(self, other: "Drafts") -> None:
        for subject, draft in list(self._drafts.items()):
            other.put(subject, msgspec.Raw(draft))

    def write(self) -> None:
        """Brings the files up to date, as far as the disk allows."""
        for subject in sorted(self._unwritten):
            with suppress(OSError):
                self._write_using_reserve(subject)
                self._unwritten.remove(subject)

    def _write_using_reserve(self, subject: str) -> None:
        """Writes one draft. If the disk is full, it gives up the reserve and tries again."""
        try:
            self._write_one(subject)
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise
            (self._folder.parent / _RESERVE).unlink()
            self._write_one(subject)

    def _write_one(self, subject: str) -> None:
        path = self._folder / f"{_digest(subject)}.json"
        if subject not in self._drafts:
            path.unlink(missing_ok=True)
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".tmp")
        stored = _Stored(subject, msgspec.Raw(self._drafts[subject]))
        partial.write_bytes(msgspec.json.encode(stored))
        partial.replace(path)


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:20]


@cache
def _drafts_in(folder: Path) -> Drafts:
    return Drafts(folder)


def drafts_for(path: Path, seed: int) -> Drafts:
    """A campaign's drafts. It is known by its file's name and its seed, so it may be moved."""
    return _drafts_in(folders.home() / "drafts" / _digest(f"{seed} {path.name}"))
