"""Text on its way from a file, or into one."""

import re
from pathlib import Path

from refscreen.errors import Refused

LARGEST_FILE = 10_000_000
_STRAY = re.compile(r"[\udc80-\udcff]")


def file_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except (OSError, ValueError) as error:
        raise Refused(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from error
    if len(data) > largest:
        raise Refused(f"{path.name} is over the limit of {largest // 10**6} MB.")
    return data


def file_text(path: Path) -> str:
    return decoded(path.name, file_bytes(path))


def _mended(data: bytes) -> str:
    """The text, if it is UTF-8 but for a few Windows-1252 bytes."""
    text = data.decode("utf-8-sig", "surrogateescape")
    strays = len(_STRAY.findall(text))
    others = len(text) - len(text.encode("ascii", "ignore")) - strays
    if not 0 < strays <= others or "\0" in text:
        return ""
    return _STRAY.sub(lambda m: bytes([ord(m[0]) % 256]).decode("cp1252", "replace"), text)


def decoded(name: str, data: bytes) -> str:
    if mended := _mended(data):
        return mended
    # Imported here, since most runs read no such file and it loads slowly.
    from charset_normalizer import from_bytes

    # Left to guess among all encodings, it misreads short Windows files.
    unmarked = ["utf_16_le"] if re.match(rb"([\t-~]\0){2}", data) else []
    best = from_bytes(data, cp_isolation=unmarked or ["utf_8", "utf_16", "cp1252"]).best()
    if best is None:
        raise Refused(f"{name} is not a text file.")
    return str(best)


def markdown_text(text: str) -> str:
    """On one line, and escaped so that it stays text."""
    return re.sub(r"([\\`*_\[\]<>#|~&$])", r"\\\1", " ".join(text.split()))
