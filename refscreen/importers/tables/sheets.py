"""Reads CSV, TSV and xlsx."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice

from refscreen.errors import Refused, quoted
from refscreen.importers.tables import keys
from refscreen.importers.tables.found import Found, die_in, without_die
from refscreen.importers.tables.grids import Grid, read_grid, tidy

_DELIMITERS = "\t;|,"
_SAMPLE_LINES, _MOST_LINES, _MOST_COLUMNS = 200, 100_000, 200
_SHORTEST_LIST = 6
_LARGEST_UNPACKED = 100_000_000


def _split(text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from (line for line in reader if any(line))
    except csv.Error as error:
        raise Refused(
            f"line {reader.line_num} is too long, or has a quote that is never closed"
        ) from error


def delimiter_of(text: str, surely: bool) -> str:
    """That which sets off most roll numbers or, if it is `surely` a sheet, is in most lines."""

    def score(delimiter: str) -> tuple[float, float]:
        lines = list(islice(_split(text, delimiter), _SAMPLE_LINES)) or [[]]
        several = [line for line in lines if line[1:]]
        keyed = sum(keys.is_key(next(filter(None, line)).strip()) for line in several) / len(lines)
        share = len(several) / len(lines)
        return keyed * (keyed > 0.4), share * (share > 0.7 and (surely or delimiter == "\t"))

    # `1, 2 Rope` is a row for two rolls.
    pairs = re.findall(r"^(\d\d?), ?(\d\d?) \w", text, re.M)
    if not surely and pairs[1:] and all(int(b) == int(a) + 1 for a, b in pairs):
        return ""
    best = max(_DELIMITERS, key=score)
    return best if any(score(best)) else "\t" * surely


def _cell(value: object) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    whole = int(value) if isinstance(value, float) and value.is_integer() else value
    return re.sub(r"^'(?='*[-=+@])", "", " ".join(str("" if whole is None else whole).split()))


def _is_comment(line: Sequence[str]) -> bool:
    is_titles = line[0].startswith("# of ") and len(line) > 1
    return bool(re.match(r"sep=|#[ #]", line[0])) and not is_titles


def _rejoined(cells: Sequence[str], delimiter: str) -> str:
    text = f"{delimiter} ".join(filter(None, cells))
    return re.sub(r"(?<=\d), (?=\d{3}\b)", ",", text)


def read_delimited(text: str, delimiter: str) -> Iterator[Found]:
    lines = [line for line in _split(text, delimiter) if not _is_comment(line)]
    if lines and re.search(rf"\n\d[-\d]*{re.escape(delimiter)}", lines[-1][-1]):
        raise Refused(f"the row {quoted(lines[-1][0])} has a quote that is never closed")
    # Text that holds the delimiter and was not quoted has spilled into cells of its own.
    usual = max(2, Counter(map(len, lines)).most_common(1)[0][0]) if lines else 2
    if lines and len(lines[0]) <= usual and delimiter != "\t":
        lines = [
            [*line[: usual - 1], _rejoined(line[1:], delimiter)]
            if line[usual:] and usual == 2
            else line
            for line in lines
        ]
    return _read_sheet([[_cell(each) for each in line] for line in lines], "")


def read_workbook(data: bytes) -> Iterator[Found]:
    # Imported here, since it loads slowly.
    import openpyxl

    sheets = {}
    try:
        if (
            sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > _LARGEST_UNPACKED
        ):
            raise Refused(f"it unpacks to more than {_LARGEST_UNPACKED // 10**6} MB")
        with warnings.catch_warnings(action="ignore"):
            for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
                sheet.reset_dimensions()
                lines = islice(sheet.iter_rows(values_only=True), _MOST_LINES + 1)
                sheets[sheet.title] = [[_cell(each) for each in line] for line in lines]
    except (zipfile.BadZipFile, KeyError, OSError, SyntaxError, ValueError) as error:
        raise Refused("it is not an xlsx workbook, or is damaged") from error
    any_rolls = any(keys.is_key(line[0]) for grid in sheets.values() for line in grid if line)
    for title, grid in sheets.items():
        unnamed = re.fullmatch(r"(sheet|tabelle|feuil|hoja) ?\d*", title, re.I)
        rolls = any(keys.is_key(cell) for line in grid for cell in line)
        for found in _read_sheet(grid, "" if unnamed else title):
            if any_rolls and not rolls and len(found.rows) < _SHORTEST_LIST:
                found.doubt = found.doubt or "It looks like a sheet of notes."
            yield found


def _stacked(rows: Grid) -> Iterator[Grid]:
    """Cuts where the numbers begin again."""
    start, last, lowest = 0, 0, None
    for at, row in enumerate(rows):
        if not keys.is_key(row[0]):
            continue
        span = keys.span_of(row[0])
        before = keys.span_of(rows[last][0]) or (99, 99)
        falls_back = span and lowest is not None and span[0] <= min(max(lowest, 2), before[0])
        # With no line between them, only a whole new run of numbers is another table.
        starts_over = (
            span and span[0] == lowest and start + 2 < at < len(rows) - 1 and before[1] > span[1]
        )
        if falls_back and (at > last + 1 or starts_over):
            cut = next(n for n in range(last + 1, at + 1) if rows[n][0] or n >= at - 1)
            yield rows[start:cut]
            start, lowest = cut, None
        last, lowest = at, (span[0] if span else 1) if lowest is None else lowest
    yield rows[start:]


def _titles(rows: Grid) -> int:
    """How many lines stand above the table's own titles."""
    first = next((at for at, row in enumerate(rows) if keys.is_key(row[0])), 0)
    filled = [sum(map(bool, row)) for row in rows]
    lone = next((at for at, count in enumerate(filled) if count > 1), 0)
    return max(lone, first - 1) if first < 8 else lone


def _read_sheet(grid: Grid, name: str) -> Iterator[Found]:
    if len(grid) > _MOST_LINES or max(map(len, grid), default=0) > 100 * _MOST_COLUMNS:
        raise Refused(f"it has a sheet of more than {_MOST_LINES:,} lines")
    for part in filter(None, map(tidy, _stacked(tidy(grid)))):
        count = _titles(part)
        above: Sequence[str] = [" ".join(filter(None, row)) for row in part[:count]]
        tables = read_grid(part[count:], None, *map(die_in, (*above, name)))
        for found in tables:
            title = without_die(above[0] if above else name)
            if len(tables) == 1 or not found.name:
                found.name = title or found.name * (
                    not found.columns and found.name.lower() != "result"
                )
            found.heading = title
            found.notes += [f"Left out: {quoted(line)}." for line in above[1:]]
            yield found
