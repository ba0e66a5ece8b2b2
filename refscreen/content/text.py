"""Reads the files that the referee names."""

from pathlib import Path

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted

LARGEST_FILE = 10_000_000


class WrongEncodingError(Refused):
    """A file gives no text in the encoding that was tried."""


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


def decoded(name: str, data: bytes, encoding: str | None = None) -> str:
    """A file's bytes as text, in the encoding given or else the one that they seem to have."""
    try:
        text = data.decode(encoding or encoding_of(data), "strict" if encoding else "replace")
    except LookupError as error:
        raise Refused(f"There is no encoding called {quoted(encoding or '')}.") from error
    except ValueError as error:
        raise WrongEncodingError(f"{name} is not in the encoding {encoding}.") from error
    if "\0" in text:
        raise WrongEncodingError(
            f"{name} is not a text file, or its encoding is unclear: save it as UTF-8."
        )
    return text.removeprefix("\ufeff")


def encoding_of(data: bytes) -> str:
    """The encoding that some bytes seem to have."""
    # Imported here, since most runs read no such file and it loads slowly.
    import logging

    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").disabled = True
    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).original_encoding or "utf-8"
