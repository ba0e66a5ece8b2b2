"""Saves and deletes the referee's own tables."""

import re
import shutil
from collections.abc import Collection, Sequence
from itertools import count
from pathlib import Path

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.content import numbering, tables
from refscreen.content.lineage import Lineage
from refscreen.content.table_files import check_name, read_tables, write_tables
from refscreen.model.table import Table

_UNFIT_STEM = re.compile(r"con|prn|aux|nul|com\d|lpt\d|", re.I)
"""None at all, or one that Windows keeps for a device, whatever follows the dot."""


def unused_name(name: str, taken: Collection[str]) -> str:
    """The name, with a number after it if it is among `taken`, which is in lower case."""
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each.casefold() not in taken)


def _unused_path(folder: Path, name: str) -> Path:
    stem = re.sub(r"[^\w -]", "", name).strip()[:60].strip()
    if _UNFIT_STEM.fullmatch(stem):
        stem = f"{stem} table".strip()
    taken = {each.stem.casefold() for each in folders.writable(folder).iterdir()}
    return folder / f"{unused_name(stem, taken)}.yaml"


def fit_to_save(table: Table, old_name: str = "") -> Table:
    """The table without its overlaps. Refuses one that cannot be saved."""
    check_name(table.name)
    if not any(row.text for row in table.rows):
        raise Refused(f"{table.name} has no results yet.")
    if table.name.casefold() != old_name.casefold() and tables.installed().get(table.name):
        raise Refused(f"There is already a table called {quoted(table.name)}.")
    if why := tables.built_in().misfit(table):
        raise Refused(why)
    return numbering.without_overlaps(table)


def add(new: Sequence[Table]) -> None:
    """Saves new tables, each in a file of its own. None is saved unless all can be."""
    names = [each.name.casefold() for each in new]
    if twice := [each.name for each in new if names.count(each.name.casefold()) > 1]:
        raise Refused(f"Two of them are called {quoted(twice[0])}.")
    written: list[Path] = []
    try:
        for table in [fit_to_save(each) for each in new]:
            written.append(_write_new(table))
    except Refused:
        for path in written:
            path.unlink(missing_ok=True)
        raise
    tables.reload()


def save(table: Table, was: Table) -> None:
    """Saves an edited table. A built-in one is saved as a copy, which then stands in for it."""
    table = fit_to_save(table, was.name)
    if was.file:
        _rewrite(was, [table])
        Lineage(Table).note_edit(was, table.name)
    else:
        _write_new(table)
    tables.reload()


def delete(table: Table) -> None:
    _rewrite(table, [])
    Lineage(Table).note_edit(table, table.name)
    tables.reload()


def _write_new(table: Table) -> Path:
    path = _unused_path(folders.own_tables(), table.name)
    write_tables(path, [table])
    return path


def _rewrite(was: Table, instead: Sequence[Table]) -> None:
    """Replaces a table in its file with others, or with none.

    The file as it was goes to the old tables folder, comments and all.
    """
    path = Path(was.file)
    held = read_tables(path) if path.exists() else [was]
    others = [each for each in held if each.name.casefold() != was.name.casefold()]
    try:
        if path.exists():
            shutil.copyfile(path, _unused_path(folders.old_tables(), path.stem))
        if not others and not instead:
            path.unlink(missing_ok=True)
            return
    except OSError as error:
        raise Refused(f"{path.name} could not be changed: {error.strerror}.") from error
    write_tables(path, [*others, *instead])
