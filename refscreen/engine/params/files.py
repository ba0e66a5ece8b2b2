"""Arguments that are files. A call holds what was in the file, so that no rule reads one."""

from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from refscreen.base.errors import Refused
from refscreen.content.text import LARGEST_FILE, decoded, file_bytes
from refscreen.engine.context import Context
from refscreen.engine.params.kind import Kind, looks_like
from refscreen.model import pictures


class File(Kind, frozen=True):
    """Something that a command or a form gives by its path."""

    name_filter: ClassVar[str] = "All files (*)"
    largest: ClassVar[int] = LARGEST_FILE

    def read(self, text: str, ctx: Context) -> object:
        path = Path(text)
        return self.contents(path.name, file_bytes(path, self.largest))

    def contents(self, name: str, data: bytes) -> object:
        """What a call holds, given the file's name and bytes."""
        return data


class Picture(File, frozen=True):
    """The bytes of a PNG or JPEG."""

    stored_as: ClassVar[Any] = bytes
    name_filter: ClassVar[str] = "Pictures (*.png *.jpg *.jpeg)"
    largest: ClassVar[int] = pictures.LARGEST_PICTURE

    def claims(self, word: str) -> bool:
        return looks_like(r".*\.(png|jpe?g)", word)

    def load(self, stored: bytes, ctx: Context) -> bytes:
        return self.contents("The picture", stored)

    def contents(self, name: str, data: bytes) -> bytes:
        if len(data) > self.largest:
            raise Refused(f"{name} is over the limit of {self.largest // 10**6} MB.")
        try:
            pictures.size_of(data)
        except Refused as cause:
            raise Refused(f"{name} {cause}.") from cause
        return data


class NamedText(NamedTuple):
    """What a text file holds, and what the file is called."""

    name: str
    text: str

    @classmethod
    def of_file(cls, path: Path) -> "NamedText":
        """Reads a file. Refuses one that cannot be read, or is not text."""
        return cls(path.name, decoded(path.name, file_bytes(path)))


class TextFile(File, frozen=True):
    """A file of text, in any common encoding. It is the kind of a `NamedText`."""

    stored_as: ClassVar[Any] = NamedText

    def contents(self, name: str, data: bytes) -> NamedText:
        return NamedText(name, decoded(name, data))
