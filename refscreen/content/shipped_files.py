"""Reads the YAML files that come with the program, and keeps what they hold in a cache.

Loading PyYAML and parsing them would otherwise be a part of every start and every command.
"""

from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.content.yaml_files import parse_yaml, shaped

T = TypeVar("T")
_Kept = dict[str, tuple[bytes, bytes]]
"""Each file's packed values, by its folders and name, after a checksum of the file and of them."""
_CACHE = "shipped-1.cache"
"""Change the number when a file would parse anew."""


def read_shipped(path: Path, shape: type[T]) -> T:
    """A file's contents, as that type. It is parsed only if it has changed since it last was."""
    try:
        text = path.read_bytes()
    except OSError as error:
        raise Refused(f"{path.name} cannot be read: {error.strerror}.") from error
    return shaped(path.name, _values(path, text), shape)


def _values(path: Path, text: bytes) -> Any:
    store = folders.home() / _CACHE
    kept = _kept_in(store)
    key = "/".join(path.parts[-3:])
    if key in kept:
        checksum, packed = kept[key]
        if checksum == sha256(text + packed).digest():
            return msgspec.msgpack.decode(packed)
    values = parse_yaml(path.name, text, object, is_limited=False)
    packed = msgspec.msgpack.encode(values)
    kept[key] = sha256(text + packed).digest(), packed
    # The cache is only ever a short cut, so one that cannot be read or written is no matter.
    with suppress(OSError):
        store.write_bytes(msgspec.msgpack.encode(kept))
    return values


@cache
def _kept_in(store: Path) -> _Kept:
    try:
        return msgspec.msgpack.decode(store.read_bytes(), type=_Kept)
    except (OSError, msgspec.DecodeError, UnicodeError):
        return {}
