"""The campaigns that were last opened in the window."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from refscreen.base import folders

MOST_RECENT = 10


class Recent(Struct, frozen=True):
    """A campaign in the list, and when its file last changed."""

    path: Path
    played: datetime | None
    """None if it is out of reach, as on a drive that is locked or unplugged."""


def campaigns() -> Iterator[Recent]:
    """The campaigns, the last opened first, but for any that was deleted.

    Each drive is asked only when its campaign is reached.
    """
    for path in _listed():
        try:
            yield Recent(path, datetime.fromtimestamp(path.stat().st_mtime))
        except (OSError, ValueError) as error:
            if not (isinstance(error, FileNotFoundError) and _can_reach(path.parent)):
                yield Recent(path, None)


def last() -> Path | None:
    return next((each.path for each in campaigns()), None)


def remember(path: Path) -> None:
    """Puts a campaign at the top of the list."""
    listed = list(_listed())
    paths = list(dict.fromkeys([path.resolve(), *listed]))[:MOST_RECENT]
    if paths == listed:
        return
    # A list that cannot be written is no reason not to play.
    with suppress(OSError):
        _file().write_text("\n".join(map(str, paths)), "utf-8", "surrogateescape")


def _can_reach(folder: Path) -> bool:
    with suppress(OSError):
        return folder.is_dir()
    return False


def _file() -> Path:
    return folders.home() / "recent.txt"


def _listed() -> list[Path]:
    with suppress(OSError):
        lines = _file().read_text("utf-8", "surrogateescape").splitlines()
        return [Path(line) for line in lines if line]
    return []
