"""Where the command line's text goes: standard output, standard error, or a file.

`Refscreen.exe` has neither stream, which only `print` puts up with.
"""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from refscreen.base.errors import Refused


def say(lines: Iterable[str]) -> None:
    """Prints lines to standard output, and flushes it."""
    for line in lines:
        print(line)
    print(end="", flush=True)


def warn(lines: Iterable[str]) -> None:
    """Prints lines to standard error."""
    for line in lines:
        print(line, file=sys.stderr)


def write_whole(pieces: Iterable[str], path: Path) -> None:
    """Writes text as UTF-8, so that a failure changes nothing."""
    write_whole_bytes(map(str.encode, pieces), path)


def write_whole_bytes(pieces: Iterable[bytes], path: Path) -> None:
    """Writes beside the file and then renames it, so that a failure changes nothing."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".refscreen-{os.getpid()}.part"
    try:
        if target.exists() and not target.is_file():
            raise Refused(f"{path} is not a file.")
        with draft.open("wb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise Refused(f"{path} could not be written: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
