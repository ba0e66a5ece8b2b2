"""Reads plain text, as typed or as copied from a PDF."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from refscreen.content.numbering import DASH, Span, gaps, overlaps
from refscreen.errors import quoted
from refscreen.importers.tables import keys
from refscreen.importers.tables.found import (
    Found,
    check_size,
    die_in,
    doubt_of_list,
    evenly,
    looks_unnumbered,
    numbered,
    without_die,
)
from refscreen.importers.tables.grids import read_grid
from refscreen.model.table import MOST_ROWS, Row

_OPEN = r"\+| or (?:more|higher|above|less|lower|below)"
_KEY = rf"[<>≤≥]?[-−]?\d{{1,5}}(?:{DASH}[-−]?\d{{1,5}}(?=[\s.):–—]|$)|(?:, ?\d\d?)+(?= )|{_OPEN})?"
_KEYED = re.compile(rf"\s*\(?({_KEY})(?:[.):]?\s+(?:[-–—:]\s+)?|[.):–—](?=\D)|[.):]?$)(.*)")
_RUN_IN = re.compile(rf"(?:^|[,;]?\s+)(?=\(?{_KEY}[.):]?\s)")
_LONGEST_RUN_IN = 5000
_BULLET = re.compile(r"\s*[-*•·]\s+")
_LOOK_AHEAD = 8


@dataclass(frozen=True)
class _Line:
    raw: str
    key: str
    span: Span | None
    text: str


@dataclass
class _Draft:
    above: list[str]
    rows: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def die(self) -> str:
        return next(filter(None, map(die_in, reversed(self.above[-3:]))), "")

    def follows(self, low: int) -> bool:
        """Whether it is the very next number, on a d66 or a d10 too."""
        last = self.rows[-1].high
        digits = self.rows[0].low in (11, 111) and last % 10 == 6
        return low == last + 1 or (digits and low in (last + 5, last + 45)) or (last, low) == (9, 0)


def _line(raw: str) -> _Line:
    match = _KEYED.fullmatch(raw)
    span = keys.span_of(match[1]) if match else None
    return (
        _Line(raw, match[1], span, match[2].strip())
        if match and span
        else _Line(raw, "", None, raw.strip())
    )


def is_keyed(line: str) -> bool:
    return _line(line).span is not None


def _undashed(line: _Line, low: int, ahead: Sequence[_Line]) -> Span | None:
    """`35` for 3-5, where the PDF lost the dash. The next number must bear that out."""
    match = re.fullmatch(rf"0*{low}(\d*[1-9]\d*|00)", line.key)
    span = keys.span_of(f"{low}-{match[1]}") if match else None
    later = [each.key.lstrip("0") for each in ahead if each.span]
    borne_out = span and (
        not later
        or any(key.startswith(str(span[1] + 1)) for key in later)
        or span[1] in (6, 8, 10, 12, 20, 100)
    )
    return span if span and span[1] > low and borne_out else None


def _next_span(draft: _Draft, line: _Line, ahead: Sequence[_Line]) -> Span | None:
    """The numbers of the row that this line starts, if it is this table's next."""
    if line.span is None:
        return None
    low, last = line.span[0], draft.rows[-1]
    coming = any(each.span and draft.follows(each.span[0]) for each in ahead)
    if draft.follows(low):
        is_footer = coming and (line.text.isupper() or line.text[:1].islower() or not line.text)
        same_next = next((each.span for each in ahead if each.span), None)
        return None if is_footer and same_next and same_next[0] == low else line.span
    if mended := _undashed(line, last.high + 1, ahead):
        return mended
    near = last.low < low <= last.high + max(3, 2 * (last.high - last.low + 1))
    return line.span if near and not coming and not line.text[:1].islower() else None


def _first_span(line: _Line, ahead: Sequence[_Line]) -> Span | None:
    """The numbers of the row that this line starts, if it can begin a table."""
    if line.span is None or (
        line.raw[0].isspace() and line.text[:1].islower() and line.span[0] > 1
    ):
        return None
    later = [each.span[0] for each in ahead if each.span]
    trial = _Draft([], [Row(*line.span, ())])
    begins = line.span[0] in (*range(-20, 5), 11, 111, 100)
    if begins and any(
        trial.follows(low) or low == line.span[1] or (low, line.key) == (1, "00") for low in later
    ):
        return line.span
    mended = _undashed(line, 1, ahead) if later else None
    return mended or (line.span if line.span[0] == 1 and later else None)


def _wraps(last: str, line: _Line) -> bool:
    if line.text.isupper() and not last.isupper() and last:
        return False
    unfinished = not last or last[-1] in ",;:-" or (len(last) > 35 and last[-1] not in ".!?")
    return line.text[:1].islower() or (line.span is None and (unfinished or line.raw[0].isspace()))


def _drafts(lines: Sequence[_Line]) -> Iterator[_Draft]:
    draft, between = _Draft([]), list[_Line]()
    for at, line in enumerate(lines):
        ahead = lines[at + 1 : at + 1 + _LOOK_AHEAD]
        span = _next_span(draft, line, ahead) if draft.rows else None
        comes = next((each.span for each in ahead if each.span and draft.rows), None)
        if (
            span is None
            and not (comes and draft.follows(comes[0]) and comes[0] > 2)
            and (span := _first_span(line, ahead))
        ):
            above = _absorb(draft, between, at_end=True)
            yield from [draft] if draft.rows else ()
            draft, between = _Draft(above), []
        if span is None:
            between.append(line)
            continue
        draft.notes += [
            f"Left out: {quoted(each)}." for each in _absorb(draft, between, at_end=False)
        ]
        if span != line.span:
            draft.notes.append(f"{line.key} was read as {span[0]}-{span[1]}.")
        if re.search("[+<>≤≥]| or ", line.key):
            span = keys.span_of(line.key, draft.die) or span
        draft.rows.append(Row(*span, (" ".join(line.text.split()),)))
        check_size(len(draft.rows))
        between = []
    draft.notes += [
        f"Left out: {quoted(each)}." for each in _absorb(draft, between, at_end=True)[:20]
    ]
    yield from [draft] if draft.rows else ()


