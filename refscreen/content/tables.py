"""Reads table files, and finds a table by its name."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

from refscreen import folders
from refscreen.content.yaml_files import read_yaml
from refscreen.dice.notation import parse
from refscreen.errors import Refused, quoted
from refscreen.model.creature import Record
from refscreen.model.names import pick
from refscreen.model.table import Row, Table

_RANGE = re.compile(r"(-?\d{1,9})(?:\s*[-–]\s*(-?\d{1,9}))?", re.ASCII)


class _Written(Record, frozen=True):
    name: str
    group: str = "Other"
    dice: str = ""
    rows: dict[str, str | tuple[str, ...] | dict[str, Any]] = {}
    text: str = ""
    columns: tuple[str, ...] = ()
    starred: bool = False
    house: bool = False
    gives: Literal["", "items", "hazards"] = ""


class _File(Record, frozen=True):
    tables: tuple[_Written, ...]


class Library:
    def __init__(self, tables: Iterable[Table]) -> None:
        self._tables = {table.name: table for table in tables}

    def __iter__(self) -> Iterator[Table]:
        return iter(self._tables.values())

    def __getitem__(self, name: str) -> Table:
        if name in self._tables:
            return self._tables[name]
        return pick(name, self._tables.items(), f"There is no table called {quoted(name)}.")


@cache
def installed() -> Library:
    paths = sorted(folders.TABLES.glob("*/*.yaml"))
    return Library(table for path in paths for table in read_tables(path))


def read_tables(path: Path) -> list[Table]:
    tables: list[Table] = []
    for written in read_yaml(path, _File).tables:
        if any(each.name.casefold() == written.name.casefold() for each in tables):
            raise Refused(f"{path.name} has two tables called {quoted(written.name)}.")
        try:
            tables.append(_table(written, path.parent.name))
        except Refused as error:
            raise Refused(f"{path.name}, table {quoted(written.name)}: {error}") from error
    return tables


def _table(written: _Written, folder: str) -> Table:
    if bool(written.text) == bool(written.rows) or bool(written.dice) != bool(written.rows):
        raise Refused("It needs either dice and rows, or text.")
    dice = written.dice and str(parse(written.dice))
    rows = [_row(span, cells) for span, cells in written.rows.items()]
    rows.sort(key=lambda row: row.low)
    for before, after in pairwise(rows):
        if after.low <= before.high:
            raise Refused(f"Two rows cover {after.low}.")
    for row in rows:
        if written.columns and len(row.cells) != len(written.columns):
            raise Refused(f"Row {row.low} does not have {len(written.columns)} cells.")
    return Table(
        written.name,
        written.group,
        dice,
        tuple(rows) or (Row(0, 0, (written.text,)),),
        written.columns,
        written.starred,
        written.house,
        folder,
        written.gives,
    )


def _row(span: str, cells: str | tuple[str, ...] | dict[str, Any]) -> Row:
    if isinstance(cells, dict):
        raise Refused(f"Row {span} starts with a brace or holds a colon: put its text in quotes.")
    match = _RANGE.fullmatch(span.strip())
    ends = [100 if end == "00" else int(end) for end in match.groups(match[1])] if match else []
    if not ends or ends[0] > ends[1]:
        raise Refused(f"{quoted(span)} is not a number or a range, such as 3-5.")
    return Row(ends[0], ends[1], (cells,) if isinstance(cells, str) else cells)
