"""Turns a file's bytes into text."""

from refscreen.errors import Refused


def decoded(name: str, data: bytes) -> str:
    # Imported here, since most runs read no such file and it loads slowly.
    from charset_normalizer import from_bytes

    # Left to guess among all encodings, it misreads short Windows files.
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if best is None:
        raise Refused(f"{name} is not a text file.")
    return str(best)