def _absorb(draft: _Draft, lines: Sequence[_Line], at_end: bool) -> list[str]:
    """Joins wrapped lines to the last row, and returns the others."""
    left: list[str] = []
    for line in lines:
        last, text = draft.rows[-1].text if draft.rows else None, " ".join(line.raw.split())
        inside = not at_end and line.span is None and not line.text.isupper() and not die_in(text)
        heads_next = at_end and (
            left or (die_in(text) and not text[:1].islower()) or re.match(r"\d*d\d", text)
        )
        if last is None or heads_next or not (inside or _wraps(last, line)):
            left.append(text)
        else:
            broken = re.search(r"[a-z]-$", last) and text[:1].islower()
            joined = last[:-1] + text if broken else f"{last} {text}".strip()
            draft.rows[-1] = Row(draft.rows[-1].low, draft.rows[-1].high, (joined,))
    return left


def _side_by_side(lines: Sequence[str]) -> Iterator[Found]:
    """`1 Ann 4 Dan` over `2 Bob 5 Eve`. It counts only if the numbers then run without a fault."""
    keyed = [line for line in lines if is_keyed(line)] if len(lines) < MOST_ROWS else []
    grid = [
        [cell.strip() for cell in re.split(rf"(?:^|\s)({_KEY})[.):]?\s", line)[1:]]
        for line in keyed
    ]
    if len(keyed) > 1 and len(lines) - len(keyed) < 3 and all(len(row) > 2 for row in grid[:-1]):
        above = " ".join(line for line in lines if line not in keyed)
        for found in read_grid(grid, False, die_in(above)):
            whole = not (gaps(found.table) or overlaps(found.table) or found.doubt)
            if whole and len(found.rows) > len(keyed) and found.table.width == 1:
                found.name = without_die(above)
                yield found


def _run_in(line: str) -> list[str]:
    """`Loot: 1. Rope 2. Cup 3. Hat` as lines, if its numbers run on from 1."""
    lines, last = [""], 0
    for piece in _RUN_IN.split(line) if len(line) < _LONGEST_RUN_IN else ():
        span = _line(piece).span
        if span and span[0] == last + 1:
            lines.append(piece)
            last = span[1]
        else:
            lines[-1] += f" {piece}"
    return [each.strip() for each in lines if each.strip()] if len(lines) > 3 else [line]


def read_plain(text: str, context: str = "") -> list[Found]:
    """`context` is the heading under which it stands, if it is part of a longer document."""
    raw = [line.rstrip() for line in text.splitlines() if line.strip()]
    if beside := list(_side_by_side(raw)):
        return beside
    if 0 < len(raw) < 3 and not any(map(is_keyed, raw[:-1])):
        raw[-1:] = _run_in(raw[-1])
    drafts = list(_drafts([_line(each) for each in raw]))
    tables = [_table(each, context, alone=len(drafts) == 1 and not context) for each in drafts]
    return tables or ([_listed(raw)] if raw and not context else [])


def _table(draft: _Draft, context: str, alone: bool) -> Found:
    found = numbered(draft.rows, draft.die, die_in(context))
    near = draft.above[-3:]
    titles = [each for each in near if die_in(each)] or [each for each in near if len(each) < 60]
    title = titles[-1] if titles else context
    if re.fullmatch(r"(results?|roll|roll results?)?", without_die(title), re.I) and near[:-1]:
        title = near[near.index(title) - 1] if title in near[1:] else title
    found.name = without_die(title)
    others = [each for each in draft.above if each != title]
    found.notes += [*(f"Left out: {quoted(each)}." for each in others[-5:]), *draft.notes]
    if found.dice not in (draft.die, die_in(context)):
        ranged = any(row.high > row.low for row in found.rows)
        steps = "" if ranged else doubt_of_list([row.text for row in found.rows], title, alone)
        found.doubt = "Its numbers do not look like rolls." if looks_unnumbered(found) else steps
    return found


def _listed(lines: Sequence[str]) -> Found:
    """One result a line."""
    bulleted = any(map(_BULLET.match, lines[1:])) and not _BULLET.match(lines[0])
    is_title = (
        bulleted
        or lines[0].startswith("#")
        or lines[0].endswith(":")
        or (
            re.match(r"\d*d\d+ |.*\(\d*d\d+\)$", lines[0], re.I) and not die_in(" ".join(lines[1:]))
        )
    )
    title, body = (lines[0], lines[1:]) if is_title and lines[1:] else ("", lines)
    texts = (_BULLET.sub("", each, 1) if _BULLET.match(each) else each for each in body)
    found = evenly([(1, (" ".join(each.split()),)) for each in texts], die_in(title))
    wrapped = sum(len(a) > 35 and a[-1] != "." and b[0].islower() for a, b in pairwise(body))
    found.name = without_die(title)
    priced = sum(bool(re.search(r"[\s.][$£€]?\d+ ?(gp|sp|cp|[$£€])?$", each)) for each in body)
    if len(body) < 2:
        found.doubt = "It is a single line."
    elif priced > 0.6 * len(body):
        found.doubt = "It looks like a price list."
    elif wrapped >= len(body) / 2 and body[0][0].isupper():
        found.doubt = "It reads like a paragraph."
    elif sum(map(is_keyed, body)) > 0.6 * len(body):
        found.doubt = "Its numbers do not look like rolls."
    return found
