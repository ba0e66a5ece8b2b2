"""Finds the rows that have been drawn again, after their table has been edited."""

from collections.abc import Callable, Collection
from difflib import get_close_matches

from refscreen.model.table import Row, Table

_ALIKE = 0.6
_MOST_COMPARED = 30
"""A reworded row is looked for among this many of the new rows, the nearest to its old number."""


def after_edit(old: Table, new: Table, drawn: Collection[int]) -> tuple[int, ...]:
    """The lowest numbers that the drawn rows have in the new table.

    A row is known by its text, and of several with one text, as many stay drawn as were.
    Failing that it is the new row with its first cell, or with nearly its words.
    """
    lost = [row for row in old.rows if row.low in drawn]
    # A row that has kept its number is the likeliest of its like.
    rows = sorted(new.rows, key=lambda row: row.low not in drawn)
    found, lost = _paired(lost, rows, lambda row: row.text)
    old_texts = {row.text for row in old.rows}
    fresh = [row for row in rows if row.text not in old_texts]
    widened, lost = _paired(lost, fresh, lambda row: row.cells[0])
    reworded = _reworded(lost, [row for row in fresh if row not in widened])
    return tuple(sorted(row.low for row in (*found, *widened, *reworded)))


def _paired(
    lost: list[Row], rows: list[Row], key: Callable[[Row], str]
) -> tuple[list[Row], list[Row]]:
    """The rows that answer to lost ones by that key, one each, and those that are still lost."""
    by_key: dict[str, list[Row]] = {}
    for row in rows:
        by_key.setdefault(key(row), []).append(row)
    found = []
    still_lost = []
    for row in lost:
        if alike := by_key.get(key(row)):
            found.append(alike.pop(0))
        else:
            still_lost.append(row)
    return found, still_lost


def _reworded(lost: list[Row], fresh: list[Row]) -> list[Row]:
    """The new rows that have nearly the words of lost ones. Each is taken out of `fresh`."""
    found = []
    for row in lost:
        distances = {each: abs(each.low - row.low) for each in fresh}
        near = sorted(fresh, key=distances.__getitem__)[:_MOST_COMPARED]
        by_text = {each.text.casefold(): each for each in reversed(near)}
        for text in get_close_matches(row.text.casefold(), by_text, 1, _ALIKE):
            found.append(by_text[text])
            fresh.remove(by_text[text])
    return found
