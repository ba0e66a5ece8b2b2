"""The tables that are installed: those that come with the program, and the referee's own."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.content.library import Library
from refscreen.model.table import Table

_Stamp = tuple[int, int]
_Parsed = dict[str, tuple[_Stamp, tuple[Table, ...]]]
"""Each file's tables, by its path, with its time and size when they were read."""
_CACHE = "tables-2.cache"
"""Parsing YAML is the slow part of a start. Change the number when a file would parse anew."""
_parsed: _Parsed = {}
_libraries: dict[Path, Library] = {}
"""What is installed, by data folder."""
_FROM_ORIGINAL = ("id", "name", "group", "folder", "gives", "fixed", "starred")
"""What a copy of a built-in table cannot change."""


def _tables_in(path: str) -> tuple[Table, ...]:
    """A file's tables. It is parsed only if it has changed since it was last read."""
    status = os.stat(path)  # noqa: PTH116  (thousands of Paths would slow the start)
    stamp = status.st_mtime_ns, status.st_size
    if path not in _parsed or _parsed[path][0] != stamp:
        # Imported here, since a start that finds every file in the cache has no use for it.
        from refscreen.content.table_files import read_tables

        shipped = Path(path).parent.parent == folders.TABLES
        origin = {"folder": Path(path).parent.name} if shipped else {"file": path}
        _parsed[path] = stamp, tuple(replace(each, **origin) for each in read_tables(Path(path)))
    return _parsed[path][1]


@cache
def built_in() -> Library:
    paths = sorted(folders.TABLES.glob("*/*.yaml"))
    return Library(table for path in paths for table in _tables_in(str(path)))


def own_files() -> list[str]:
    return sorted(
        os.path.join(folder, name)  # noqa: PTH118
        for folder, _, names in os.walk(folders.own_tables())
        for name in names
        if name.lower().endswith((".yaml", ".yml")) and not name.startswith(".")
    )


def _own(problems: list[str]) -> Iterator[Table]:
    """The referee's tables that can be used. Why the others cannot is added to `problems`."""
    seen: dict[str, str] = {}
    for path in own_files():
        try:
            for table in _tables_in(path):
                first = seen.setdefault(table.name.casefold(), path)
                if first != path:
                    problems.append(
                        f"{Path(path).name}: {Path(first).name} has a {quoted(table.name)} already."
                    )
                elif why := built_in().misfit(table):
                    problems.append(f"{Path(path).name}: {why}")
                elif original := built_in().get(table.name):
                    yield replace(table, **{key: getattr(original, key) for key in _FROM_ORIGINAL})
                else:
                    yield replace(table, id="")
        except Refused as refusal:
            problems.append(str(refusal))
        except OSError as error:
            problems.append(f"{Path(path).name} cannot be read: {error.strerror}.")


def _read_library(home: Path) -> Library:
    # The cache is only ever a short cut, so one that cannot be read or written is no matter.
    if not _parsed:
        with suppress(OSError, msgspec.DecodeError):
            _parsed.update(msgspec.msgpack.decode((home / _CACHE).read_bytes(), type=_Parsed))
    before = dict(_parsed)
    problems = list[str]()
    library = Library([*built_in(), *_own(problems)], problems)
    if any(before.get(path) is not each for path, each in _parsed.items()):
        current = {path: each for path, each in _parsed.items() if Path(path).exists()}
        with suppress(OSError):
            (home / _CACHE).write_bytes(msgspec.msgpack.encode(current))
    return library


def installed() -> Library:
    """The built-in tables and the referee's own, as they were last read."""
    return _libraries.get(folders.home()) or reload()


def reload() -> Library:
    """Takes in the files that have changed. It is the same object if none has."""
    home = folders.home()
    old = _libraries.get(home)
    new = _read_library(home)
    if old is None or list(old) != list(new) or old.problems != new.problems:
        _libraries[home] = new
    return _libraries[home]
