"""Lists the files in a folder, and finds the one that a link means.

A link is only ever looked up in that list, so none can lead out of the folder.
"""

import os
import posixpath
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from refscreen.base.errors import Refused
from refscreen.journal.vault.names import composed, name_key

MOST_FILES = 50_000
NOTE_SUFFIXES = (".md", ".markdown")


class Folder:
    """The plain files under a folder, without dot files and without following symbolic links.

    A file is known by its path from the root, written with `/`. Only those folders whose names
    `enters` accepts are looked into.
    """

    def __init__(self, root: Path, enters: Callable[[str], bool] = lambda _: True) -> None:
        self._root = root
        self.files: dict[str, Path] = {}
        """Those nearest the root come first."""
        self.not_followed: list[str] = []
        self._list(enters)
        self._by_ending: dict[str, list[str]] = defaultdict(list)
        self._by_path: dict[str, str] = {}
        for file in self.files:
            key = name_key(file)
            self._by_path.setdefault(key, file)
            steps = key.split("/")
            for start in range(len(steps)):
                self._by_ending["/".join(steps[start:])].append(file)

    def _list(self, enters: Callable[[str], bool]) -> None:
        waiting = [(self._root, "")]
        for folder, prefix in waiting:
            for entry in _entries(folder):
                path = Path(entry.path)
                name = prefix + readable(entry.name)
                # A junction on Windows is no symbolic link, but also resolves to somewhere else.
                if entry.is_symlink() or (entry.is_dir() and path.resolve() != path):
                    self.not_followed.append(name)
                elif entry.is_file():
                    self.files[name] = path
                elif entry.is_dir() and enters(entry.name):
                    waiting.append((path, f"{name}/"))
            if len(self.files) + len(waiting) > MOST_FILES:
                raise Refused(f"{self._root} holds more than {MOST_FILES:,} files and folders.")

    def find(self, target: str, source: str, nearby_first: bool) -> str | None:
        """The file that a link in the note `source` means. A note's suffix may be left out."""
        spellings = (*(target + suffix for suffix in NOTE_SUFFIXES), target)
        found = (self._find(each, posixpath.dirname(source), nearby_first) for each in spellings)
        return next(filter(None, found), None)

    def _find(self, target: str, here: str, nearby_first: bool) -> str | None:
        """Tries the path from the root and from `here`, and then any path that ends in it."""
        key = name_key(target)
        if key.startswith("/"):
            return self._at(target[1:])
        nearby = self._at(posixpath.normpath(posixpath.join(here, target)))
        if key.startswith(("./", "../")) or (nearby and nearby_first):
            return nearby
        if exact := self._at(target) or nearby:
            return exact
        if endings := self._by_ending.get(key):
            return next((file for file in endings if file.startswith(f"{here}/")), endings[0])
        # The folder may be one part of a vault, whose links start further up.
        _, root, rest = f"/{key}".partition(f"/{name_key(self._root.name)}/")
        return self._at(rest) if root else None

    def _at(self, path: str) -> str | None:
        return path if path in self.files else self._by_path.get(name_key(path))


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            visible = [entry for entry in entries if not entry.name.startswith(".")]
    except OSError as error:
        raise Refused(f"{folder} cannot be read: {error.strerror}.") from error
    return sorted(visible, key=lambda entry: readable(entry.name))


def readable(name: str) -> str:
    """A file's name as text that can be saved, whatever bytes it is made of."""
    return composed(name.encode(errors="replace").decode())


def is_note(file: str) -> bool:
    return file.lower().endswith(NOTE_SUFFIXES)
