"""Reads the roll numbers in a column, including those that a spreadsheet turned into dates."""

import re
from collections.abc import Sequence
from contextlib import suppress

from refscreen.content.numbering import Span, read_span, totals
from refscreen.errors import Refused, quoted

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]*"
_DATE = re.compile(
    rf"\d{{1,2}}[-. ]+{_MONTH}(?:[- ]\d{{2,4}})?|{_MONTH}[- ]\d{{1,2}}(?:,? \d{{4}})?"
    r"|\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[ T]00:00(?::00)?)?",
    re.I,
)
_OPEN_ABOVE = re.compile(r"(\d{1,7})\s*(?:\+|or (?:more|higher|above))", re.I)
_OPEN_BELOW = re.compile(r"(\d{1,7})\s*(?:-|or (?:less|lower|below))", re.I)


def span_of(cell: str, die: str = "") -> Span | None:
    text = re.sub(r"^['=\"]+|\"$|[.):]$|[.,]0+$", "", cell.strip())
    if match := _OPEN_ABOVE.fullmatch(text):
        return int(match[1]), max(int(match[1]), totals(die)[-1] if die else 0)
    if match := _OPEN_BELOW.fullmatch(text):
        return min(int(match[1]), totals(die)[0] if die else 1), int(match[1])
    return read_span(text)


def is_key(cell: str) -> bool:
    return len(cell) < 30 and bool(_DATE.fullmatch(cell) or span_of(cell))


def _readings(date: str) -> list[Span]:
    """The ranges that may have been typed: any two of its numbers."""
    words = re.findall(r"[a-z]{3,}|\d+", date.lower())[:3]
    numbers = [int(each) % 100 if each.isdigit() else _MONTHS.index(each[:3]) + 1 for each in words]
    if len(words) == 3:
        # The year comes last, as the least likely to have been typed.
        numbers = numbers[1:] + numbers[:1] if len(words[0]) == 4 else numbers
    pairs = [(a, b) for at, b in enumerate(numbers) for a in numbers[:at]]
    return [(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]]


def spans(cells: Sequence[str], die: str, notes: list[str]) -> list[Span]:
    """A date becomes the one range that fits between its neighbours."""
    found: list[Span] = []
    for at, cell in enumerate(cells):
        if not _DATE.fullmatch(cell):
            found.append(span_of(cell, die) or (0, 0))
            continue
        fitting = [each for each in _readings(cell) if not found or each[0] == found[-1][1] + 1]
        with suppress(IndexError):
            after = span_of(cells[at + 1]) if not _DATE.fullmatch(cells[at + 1]) else None
            fitting = [each for each in fitting if not after or each[1] + 1 == after[0]]
        if not fitting:
            raise Refused(
                f"a spreadsheet turned a range into the date {quoted(cell)}; "
                "format that column as text, and type the range again"
            )
        found.append(fitting[0])
        notes.append(f"The date {quoted(cell)} was read as {fitting[0][0]}-{fitting[0][1]}.")
    return found
