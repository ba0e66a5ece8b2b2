"""Rolls on a table, and on the dice and tables named inside its result."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from refscreen.content.tables import Library
from refscreen.dice.notation import Dice, is_dice, parse
from refscreen.dice.rolling import Roll
from refscreen.errors import Refused
from refscreen.model.names import pick_word
from refscreen.model.table import Table

DEEPEST = 20
MOST_ROLLS = 1000
REFERENCE = re.compile(r"\{([^{}]+)\}")


@dataclass(frozen=True)
class Draw:
    table: Table
    roll: Roll
    cells: tuple[str, ...]
    inner: tuple[tuple[Dice, Roll], ...]
    """The dice that were rolled inside the result."""

    @property
    def text(self) -> str:
        return " · ".join(cell for cell in self.cells if cell)


def draw(table: Table, library: Library, roll: Callable[[Dice, str], Roll]) -> Draw:
    """`roll` is given the dice and what they are for."""
    inner: list[tuple[Dice, Roll]] = []
    budget = iter(range(MOST_ROLLS))

    def rolled(table: Table, path: tuple[str, ...]) -> tuple[Roll, tuple[str, ...]]:
        _check_depth(path)
        result = roll(parse(table.dice), table.name) if table.dice else Roll(0)
        return result, table.row(result.total).cells

    def filled(cell: str, path: tuple[str, ...]) -> str:
        return REFERENCE.sub(lambda match: resolved(match[1].strip(), path), cell)

    def resolved(reference: str, path: tuple[str, ...]) -> str:
        if next(budget, None) is None:
            raise Refused(f"{table.name} asks for more than {MOST_ROLLS:,} rolls.")
        if is_dice(reference):
            dice = parse(reference)
            inner.append((dice, roll(dice, f"{path[-1]}, how many")))
            return str(inner[-1][1].total)
        name, _, column = reference.partition(":")
        other = library[name.strip()]
        path = (*path, other.name)
        cells = rolled(other, path)[1]
        if column:
            cells = (cells[other.columns.index(pick_word(column.strip(), other.columns))],)
        return " · ".join([filled(cell, path) for cell in cells if cell])

    result, cells = rolled(table, (table.name,))
    texts = tuple(filled(cell, (table.name,)) for cell in cells)
    return Draw(table, result, texts, tuple(inner))


def _check_depth(path: tuple[str, ...]) -> None:
    if len(path) <= DEEPEST + 1:
        return
    if first := next((name for name in path if path.count(name) > 1), None):
        start = path.index(first)
        loop = path[start : path.index(first, start + 1) + 1]
        raise Refused(f"These tables roll on each other without end: {' → '.join(loop)}.")
    raise Refused(f"{path[0]} refers to tables more than {DEEPEST} deep.")
