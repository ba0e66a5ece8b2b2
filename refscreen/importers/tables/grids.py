"""Makes tables of a grid of cells, in whichever layout it has."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product, zip_longest

from refscreen.content.numbering import Span
from refscreen.errors import listed, quoted
from refscreen.importers.tables import keys
from refscreen.importers.tables.found import (
    Found,
    check_size,
    die_in,
    evenly,
    looks_unnumbered,
    numbered,
    without_die,
)
from refscreen.model.table import Row

Grid = Sequence[Sequence[str]]
_PRICE = re.compile(r"\b(prices?|costs?|value|gp|sp)\b|[$£€]", re.I)
_AMOUNT = re.compile(r"[$£€]?\s?[\d.,]+\s?([a-z]{1,2}|gold|[$£€])?", re.I)
_COUNTING = re.compile(r"(levels?|lvl|steps?|years?|days?|ranks?|qty|quantity|price|cost)", re.I)
_WEIGHT = re.compile(r"weights?|freq(uency)?|odds|chance", re.I)
_UPPER_END = re.compile(r"to|max(imum)?|high|upper|end", re.I)
_HOW_MANY = re.compile(r"#|no\.?|number|range", re.I)
_ROLL = re.compile(r"roll(s|ed)?|die|dice|range|index|#|no\.?|number", re.I)
_PLAIN_TITLE = re.compile(
    r"(results?|names?|items?|entry|entries|text|outcomes?|description)", re.I
)


def tidy(grid: Grid) -> list[list[str]]:
    """Without its empty rows and columns, and with rows of one length."""
    rows = [row for row in grid if any(row)]
    columns = [column for column in zip_longest(*rows, fillvalue="") if any(column)]
    return [list(row) for row in zip(*columns, strict=True)]


def read_grid(grid: Grid, header: bool | None, *dice: str) -> list[Found]:
    """`header` is whether the first row is one, if the format says. `dice` were named nearby."""
    rows = tidy(grid)
    check_size(len(rows) - 1)
    if not rows:
        return []
    if square := _square(rows):
        return [square]
    if _is_transposed(rows):
        rows, header = [list(each) for each in zip(*rows, strict=True)], None
    rows = _rolls_first(rows)
    if len(rows[0]) > 1 and (start := _first_keyed(rows)) is not None:
        return list(_keyed(rows[start - 1] if start else (), rows[start:], dice))
    return _unnumbered(rows, header, next(filter(None, dice), ""))


def _is_transposed(rows: Grid) -> bool:
    top = rows[0]
    if len(rows) < 2 or keys.is_key(rows[1][0]):
        return False
    return all(map(keys.is_key, top[1:] if top[2:] else top)) and len(top) > 1


def _faces(cells: Sequence[str]) -> list[range] | None:
    """The faces of a d6 that each cell stands for, if together they make up the die."""
    found = [
        range(span[0], min(span[1], 7) + 1)
        for cell in cells
        if (span := keys.span_of(cell)) and span[0] > 0
    ]
    whole = len(found) == len(cells) > 1 and [n for each in found for n in each] == [*range(1, 7)]
    return found if whole else None


def _square(rows: Grid) -> Found | None:
    """A d66 grid: the first die picks the row, and the second the column."""
    across, down = _faces(rows[0][1:]), _faces([row[0] for row in rows[1:]])
    if not (across and down):
        return None
    cells = [
        Row(10 * first + second[0], 10 * first + second[-1], (row[at],))
        for firsts, row in zip(down, rows[1:], strict=True)
        for first in firsts
        for at, second in enumerate(across, 1)
    ]
    return Found(
        cells, "d66", notes=["A grid: the first die picks the row, the second the column."]
    )


def _is_roll_title(cell: str) -> bool:
    return bool(_ROLL.fullmatch(cell)) or (bool(die_in(cell)) and len(without_die(cell)) < 8)


def _run_on(spans: Sequence[Span | None]) -> bool:
    """Whether each begins where the one before it stopped."""
    return all(a and b and b[0] == a[1] + 1 for a, b in pairwise(spans))


def _rolls_first(rows: list[list[str]]) -> list[list[str]]:
    """Moves the column of rolls to the front, where a title or ranges show it to be elsewhere."""
    at = next((at for at, cell in enumerate(rows[0]) if _is_roll_title(cell)), 0)
    last = [keys.span_of(row[-1]) for row in rows]
    if not at and _run_on(last) and any(span and span[0] < span[1] for span in last):
        at = len(rows[0]) - 1
    if at and rows[1:] and keys.is_key(rows[1][at]) and not keys.is_key(rows[1][0]):
        return [[row[at], *row[:at], *row[at + 1 :]] for row in rows]
    return rows


def _first_keyed(rows: Grid) -> int | None:
    filled = [at for at, row in enumerate(rows) if row[0]]
    keyed = [at for at in filled if keys.is_key(rows[at][0])]
    return (
        keyed[0]
        if keyed and keyed[0] < 2 and len(keyed) >= 0.6 * (len(filled) - keyed[0])
        else None
    )


def _paired_d6(body: Grid) -> list[list[str]]:
    """Where the first die's `1-3` and `4-6` each pick a block of six rows."""
    firsts = _faces([row[0] for row in body[::6]])
    if not firsts or [row[1] for row in body] != [*"123456"] * len(firsts):
        return []
    return [
        [f"{first}{row[1]}", *row[2:]]
        for at, faces in enumerate(firsts)
        for first in faces
        for row in body[6 * at : 6 * at + 6]
    ]


