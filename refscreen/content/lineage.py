"""Remembers which versions of its tables this computer has had.

That tells an edit of the table that a campaign carries from another table of the same name.
"""

from contextlib import suppress
from hashlib import sha256

import msgspec

from refscreen.base import folders
from refscreen.model.table import Table

_FILE = "table-versions.json"


def _fingerprint(table: Table) -> str:
    return sha256(msgspec.json.encode(table.as_carried())).hexdigest()[:20]


def _read() -> dict[str, str]:
    """For each version's fingerprint, the name that its table has now."""
    try:
        return msgspec.json.decode((folders.home() / _FILE).read_bytes(), type=dict[str, str])
    except (OSError, ValueError):
        return {}


def present_name(version: Table) -> str | None:
    """What this computer now calls the table of which that was a version, if it ever had it."""
    return _read().get(_fingerprint(version))


def record(version: Table, new_name: str) -> None:
    """Notes that this computer has had that version, and what its table is now called."""
    old = _read()
    new = {key: new_name if name == version.name else name for key, name in old.items()}
    new[_fingerprint(version)] = new_name
    if new == old:
        return
    path = folders.home() / _FILE
    partial = path.with_suffix(".tmp")
    # If it cannot be written, campaigns keep their copies, and say so when they roll them.
    with suppress(OSError):
        partial.write_bytes(msgspec.json.encode(new))
        partial.replace(path)
