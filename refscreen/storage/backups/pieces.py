"""The files from which backups are made. Each is written once, and has a checksum."""

import os
import zlib
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec import DecodeError, msgpack

T = TypeVar("T")
_CHECKSUM = 4
"""Its length in bytes, at the start of the file."""


class Spoilt(Exception):
    """A piece is missing, or is not as it was written."""


def _packed(content: object, effort: int) -> bytes:
    """The bytes of a file that holds this."""
    body = zlib.compress(msgpack.encode(content), effort)
    return zlib.crc32(body).to_bytes(_CHECKSUM) + body


def read(path: Path, shape: type[T]) -> T:
    """What a file holds, as that type. Raises Spoilt if it cannot be read."""
    try:
        return msgpack.decode(zlib.decompress(_body(path)), type=shape)
    except (zlib.error, DecodeError) as error:
        raise Spoilt from error


def is_whole(path: Path) -> bool:
    try:
        _body(path)
    except Spoilt:
        return False
    return True


def _body(path: Path) -> bytes:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Spoilt from error
    body = data[_CHECKSUM:]
    if not body or zlib.crc32(body).to_bytes(_CHECKSUM) != data[:_CHECKSUM]:
        raise Spoilt
    return body


def write(path: Path, content: object, in_haste: bool = False) -> None:
    """Writes a file, which gets its name only once it is whole and on disk.

    In haste it is packed less tightly, and the disk is not waited for.
    """
    effort = zlib.Z_BEST_SPEED if in_haste else zlib.Z_DEFAULT_COMPRESSION
    draft = path.with_name(f"{os.urandom(4).hex()}.part")
    try:
        with draft.open("wb") as file:
            file.write(_packed(content, effort))
            if not in_haste:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


class Pieces:
    """The pieces of one campaign's backups. A piece's name settles what it holds."""

    def __init__(self, backups: Path, on_trust: bool = False) -> None:
        """`on_trust` takes the pieces that are there to be whole, without reading them."""
        self._folder = backups / "pieces"
        self._trusted = {path.name for path in self._folder.glob("*")} if on_trust else set()

    def __getitem__(self, name: str) -> Path:
        return self._folder / name

    def keep(self, name: str, content: Callable[[], object]) -> str:
        """Writes the piece unless it is there and whole, and returns its name."""
        if name not in self._trusted and not is_whole(self[name]):
            self._folder.mkdir(exist_ok=True)
            write(self[name], content())
        return name

    def keep_only(self, names: Collection[str]) -> None:
        """Deletes every other piece."""
        for path in self._folder.glob("*"):
            if path.name not in names:
                path.unlink(missing_ok=True)