def _joined_keys(head: Sequence[str], body: Grid) -> tuple[Sequence[str], Grid]:
    """Makes one column of two or three d6 columns, or of a From and a To."""
    for count in (3, 2):
        if len(body) == 6**count and len(body[0]) > count:
            faces = list(product("123456", repeat=count))
            if all(
                cell in ("", face) and row[count - 1]
                for row, own in zip(body, faces, strict=True)
                for cell, face in zip(row[:count], own, strict=True)
            ):
                rows = [["".join(own), *row[count:]] for row, own in zip(body, faces, strict=True)]
                return head and [f"d{'6' * count}", *head[count:]], rows
    if len(body[0]) > 2:
        ranges = [f"{row[0]}-{row[1]}" if row[1] else row[0] for row in body]
        ends = all(row[0].isdecimal() and (row[1] or "0").isdecimal() for row in body)
        titled = bool(head and _UPPER_END.fullmatch(head[1]))
        if ends and keys.span_of(ranges[0]) and (titled or _run_on([*map(keys.span_of, ranges)])):
            rows = [[span, *row[2:]] for span, row in zip(ranges, body, strict=True)]
            return head and [head[0], *head[2:]], rows
        if rows := _paired_d6(body):
            return head and ["d66", *head[2:]], rows
    return head, body


def _keyed(head: Sequence[str], body: Grid, dice: Sequence[str]) -> Iterator[Found]:
    """Columns of numbers side by side carry one table on, or else begin another."""
    head, body = _joined_keys(head, body)
    width, starts, carries_on = len(body[0]), [0], [False]
    for at in range(2, width - 1):
        column = [row[at] for row in body if row[at]]
        if at - starts[-1] < 2 or not column or not all(map(keys.span_of, column)):
            continue
        last = [span for row in body if (span := keys.span_of(row[starts[-1]]))][-1:]
        first = keys.span_of(column[0]) or (0, 0)
        next_up = bool(last) and 0 < first[0] - last[0][1] <= 5
        rising = all(
            (keys.span_of(a) or first) < (keys.span_of(b) or first) or b == "0"
            for a, b in pairwise(column)
        )
        title = head[at] if head else ""
        # Under its own title, such as Number or HD, a column of figures is part of the results.
        is_twin = not title or title == head[0] or head[at + 1] == head[1]
        is_roll = _is_roll_title(title) and (title == head[0] or not _HOW_MANY.fullmatch(title))
        if is_roll or (is_twin and next_up and rising and width % (at - starts[-1]) == 0):
            starts.append(at)
            carries_on.append(next_up)
    tables: list[tuple[Sequence[str], list[Sequence[str]]]] = []
    for (start, end), goes_on in zip(pairwise([*starts, width]), carries_on, strict=True):
        if not goes_on:
            tables.append((head[start:end], []))
        tables[-1][1].extend(row[start:end] for row in body if any(row[start:end]))
    for titles, lines in tables:
        yield _table(titles, lines, dice)


