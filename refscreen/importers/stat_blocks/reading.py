"""Cuts a text into stat blocks."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from refscreen.base.errors import Refused
from refscreen.importers.stat_blocks.attacks import read_attack
from refscreen.importers.stat_blocks.body import Body
from refscreen.importers.stat_blocks.lines import BOLD, Line, lines_of
from refscreen.importers.stat_blocks.names import find_name
from refscreen.importers.stat_blocks.numbers import SCORES, Run, Stat, runs_in

LONGEST_TEXT = 500_000
MOST_BLOCKS = 500
_REACH = 3000
"""How many characters before and after its numbers can belong to a block."""
_FIRST_THING = re.compile(r"(?:,| -| Attacks?:) (?:Attacks?: )?([^,.]+)")


class Found(NamedTuple):
    """One stat block of a text."""

    name: str | None
    body: Body


class _Start(NamedTuple):
    """A block's name and numbers, and where they stand in the text."""

    name: str | None
    level: int | None
    begins: int
    name_ends: int
    run: Run


class _Text:
    """Plain lines, which can also be searched and cut as one string."""

    def __init__(self, written: str) -> None:
        self._lines = lines_of(written)
        self._starts = [0, *accumulate(len(each.text) + 1 for each in self._lines)]
        self.whole = "\n".join(each.text for each in self._lines)

    def between(self, start: int, end: int) -> list[Line]:
        """The lines from one place to another, with the first and the last cut short."""
        first = bisect_right(self._starts, start) - 1
        texts = self.whole[start:end].split("\n")
        return [self._lines[at]._replace(text=text) for at, text in enumerate(texts, first)]


def holds_blocks(written: str) -> bool:
    """Whether the text, or the start of a long one, has a stat block."""
    return any(_runs_of_blocks(_Text(written[:LONGEST_TEXT]).whole))


def read_blocks(*texts: str) -> list[Found]:
    """Every stat block in the texts. Refuses if there is none, or past the limits."""
    if sum(map(len, texts)) > LONGEST_TEXT:
        raise Refused(f"Stat blocks are read from at most {LONGEST_TEXT:,} characters at once.")
    blocks: list[Found] = []
    for written in texts:
        blocks += _blocks(_Text(written), MOST_BLOCKS - len(blocks))
    if not blocks:
        raise Refused("No stat block was found. One looks like: Stray 3 HP, 12 DEX, bite (d6)")
    return blocks


def _blocks(text: _Text, most: int) -> list[Found]:
    starts: list[_Start] = []
    for run in _runs_of_blocks(text.whole):
        if len(starts) == most:
            raise Refused(f"At most {MOST_BLOCKS} stat blocks are read at once.")
        starts.append(_start(text, run, starts[-1].run.end if starts else 0))
    ends = [*(each.begins for each in starts), len(text.whole)][1:]
    return [_block(text, start, end) for start, end in zip(starts, ends, strict=True)]


def _runs_of_blocks(text: str) -> Iterator[Run]:
    """The runs of numbers that are more than a mention, such as "regains 2 HP"."""
    for run in runs_in(text):
        if Stat.HP in run.values:
            is_block = len(run.values) > 1 or _is_bare_block(text, run)
        else:
            is_block = all(score in run.values for score in SCORES)
        if is_block:
            yield run


def _is_bare_block(text: str, run: Run) -> bool:
    """Whether HP alone make a block: they have a line to themselves, or an attack follows."""
    if not run.values[Stat.HP].isdecimal():
        return False
    after = text[run.end : run.end + 80].partition("\n")[0]
    if not after:
        return run.start == 0 or text[run.start - 1] == "\n"
    following = _FIRST_THING.match(after)
    return following is not None and read_attack(following[1]) is not None


def _start(text: _Text, run: Run, previous_end: int) -> _Start:
    earliest = max(previous_end, run.start - _REACH)
    lines = text.between(earliest, run.start)
    name = find_name(lines, follows_block=earliest > 0)
    if name is None:
        begins = run.start if len(lines) == 1 and earliest else run.start - len(lines[-1].text)
        return _Start(None, None, begins, begins, run)
    line_start = earliest + sum(len(each.text) + 1 for each in lines[: name.line])
    level = lines[name.line].level
    return _Start(name.text, level, line_start + name.start, line_start + name.end, run)


def _block(text: _Text, start: _Start, end: int) -> Found:
    run = start.run
    body = Body(dict(run.values))
    body.read_lead(text.between(start.name_ends, run.start))
    lines = text.between(run.end, min(end, run.end + _REACH))
    own = _before_next_heading(lines, start.level)
    body.read(own)
    body.rest += run.remarks
    if len(own) == len(lines) and end > run.end + _REACH:
        body.doubts.append(f"Only the first {_REACH:,} characters of its text were kept.")
    return Found(start.name, body)


def _before_next_heading(lines: Sequence[Line], level: int | None) -> Sequence[Line]:
    """A block's lines, up to a heading that is not beneath its own."""
    for at, line in enumerate(lines):
        if at > 0 and line.level and line.level < BOLD and line.level <= (level or BOLD):
            return lines[:at]
    return lines
