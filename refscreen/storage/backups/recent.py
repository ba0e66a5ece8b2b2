"""The steps since a campaign's last backup, one a file, written as each is played.

With them nothing is lost even if the campaign's own file is overwritten the next moment.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import Struct

from refscreen.storage.backups import pieces
from refscreen.storage.contents import Step

_FILE_NAME = re.compile(r"(\d+) after (\d+)")


class RecentStep(Struct, frozen=True):
    """What the file of one recent step holds."""

    step: Step
    pictures: tuple[str, ...]
    """Those that it stored, which are kept among the pieces."""


class RecentSteps:
    """One campaign's recent steps. Each file's name links its step to the one before."""

    def __init__(self, backups: Path) -> None:
        self._folder = backups / "recent"
        self._pieces = pieces.Pieces(backups)

    def add(self, step: Step, follows: int, pictures: Mapping[str, bytes]) -> None:
        """Keeps a step. `follows` is the token of the one saved before it, dropped or not."""
        for name in pictures:
            self._pieces.keep(name, partial(pictures.get, name))
        # A click waits for it, and the campaign's own file has just been synced.
        recent = RecentStep(step, tuple(pictures))
        pieces.write(self._path(step.token, follows), recent, in_haste=True)

    def are_whole(self) -> bool:
        return all(pieces.is_whole(self._path(*link)) for link in self.links().items())

    def links(self) -> dict[int, int]:
        """The token of each, and that of the step which it follows."""
        with suppress(OSError):
            names = (_FILE_NAME.fullmatch(path.name) for path in self._folder.iterdir())
            return {int(match[1]): int(match[2]) for match in names if match}
        return {}

    def read(self, token: int, follows: int) -> RecentStep:
        return pieces.read(self._path(token, follows), RecentStep)

    def pictures(self) -> set[str]:
        """The names of the pictures that these steps need."""
        names: set[str] = set()
        for link in self.links().items():
            with suppress(pieces.Spoilt):
                names.update(self.read(*link).pictures)
        return names

    def remove(self, links: Iterable[tuple[int, int]]) -> None:
        for link in links:
            self._path(*link).unlink(missing_ok=True)

    def _path(self, token: int, follows: int) -> Path:
        return self._folder / f"{token} after {follows}"


def ends(links: Mapping[int, int]) -> set[int]:
    """The recent steps that no other follows."""
    return links.keys() - links.values()
