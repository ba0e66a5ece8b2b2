"""What an import has read, ready to become pages."""

from msgspec import Struct

from refscreen.base.errors import Refused
from refscreen.model.journal import LONGEST_PAGE, About


class VaultNote(Struct, frozen=True):
    """One Markdown file."""

    file: str
    """Its path in the folder, for messages."""
    title: str
    """No other note of the vault has the same."""
    about: About
    text: str
    """Its links lead to the other notes' titles, and its pictures are named by their hashes."""


class Vault(Struct, frozen=True):
    """A folder of notes, or a single one."""

    name: str
    notes: tuple[VaultNote, ...]
    pictures: tuple[bytes, ...] = ()
    left_out: tuple[str, ...] = ()
    """A sentence for each kind of thing that was not read."""


def too_long(file: str) -> Refused:
    return Refused(f"{file} is longer than the {LONGEST_PAGE:,} characters that a page holds.")
