"""Where files live: those that ship with the program, and the referee's own."""

import os
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import platformdirs

from refscreen.base.errors import Refused

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the two folders inside the package; a checkout has them beside it.
_BUNDLE = _PACKAGE.parent if (_PACKAGE.parent / "pyproject.toml").exists() else _PACKAGE / "bundled"

RESOURCES = _BUNDLE / "resources"
TABLES = _BUNDLE / "tables"


def home() -> Path:
    """The folder for the referee's campaigns, settings and error log."""
    return _home(os.environ.get("REFSCREEN_HOME", ""))


@cache
def _home(chosen: str) -> Path:
    return _made(
        Path(chosen) if chosen else platformdirs.user_data_path("refscreen", appauthor=False)
    )


def this_computer() -> str:
    """A name for this data folder, which gives nothing away to those who are sent a campaign."""
    return _computer(home())


@cache
def _computer(folder: Path) -> str:
    whose = os.fsencode(_host_name()) + os.fsencode(os.path.realpath(folder))
    return sha256(whose).hexdigest()[:12]


def _host_name() -> str:
    if sys.platform == "win32":
        # Imported here, since it is slow to load and only Windows needs it.
        import socket

        return socket.gethostname()
    return os.uname().nodename


def _made(folder: Path) -> Path:
    """Makes the folder if it can. A failure is no reason not to start: writing will report it."""
    with suppress(Refused):
        writable(folder)
    return folder


def writable(folder: Path) -> Path:
    """Makes sure that the folder is there, for one who is about to write to it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refused(f"The folder {folder} cannot be made: {error.strerror}.") from error
    return folder


def campaigns() -> Path:
    return _made(home() / "campaigns")


def own_tables() -> Path:
    return _made(home() / "tables")


def old_tables() -> Path:
    """Each table file as it was before the program changed or deleted it."""
    return writable(home() / "old tables")
