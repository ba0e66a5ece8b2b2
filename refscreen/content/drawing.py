"""Rolls on a table, and on the dice and tables named inside its result."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

from refscreen.base.errors import Refused
from refscreen.content.library import Library
from refscreen.content.numbering import padded
from refscreen.dice.notation import Dice, is_dice, parse
from refscreen.dice.rolling import Roll
from refscreen.model.table import Row, Table

DEEPEST = 20
MOST_ROLLS = 1000
LONGEST_RESULT = 10_000
REFERENCE = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")
"""A doubled brace stands for itself."""
_MOST_REROLLS = 200
_Roller = Callable[[Dice, str], Roll]
"""It is given the dice, and what they are for."""


@dataclass(frozen=True)
class Draw:
    """One roll on a table: the row that came up, and its cells with their references filled in."""

    table: Table
    roll: Roll
    cells: tuple[str, ...]
    inner: tuple[tuple[Dice, Roll], ...]
    """The dice that were rolled inside the result."""
    row: Row

    @property
    def text(self) -> str:
        return " · ".join(cell for cell in self.cells if cell)


@dataclass(frozen=True)
class How:
    """What is special about one roll on a table."""

    modifier: int = 0
    total: int | None = None
    """A roll that was made with real dice."""
    drawn: Collection[int] = ()
    """The rows that may not come up, by their lowest numbers."""
    column: int | None = None
    """The only one whose dice and references are to be rolled."""


PLAINLY = How()


def _referred(reference: str, library: Library) -> tuple[Table, int | None] | None:
    """The table that a reference names, and its column if it names one."""
    if whole := library.get(reference):
        return whole, None
    name, _, column = (each.strip().casefold() for each in reference.rpartition(":"))
    table = library.get(name)
    columns = [each.casefold() for each in table.columns] if table else []
    return (table, columns.index(column)) if table and column in columns else None


def table_references(table: Table) -> list[str]:
    """Whatever stands in braces in its rows and is not dice, each once."""
    found = (match[1] for row in table.rows for match in REFERENCE.finditer(row.text))
    named = dict.fromkeys(each.strip() for each in found if each)
    return [each for each in named if not is_dice(each)]


def dangling(table: Table, library: Library) -> list[str]:
    """A table's references that name neither dice nor a table."""
    return [each for each in table_references(table) if not _referred(each, library)]


def _roll_row(table: Table, roll: _Roller, how: How) -> tuple[Roll, Row]:
    """Rolls until a row comes up that has not been drawn."""
    if how.total is not None or not table.dice:
        total = how.total or 0
        return Roll(total), table.row(total + how.modifier)
    for _ in range(_MOST_REROLLS):
        result = roll(parse(table.dice), table.name)
        if (row := table.row(result.total + how.modifier)).low not in how.drawn:
            return result, row
    # The rows that are left are out of the dice's reach, or nearly.
    row = next(each for each in table.rows if each.low not in how.drawn)
    return Roll(row.low - how.modifier), row


def draw(table: Table, library: Library, roll: _Roller, how: How = PLAINLY) -> Draw:
    """Rolls on a table, and replaces each reference in the row with a roll of its own."""
    inner: list[tuple[Dice, Roll]] = []
    budget = iter(range(MOST_ROLLS))

    def filled(cell: str, path: tuple[str, ...]) -> str:
        text = REFERENCE.sub(lambda m: resolved(m[1].strip(), path) if m[1] else m[0][0], cell)
        if len(text) > LONGEST_RESULT:
            raise Refused(f"{path[-1]} gives a result of over {LONGEST_RESULT:,} characters.")
        return text

    def resolved(reference: str, path: tuple[str, ...]) -> str:
        if next(budget, None) is None:
            raise Refused(f"{table.name} asks for more than {MOST_ROLLS:,} rolls.")
        if is_dice(reference):
            dice = parse(reference)
            inner.append((dice, roll(dice, f"{path[-1]}, how many")))
            return str(inner[-1][1].total)
        if (found := _referred(reference, library)) is None:
            return f"{reference} (no such table)"
        other, column = found
        path = (*path, other.name)
        _check_depth(path)
        cells = _roll_row(other, roll, PLAINLY)[1].cells
        cells = cells if column is None else cells[column : column + 1]
        return " · ".join([filled(cell, path) for cell in cells if cell])

    result, row = _roll_row(table, roll, how)
    cells = tuple(
        filled(cell, (table.name,)) if how.column in (None, at) else ""
        for at, cell in enumerate(padded(row, len(table.columns)))
    )
    return Draw(table, result, cells, tuple(inner), row)


def _check_depth(path: tuple[str, ...]) -> None:
    """Refuses a chain of references that is too long, and names the loop if it has one."""
    if len(path) <= DEEPEST + 1:
        return
    if first := next((name for name in path if path.count(name) > 1), None):
        start = path.index(first)
        loop = path[start : path.index(first, start + 1) + 1]
        raise Refused(f"These tables roll on each other without end: {' → '.join(loop)}.")
    raise Refused(f"{path[0]} refers to tables more than {DEEPEST} deep.")