def _table(head: Sequence[str], body: Grid, dice: Sequence[str]) -> Found:
    notes: list[str] = []
    kept: list[list[str]] = []
    for line in body:
        if keys.is_key(line[0]):
            kept.append(list(line))
        elif kept and not line[0]:
            notes.append(f"Joined to the row above it: {quoted(' '.join(line).strip())}.")
            pairs = zip_longest(kept[-1], line, fillvalue="")
            kept[-1] = [" ".join(filter(None, pair)) for pair in pairs]
        elif list(line) != list(head):
            notes.append(f"Left out, as it has no roll: {quoted(' '.join(line))}.")
    named = die_in(head[0]) if head else ""
    if head and head[0][:1].isdecimal() and not named:
        notes.append(f"Taken as titles, as it has no roll: {quoted(' '.join(head))}.")
    spans = keys.spans([line[0] for line in kept], named or next(filter(None, dice), ""), notes)
    found = numbered(
        [Row(*span, tuple(line[1:])) for span, line in zip(spans, kept, strict=True)], named, *dice
    )
    if blank := [row.span for row in found.rows if not any(row.cells)]:
        notes.append(f"There is no text for {listed(blank, most=6)}.")
    found.notes += notes
    _title(found, head[1:])
    if not named and found.dice not in dice:
        if head and _COUNTING.fullmatch(head[0]):
            found.doubt = f"Its rows go by {head[0].lower()}, not by a roll."
        elif looks_unnumbered(found) or found.rows[0].low != min(spans)[0]:
            found.doubt = "Its numbers do not look like rolls."
    return found


def _title(found: Found, titles: Sequence[str]) -> None:
    if len(titles) > 1 and any(titles):
        found.columns = tuple(title or f"Column {at}" for at, title in enumerate(titles, 1))
    if (titles and not _PLAIN_TITLE.fullmatch(titles[0])) or len(titles) == 1:
        found.name = without_die(titles[0])


def _unnumbered(rows: Grid, header: bool | None, die: str) -> list[Found]:
    top, width, notes = rows[0], len(rows[0]), []
    if header is None:
        header = bool(
            _PLAIN_TITLE.fullmatch(top[0]) or _is_roll_title(top[0]) or top[0].endswith(":")
        )
        header |= width > 1 and not any(_AMOUNT.fullmatch(cell) for cell in top)
        notes = [
            f"The first line, {quoted(top[0])}, is taken as {'titles' if header else 'a result'}."
        ]
    head, body = (top, rows[1:]) if header and rows[1:] else ((), rows)
    die = die_in(head[0]) or die if head else die
    amounts = [
        at
        for at in range(width)
        if sum(bool(_AMOUNT.fullmatch(row[at])) for row in body) > 0.6 * len(body)
    ]
    priced = any(map(_PRICE.search, head))
    at = next((at for at, title in enumerate(head) if _WEIGHT.fullmatch(title)), 0)
    weights = [re.fullmatch(r"([1-9]\d{0,3}) ?%?", row[at]) for row in body]
    if width > 1 and head and _WEIGHT.fullmatch(head[at]) and all(weights) and not priced:
        found = evenly([(int(row[at].rstrip("% ")), (*row[:at], *row[at + 1 :])) for row in body])
        found.notes = [f"Its rows are numbered by their {head[at].lower()}, for a {found.dice}."]
        _title(found, (*head[:at], *head[at + 1 :]))
        return [found]
    # Columns that stop at different heights are separate lists.
    lists = [[cell for cell in column if cell] for column in zip(*body, strict=True)]
    tops = all(
        list(c[: len(own)]) == own for c, own in zip(zip(*body, strict=True), lists, strict=True)
    )
    if head and not amounts and tops and len(set(map(len, lists))) > 1 and min(map(len, lists)) > 1:
        return [
            each
            for title, own in zip(head, lists, strict=True)
            for each in _unnumbered([[title], *([c] for c in own)], True, "")
        ]
    found = evenly([(1, tuple(row)) for row in body], die)
    found.notes += notes
    _title(found, head)
    if len(body) < 2:
        found.doubt = "It is a single line."
    elif priced or (amounts and width > 1):
        found.doubt = "It looks like a price list, or a table of figures."
    elif width > 1 and head and _is_roll_title(head[0]) and any(keys.is_key(r[0]) for r in body):
        found.doubt = "Some of its rolls could not be read."
    return [found]
