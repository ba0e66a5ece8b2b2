"""The campaigns that were last opened in the window."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from refscreen.base import folders

MOST_RECENT = 10


class Recent(Struct, frozen=True):
    """A campaign in the list, and when its file last changed."""

    path: Path
    played: datetime | None
    """None if it is out of reach, as on a drive that is locked or unplugged."""
    title: str = ""
    """The campaign's name when it was last open in the window, if it had one."""


def campaigns() -> Iterator[Recent]:
    """The campaigns, the last opened first, but for any that was deleted.

    Each drive is asked only when its campaign is reached.
    """
    titles = _titles()
    for path in _listed():
        title = titles.get(str(path), "")
        try:
            yield Recent(path, datetime.fromtimestamp(path.stat().st_mtime), title)
        except (OSError, ValueError) as error:
            if not (isinstance(error, FileNotFoundError) and _can_reach(path.parent)):
                yield Recent(path, None, title)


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


def remember_title(path: Path, title: str) -> None:
    """Notes a campaign's name, so that the list can show it without opening any file."""
    titles = _titles()
    key = str(path.resolve())
    if titles.get(key, "") != title:
        listed = set(map(str, _listed()))
        kept = {each: titles[each] for each in titles.keys() & listed}
        with suppress(OSError):
            _titles_file().write_text(json.dumps(kept | {key: title}), "ascii")


def _titles() -> dict[str, str]:
    with suppress(OSError, ValueError, msgspec.ValidationError):
        return msgspec.convert(json.loads(_titles_file().read_bytes()), dict[str, str])
    return {}


def _titles_file() -> Path:
    return folders.home() / "recent-titles.json"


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
