"""The pictures that the notes of an import show."""

from hashlib import sha256

from refscreen.base.errors import Refused
from refscreen.content.text import file_bytes
from refscreen.importers.vault.folder import Folder
from refscreen.model import pictures

MOST_PICTURE_BYTES = 100_000_000
_SUFFIXES = (".png", ".jpg", ".jpeg")


class Album:
    """Reads each picture once, when a note first shows it."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._bytes_read = 0
        self.by_hash: dict[str, bytes] = {}
        self.by_file: dict[str, str | None] = {}
        """The hash of each file that was asked for; None if it cannot be shown."""

    def hash_of(self, file: str) -> str | None:
        """The hash of a file's picture, unless it cannot be shown. Refuses past the limits."""
        if file not in self.by_file:
            self.by_file[file] = self._read(file) if file.lower().endswith(_SUFFIXES) else None
        return self.by_file[file]

    def _read(self, file: str) -> str | None:
        data = file_bytes(self._folder.files[file], pictures.LARGEST_PICTURE)
        self._bytes_read += len(data)
        if self._bytes_read > MOST_PICTURE_BYTES:
            raise Refused(
                f"With {file}, the pictures pass the limit of "
                f"{MOST_PICTURE_BYTES // 10**6} MB for one import."
            )
        try:
            pictures.size_of(data)
        except Refused:
            return None
        name = sha256(data).hexdigest()
        self.by_hash[name] = data
        return name
