"""Reads the pipe tables and the lists in a Markdown document."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from refscreen.content.numbering import DASH
from refscreen.errors import quoted
from refscreen.importers.tables.found import (
    Found,
    check_size,
    die_in,
    doubt_of_list,
    evenly,
    numbered,
    without_die,
)
from refscreen.importers.tables.grids import read_grid
from refscreen.importers.tables.keys import is_key
from refscreen.importers.tables.plain import is_keyed, read_plain
from refscreen.model.table import Row

# Pipe tables are cut up here: a strict reader drops the cells of a row that has one too many,
# and misses a table that lacks its line of dashes.
_BLOCKS = MarkdownIt().disable(["lheading", "code", "html_block", "inline"])
_INLINE = MarkdownIt().enable("strikethrough")
_RULE = re.compile(r"[\s|:]*-[\s|:-]*")
_ROW = re.compile(r"\||\d+[.)] |[-*] ")
_CAPTION = re.compile(r"(\*\*|__)[^*_]+\1:?|Table\s*[-–:].*")


def _text(source: str) -> str:
    """Without emphasis and link targets. Code keeps its backticks, which mark a dice roller."""
    if re.search(r"[*_\[<&\\~]", source):
        kept = {"text": "{}", "code_inline": "`{}`", "image": "{}", "softbreak": " "}
        tokens = _INLINE.parseInline(source)[0].children or ()
        source = "".join(
            " " * each.content.startswith("<br")
            if each.type == "html_inline"
            and re.match(r"</?(br|b|i|u|em|strong|span|sup|sub|a)\b", each.content)
            else kept.get(each.type, "{}" * (each.type == "html_inline")).format(each.content)
            for each in tokens
        )
    return " ".join(source.replace("\xad", "").split())


def _cells(line: str) -> list[str]:
    inner = re.sub(r"^\s*\||(?<!\\)\|\s*$", "", line)
    return [_text(each.replace(r"\|", "|")) for each in re.split(r"(?<!\\)\|(?![^\[]*\]\])", inner)]


def _is_titled(lines: Sequence[str], at: int) -> bool:
    return bool(_RULE.fullmatch(lines[at])) and not is_key(_cells(lines[at - 1])[0])


def _lines(ordered: SyntaxTreeNode) -> list[str]:
    """A numbered list's lines, with their numbers."""
    sources = (
        f"{item.info}. " + "\n".join(each.content for each in item.walk() if each.type == "inline")
        for item in ordered.children
    )
    return [_text(line) for source in sources for line in source.splitlines()]


def _has_ranges(lines: Sequence[str]) -> bool:
    """Markdown takes `2-3.` for more of the item above it."""
    return any(re.match(rf"\d+{DASH}\d+[.):] ", line) for line in lines)


def _piped(html_table: re.Match[str]) -> str:
    rows = re.split(r"(?i)<tr\b[^>]*>", " ".join(html_table[0].replace("|", "&#124;").split()))
    cells = (re.findall(r"(?i)<t[dh]\b[^>]*>(.*?)</t[dh]>", row) for row in rows[1:])
    return "\n\n" + "".join(f"|{'|'.join(row)}|\n" for row in cells) + "\n"


