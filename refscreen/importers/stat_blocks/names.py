"""Finds a block's name in what comes before its numbers."""

import re
import string
from collections.abc import Sequence
from typing import NamedTuple

from refscreen.importers.stat_blocks.attacks import ANY_DIE
from refscreen.importers.stat_blocks.body import SCALE
from refscreen.importers.stat_blocks.lines import BOLD, Line

_NAME = r"[^\W\d][\w'’&/, -]{0,60}?"
_ASIDE = r"(?: ?\([^()]{0,40}\))?"
_ALONE = re.compile(rf"(?:\d{{1,3}}x? )?(?P<name>(?:(?:Dr|Mrs?|Ms|St)\. )?{_NAME}){_ASIDE}")
_LABELLED = re.compile(rf"(?:^|(?<=[.!?] ))(?P<name>{_NAME})(?={_ASIDE}(?::| [-–—] ))")
_ENTRY = re.compile(
    rf"(?=\d{{1,3}}: |.* [-–—] )(?:\d{{1,3}}: )?(?:\d?d\d{{1,2}} )?"
    rf"(?P<name>{_NAME})(?: [-–—] [^.]*| \(.*\))?$"
)
_SENTENCE_END = re.compile(r"(?<!\bDr)(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bSt)[.!?] ")
_NOT_A_NAME = re.compile(
    r"attacks?|special|critical damage|wants|(?:\w+ ){0,2}stat(?:s|istics| block)|description", re.I
)
_TRIMMED = " ,;:|·•–—-(["
_MOST_WORDS = 6
_LINES_SEARCHED = 30
_LONGEST_LEAD = 500
"""How much description may stand between the numbers and a name that is not marked as a title."""
_AFTER_A_CAPTION = re.compile(r"[a-z].* [a-z’']+ ((?:[A-Z]\w+ )+[A-Z]\w+)")
"""A PDF can put the words of a margin in front of a name."""


class Name(NamedTuple):
    """A block's name, and where it stands among the lines that were searched."""

    text: str
    line: int
    start: int
    end: int


def find_name(lines: Sequence[Line], follows_block: bool) -> Name | None:
    """The name nearest to the end of the lines, whose last is the start of the numbers' own.

    With `follows_block`, the first line is the end of another block's numbers.
    """
    last = len(lines) - 1
    if name := _on_the_same_line(lines[last].text, last, follows_block and last == 0):
        return name
    if name := _in_an_entry(lines, follows_block):
        return name
    first = max(1 if follows_block else 0, last - _LINES_SEARCHED)
    filled = [at for at in range(first, last) if lines[at].text]
    for at in reversed(filled):
        line = lines[at]
        text = _as_name(line.text)
        is_near = sum(len(each.text) for each in lines[at + 1 :]) <= _LONGEST_LEAD
        if not (is_near or line.level):
            continue
        is_nearest = at == filled[-1]
        is_subtitle = at > first and lines[at - 1].level and not line.level
        if text is None or (is_subtitle and _as_name(lines[at - 1].text)):
            if line.level and line.level < BOLD and not _NOT_A_NAME.fullmatch(line.text):
                return Name(line.text, at, 0, len(line.text))
        elif line.level or (not line.is_bullet and (is_nearest or text[0].isupper())):
            return Name(text, at, 0, _end_of_name(line.text))
    return None


def _on_the_same_line(text: str, line: int, follows_block: bool) -> Name | None:
    """A name just before the numbers, or one with a colon or a dash and a description."""
    text = text.rstrip(_TRIMMED)
    sentence_starts = [each.end() for each in _SENTENCE_END.finditer(text)]
    if not follows_block:
        sentence_starts.insert(0, 0)
    if sentence_starts:
        start = sentence_starts[-1]
        last_sentence = text[start:] if start else text.removesuffix(".")
        if name := _as_name(last_sentence):
            return Name(name, line, start, start + _end_of_name(last_sentence))
    for match in reversed(list(_LABELLED.finditer(text))):
        if name := _as_name(match["name"]):
            return Name(name, line, match.start(), match.end())
    return None


def _in_an_entry(lines: Sequence[Line], follows_block: bool) -> Name | None:
    """The name on the line just above, in an entry such as `2: d6 Herons - Patient Waders`."""
    above = len(lines) - 2
    if above < (1 if follows_block else 0) or lines[above].is_bullet:
        return None
    match = _ENTRY.match(lines[above].text)
    if match and (name := _as_name(match["name"])):
        return Name(name, above, 0, match.end("name"))
    return None


def _end_of_name(text: str) -> int:
    """Where an aside in brackets starts, which is kept with the block's other words."""
    return text.index("(") if "(" in text else len(text)


def _as_name(text: str) -> str | None:
    """The text as a name, if it could be one."""
    match = _ALONE.fullmatch(text.strip(_TRIMMED))
    if match is None or ANY_DIE.search(match[0]):
        return None
    name = match["name"].strip()
    if len(name.split()) > _MOST_WORDS or " - " in name:
        return None
    if _NOT_A_NAME.fullmatch(name) or SCALE.fullmatch(name):
        return None
    if captioned := _AFTER_A_CAPTION.fullmatch(name):
        return captioned[1]
    return string.capwords(name) if name.isupper() else name
