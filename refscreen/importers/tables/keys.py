"""Reads keys, the rolls that rows begin with, even those that a spreadsheet made into dates."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.content.numbering import RollRange, ends, read_span

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NUMBERS = {name: at for at, name in enumerate(_MONTHS, 1)}
_MONTH_NUMBERS |= {"mrz": 3, "mär": 3, "mai": 5, "okt": 10, "dez": 12}
_MONTH = rf"(?:{'|'.join(_MONTH_NUMBERS)})[a-z]*"
_DATE = re.compile(
    rf"\d{{1,2}}[-. ]+{_MONTH}(?:[- ]\d{{2,4}})?|{_MONTH}[- ]\d{{1,2}}(?:,? \d{{4}})?"
    r"|\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[ T]00:00(?::00)?)?",
    re.I,
)
_OPEN_ABOVE = re.compile(r"(\d{1,7})\s*(?:\+|or (?:more|higher|above))", re.I)
_OPEN_BELOW = re.compile(r"(\d{1,7})\s*(?:-|or (?:less|lower|below))", re.I)
_COMPARED = re.compile(r"(<=|>=|[<>≤≥])\s*(\d{1,7})")
_DRESSING = re.compile(r"^['=\"(]+|\"$|[.):]$|[.,]0+$")
"""As in `="1-2"`, `(3)` and `4.0`."""
_SEVERAL = re.compile(r"\d{1,3}(?:\s*(?:[,/&]|or)\s*\d{1,3})+")


def _respelled(text: str) -> str:
    """`<6` as `5-`, `≥9` as `9+`, `1, 2` as `1-2` and `00-49` as `0-49`."""
    if match := _COMPARED.fullmatch(text):
        edge = int(match[2]) + {"<": -1, ">": 1}.get(match[1], 0)
        return f"{edge}-" if match[1][0] in "<≤" else f"{edge}+"
    if _SEVERAL.fullmatch(text):
        numbers = [int(each) for each in re.findall(r"\d+", text)]
        if numbers == [*range(numbers[0], numbers[-1] + 1)]:
            return f"{numbers[0]}-{numbers[-1]}"
    return re.sub(r"^00(?=\D+\d)", "0", text)


def span_of(cell: str, die: str = "") -> RollRange | None:
    """The range that a cell stands for, if any. An open end, as in `9+`, runs to the die's end."""
    text = _respelled(_DRESSING.sub("", cell.strip()))
    if match := _OPEN_ABOVE.fullmatch(text):
        return int(match[1]), max(int(match[1]), ends(die)[1] if die else 0)
    if match := _OPEN_BELOW.fullmatch(text):
        return min(int(match[1]), ends(die)[0] if die else 1), int(match[1])
    return read_span(text)


def is_key(cell: str) -> bool:
    """Whether a cell is a roll, or a date that may have been one."""
    return len(cell) < 30 and bool(_DATE.fullmatch(cell) or span_of(cell))


def run_on(spans: Sequence[RollRange | None]) -> bool:
    """Whether each begins where the one before it stopped."""
    return all(a and b and b[0] == a[1] + 1 for a, b in pairwise(spans))


def d6_faces(cells: Sequence[str]) -> list[range]:
    """The faces that each cell stands for, if together they make up a d6."""
    found = [span for span in map(span_of, cells) if span and span[0] > 0]
    faces = [range(low, min(high, 7) + 1) for low, high in found]
    is_whole = [face for each in faces for face in each] == [1, 2, 3, 4, 5, 6]
    return faces if is_whole and len(faces) == len(cells) > 1 else []


def _readings(cell: str) -> list[RollRange]:
    """The ranges that may have been typed where there is now a date: any two of its numbers."""
    words = re.findall(r"[a-zä]{3,}|\d+", cell.lower())[:3]
    numbers = [int(each) % 100 if each.isdigit() else _MONTH_NUMBERS[each[:3]] for each in words]
    if len(words) == 3 and len(words[0]) == 4:
        # The year goes last, as the least likely to have been typed.
        numbers = numbers[1:] + numbers[:1]
    pairs = [(a, b) for at, b in enumerate(numbers) for a in numbers[:at]]
    return [(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]]


def _unserialled(cell: str) -> str:
    """Turns a count of days back into the date that it was before its format was cleared."""
    is_serial = len(cell) == 5 and cell.isdecimal() and 36_500 < int(cell) < 55_000
    return str(date(1899, 12, 30) + timedelta(int(cell))) if is_serial else cell


def spans(cells: Sequence[str], die: str, notes: list[str]) -> list[RollRange]:
    """The range of each cell. A date becomes the one range that fits between its neighbours."""
    found: list[RollRange] = []
    cells = [_unserialled(cell) if die else cell for cell in cells]
    for cell, following in pairwise([*cells, ""]):
        if not _DATE.fullmatch(cell):
            found.append(span_of(cell, die) or (0, 0))
            continue
        after = None if _DATE.fullmatch(following) else span_of(following)
        later = [after] if after else []
        fitting = [each for each in _readings(cell) if run_on([*found[-1:], each, *later])]
        if not fitting:
            raise Refused(
                f"a spreadsheet turned a range into the date {quoted(cell)}; "
                "format that column as text, and type the range again"
            )
        found.append(fitting[0])
        notes.append(f"The date {quoted(cell)} was read as {fitting[0][0]}-{fitting[0][1]}.")
    return found