@dataclass
class _Reader:
    headings: dict[int, str] = field(default_factory=dict)
    prose: list[str] = field(default_factory=list)
    """The source of the lines since the last heading or table."""
    found: list[tuple[Found, tuple[str, ...], str]] = field(default_factory=list)
    """Each with the headings above it, and its caption."""
    unmarked: list[Found] = field(default_factory=list)
    """Those that are roll tables only if something marks them so."""
    last_list: Found | None = None

    @property
    def heading(self) -> str:
        return next(reversed(self.headings.values()), "")

    @property
    def caption(self) -> str:
        return _text(self.prose[-1]) if self.prose and _CAPTION.fullmatch(self.prose[-1]) else ""

    def dice(self) -> list[str]:
        """Those named around here, the nearest first."""
        places = (
            self.caption,
            self.heading,
            *self.prose[:-3:-1],
            *reversed(self.headings.values()),
        )
        return [die_in(each) for each in places]

    def keep(self, tables: Sequence[Found]) -> None:
        self.found += [(each, tuple(self.headings.values()), self.caption) for each in tables]
        self.prose = []

    def loose_rows(self) -> None:
        """Rows that each stand in a paragraph of their own."""
        lines = [_text(each) for each in self.prose]
        if sum(map(is_keyed, lines)) > 2:
            self.keep(read_plain("\n".join(lines), self.heading or " "))

    def block(self, node: SyntaxTreeNode) -> None:
        if node.type == "heading":
            self.loose_rows()
            self.last_list = None
            level = int(node.tag[1])
            self.headings = {key: text for key, text in self.headings.items() if key < level}
            self.headings[level], self.prose = _text(node.children[0].content), []
        elif node.type == "paragraph":
            self._paragraph(node.children[0].content.splitlines())
        elif node.type == "ordered_list" and _has_ranges(lines := _lines(node)):
            self.keep(read_plain("\n".join(lines), self.heading or " "))
        elif node.type in ("ordered_list", "bullet_list"):
            self._list(node)
        elif node.type == "fence":
            self.keep(read_plain(node.content, self.heading or " "))
        else:
            for child in node.children:
                self.block(child)

    def _paragraph(self, lines: Sequence[str]) -> None:
        ruled = any("|" in line and _RULE.fullmatch(line) for line in lines)
        for piped, run in groupby(
            lines, lambda line: "|" in line if ruled else line.lstrip().startswith("|")
        ):
            own = list(run)
            if piped:
                # A second line of dashes follows the titles of another table.
                cuts = [at - 1 for at in range(3, len(own) - 1) if _is_titled(own, at)]
                for start, end in pairwise([0, *cuts, len(own)]):
                    self._grid(own[start:end])
            elif sum(map(is_keyed, own)) > 2 and (
                tables := read_plain("\n".join(own), self.heading or " ")
            ):
                self.keep(tables)
            else:
                for line in own:
                    self._prose(line.strip())

    def _prose(self, line: str) -> None:
        if re.fullmatch(r"\^[\w-]+", line) and self.found and not self.prose:
            self.found[-1][0].block_id = line[1:]
        else:
            self.prose.append(line)

    def _grid(self, lines: Sequence[str]) -> None:
        grid = [
            _cells(line) for at, line in enumerate(lines) if at != 1 or not _RULE.fullmatch(line)
        ]
        width = len(grid[0])
        # A doubled pipe makes an empty cell too many.
        grid = [row if len(row) <= width else [*filter(None, row)] for row in grid]
        tables = read_grid(grid, any(grid[0]), *self.dice())
        for each in tables:
            counted = any(note.startswith("It has no numbers") for note in each.notes)
            if counted and (each.table.width > 1 or not any(grid[0])):
                self.unmarked.append(each)
        self.keep(tables)

    def _broken_off(self, number: int) -> Found | None:
        """Takes back the list that this number carries on, after a remark."""
        last = self.last_list
        if last and self.found[-1][0] is last and last.rows[-1].high == number - 1:
            self.unmarked = [each for each in self.unmarked if each is not last]
            return self.found.pop()[0]
        return None

    def _list(self, node: SyntaxTreeNode) -> None:
        texts = [
            _text(" ".join(each.content for each in item.walk() if each.type == "inline"))
            for item in node.children
        ]
        texts[-1], _, block_id = (texts[-1] + " ^").partition(" ^")
        near = [each for each in self.dice()[:4] if each]
        written = [int(item.info) if item.info.isdecimal() else 0 for item in node.children]
        notes = []
        if earlier := self._broken_off(written[0]):
            texts = [*(row.text for row in earlier.rows), *texts]
            written = [*(row.low for row in earlier.rows), *written]
            notes = [f"Left out: {quoted(_text(line))}." for line in self.prose]
        if node.type == "ordered_list" and len(set(written)) == len(written):
            found = numbered(
                [Row(n, n, (text,)) for n, text in zip(written, texts, strict=True)], "", *near
            )
        elif all(map(is_keyed, texts)) and (
            tables := read_plain("\n".join(texts), self.heading or " ")
        ):
            self.keep(tables)
            return
        else:
            found = evenly([(1, (text,)) for text in texts], near[0] if near else "")
        found.block_id = block_id.removesuffix(" ^")
        found.notes += notes
        self.last_list = found
        if found.dice not in near:
            context = " ".join((self.heading, *self.prose[-1:]))
            if node.type == "ordered_list":
                found.doubt = doubt_of_list(texts, context, alone=True)
            if node.type == "bullet_list" or doubt_of_list(texts, context, alone=False):
                self.unmarked.append(found)
        self.keep([found])


def read_markdown(text: str) -> Iterator[Found]:
    reader = _Reader()
    text = re.sub(r"\A---\n.*?\n---\n", "", text, flags=re.S)
    text = re.sub(r"(?is)<table\b(?:(?!<table\b).)*?</table>", _piped, text)
    # Parsing is slow, so an overlong table or list is refused first.
    for are_rows, run in groupby(text.splitlines(), lambda line: bool(_ROW.match(line))):
        check_size((sum(1 for _ in run) - 2) * are_rows)
    reader.block(SyntaxTreeNode(_BLOCKS.parse(text)))
    reader.loose_rows()
    for each in reader.unmarked:
        if not each.block_id and not each.doubt and len(reader.found) > 1:
            each.doubt = "It is a list that names no die."
    sharing = Counter(headings for each, headings, _ in reader.found if not each.doubt)
    for found, headings, caption in reader.found:
        parent, heading = ["", "", *map(without_die, headings)][-2:]
        own = heading if sharing[headings] <= 1 else ""
        found.name = without_die(caption) or own or found.name or heading
        found.heading = parent if found.name == heading else heading
        yield found
