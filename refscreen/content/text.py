"""Reads the files that the referee names."""

from pathlib import Path

from refscreen.base.errors import Refused

LARGEST_FILE = 10_000_000


def file_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    """A file's contents. Refuses one that cannot be read, or is too large."""
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except (OSError, ValueError) as error:
        raise Refused(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from error
    if len(data) > largest:
        raise Refused(f"{path.name} is over the limit of {largest // 10**6} MB.")
    return data


def decoded(name: str, data: bytes) -> str:
    """A file's bytes as text, in the encoding that they seem to have."""
    # Imported here, since most runs read no such file and it loads slowly.
    import logging

    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").disabled = True
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    if "\0" in text:
        raise Refused(f"{name} is not a text file, or its encoding is unclear: save it as UTF-8.")
    return text
