"""A table's numbers: reading them, finding its die, its gaps and overlaps, and renumbering."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.dice.notation import MOST_SIDES, Pool, Term, parse
from refscreen.dice.odds import chances
from refscreen.model.table import Row, Table

RollRange = tuple[int, int]
DASH = r"(?:\s*(?:--|[-\u2010-\u2014−~]|\.\.+|to)\s*)"
_SPAN = rf"([-−]?\d{{1,7}})(?:{DASH}([-−]?\d{{1,7}}))?"
_SUMS = ("2d4", "2d6", "2d8", "2d10", "2d12", "2d20", "3d4", "3d6", "3d8", "3d10", "4d6")
_TOO_HEAVY = f"The weights add up to more than {MOST_SIDES:,}."


def read_span(text: str) -> RollRange | None:
    """Reads `7`, `3-5`, `96–00`, `9-0` or `-8--1`; None for anything else."""
    bare = text.strip()
    match = re.fullmatch(r"(-\d{1,7})-(-\d{1,7})", bare) or re.fullmatch(_SPAN, bare)
    if match is None:
        return None
    written = (end.replace("−", "-") for end in match.groups(match[1]))
    low, high = ({"00": 100, "000": 1000}.get(end, int(end)) for end in written)
    if high == 0 and 0 < low < 10:
        # A d10's last face is marked 0.
        high = 10
    return (low, high) if low <= high else None


def even_die(sides: int) -> str:
    """Dice that give 1 to `sides`, all equally likely. A d66 would be read as digits."""
    if sides > MOST_SIDES:
        raise Refused(_TOO_HEAVY)
    if sides in (66, 666):
        return f"d{sides // 2}x2-d2+1"
    return f"d{sides}" if sides > 1 else "1"


def totals(dice: str) -> list[int]:
    """Each total that the dice can give, in order."""
    parsed = parse(dice or "0")
    match parsed.terms:
        # The usual case needs no odds, which are slow to work out.
        case [Term(1, Pool(digits=False, explodes=False) as pool)] if parsed.divisor == 1:
            return list(range(pool.counted, pool.counted * pool.sides + 1))
    return list(chances(parsed))


def ends(dice: str) -> RollRange:
    """The lowest total that the dice can give, and the highest."""
    possible = totals(dice)
    return possible[0], possible[-1]


def die_for(rows: Sequence[Row]) -> str:
    """The dice that these numbers suggest."""
    low = min(row.low for row in rows)
    high = max(row.high for row in rows)
    digits = {digit for row in rows for digit in f"{row.low}{row.high}"}
    if (low, high) in ((11, 66), (111, 666)) and digits <= set("123456"):
        return f"d{high}"
    if summed := next((each for each in _SUMS if ends(each) == (low, high)), None):
        return summed
    return even_die(high - low + 1) + (f"{low - 1:+}" if low != 1 else "")


def _runs(numbers: Iterable[int]) -> str:
    """1, 2, 3 and 7 as `1-3 and 7`."""
    runs = (list(run) for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return listed((Row(run[0][1], run[-1][1], ()).span for run in runs), most=6)


def _covering(table: Table) -> dict[int, int]:
    """For each total of the die, how many rows have it."""
    counts = {}
    at = 0
    open_ = list[Row]()
    rows = sorted(table.rows, key=lambda row: row.low)
    for total in totals(table.dice):
        while at < len(rows) and rows[at].low <= total:
            open_.append(rows[at])
            at += 1
        open_ = [row for row in open_ if row.high >= total]
        counts[total] = len(open_)
    return counts


def gaps(table: Table) -> list[int]:
    """The totals of the table's dice that no row has."""
    return [total for total, count in _covering(table).items() if not count]


def overlaps(table: Table) -> list[int]:
    """The totals of the table's dice that several rows have."""
    return [total for total, count in _covering(table).items() if count > 1]


def weights(table: Table) -> list[int]:
    """How many of the die's totals each row has; a row beyond the die counts its own numbers."""
    digits = any(pool.digits for pool in parse(table.dice or "0").pools)
    possible = totals(table.dice) if digits else []
    return [
        sum(row.low <= each <= row.high for each in possible) or row.high - row.low + 1
        for row in table.rows
    ]


def troubles(table: Table) -> list[str]:
    """What is wrong with a table's numbers, a sentence each."""
    low, high = ends(table.dice)
    found = []
    if missing := gaps(table):
        found.append(f"Gap: no row has {_runs(missing)}.")
    if doubled := overlaps(table):
        found.append(f"Overlap at {_runs(doubled)}: the earlier row keeps it.")
    if beyond := [row.span for row in table.rows if row.high < low or row.low > high]:
        found.append(f"Only a modifier reaches {listed(beyond, most=6)}.")
    return found


def without_overlaps(table: Table) -> Table:
    """Gives each shared number to the earlier row.

    A row that is wholly inside another joins it, so that no text is lost.
    """
    rows = list[Row]()
    width = table.width
    for row in sorted(table.rows, key=lambda row: row.low):
        if rows and row.high <= rows[-1].high:
            pairs = zip(padded(rows[-1], width), padded(row, width), strict=True)
            rows[-1] = replace(rows[-1], cells=tuple("; ".join(filter(None, p)) for p in pairs))
        else:
            rows.append(replace(row, low=max(row.low, rows[-1].high + 1)) if rows else row)
    return replace(table, rows=tuple(rows))


def padded(row: Row, width: int) -> tuple[str, ...]:
    """The row's cells, with empty ones added up to the width."""
    return (*row.cells, *[""] * (width - len(row.cells)))


def can_resize(table: Table) -> bool:
    """Whether it rolls a single die, or none, which can grow or shrink with its rows."""
    return not table.dice or table.dice == even_die(len(totals(table.dice)))


def weighted(table: Table, entries: Sequence[tuple[int, tuple[str, ...]]]) -> Table:
    """Numbers rows by their weights. A single die grows or shrinks to fit; other dice stay."""
    whole = sum(weight for weight, _ in entries)
    dice = even_die(whole) if can_resize(table) else table.dice
    numbers = totals(dice)
    # Rows that the dice have no totals left for go on past their end.
    numbers += range(numbers[-1] + 1, numbers[-1] + 1 + min(whole, MOST_SIDES))
    if whole > len(numbers):
        raise Refused(_TOO_HEAVY)
    rows = []
    at = 0
    for weight, cells in entries:
        rows.append(Row(numbers[at], numbers[at + weight - 1], cells))
        at += weight
    return replace(table, dice=dice, rows=tuple(rows))


def with_span(table: Table, at: int, span: RollRange) -> Table:
    """Gives a row new numbers. Its neighbours stretch or give way, and each keeps one at least."""
    rows = list(table.rows)
    possible = totals(table.dice)
    rows[at] = replace(rows[at], low=span[0], high=span[1])
    if at and span[0] > rows[at - 1].low:
        before = max((each for each in possible if each < span[0]), default=span[0] - 1)
        rows[at - 1] = replace(rows[at - 1], high=max(rows[at - 1].low, before))
    for earlier, later in pairwise(range(at, len(rows))):
        low = next((each for each in possible if each > rows[earlier].high), rows[earlier].high + 1)
        if later > at + 1 and rows[later].low >= low:
            break
        rows[later] = replace(rows[later], low=low, high=max(low, rows[later].high))
    return replace(table, rows=tuple(rows))
