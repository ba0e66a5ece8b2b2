"""Reads the pipe tables and the lists in a Markdown document."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from refscreen.importers.tables.found import (
    Found,
    die_in,
    doubt_of_list,
    evenly,
    numbered,
    without_die,
)
from refscreen.importers.tables.grids import read_grid
from refscreen.importers.tables.plain import is_keyed, read_plain
from refscreen.model.table import Row

# Pipe tables are cut up here: a strict reader drops the cells of a row that has one too many,
# and misses a table that lacks its line of dashes.
_BLOCKS = MarkdownIt().disable(["lheading", "code", "html_block", "inline"])
_INLINE = MarkdownIt().enable("strikethrough")
_RULE = re.compile(r"[\s|:]*-[\s|:-]*")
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


@dataclass
class _Reader:
    headings: dict[int, str] = field(default_factory=dict)
    prose: list[str] = field(default_factory=list)
    """The source of the lines since the last heading or table."""
    found: list[tuple[Found, tuple[str, ...], str]] = field(default_factory=list)
    """Each with the headings above it, and its caption."""
    unmarked: list[Found] = field(default_factory=list)
    """Those that are roll tables only if something marks them so."""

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

    def block(self, node: SyntaxTreeNode) -> None:
        if node.type == "heading":
            level = int(node.tag[1])
            self.headings = {key: text for key, text in self.headings.items() if key < level}
            self.headings[level], self.prose = _text(node.children[0].content), []
        elif node.type == "paragraph":
            self._paragraph(node.children[0].content.splitlines())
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
                self._grid(own)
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

    def _list(self, node: SyntaxTreeNode) -> None:
        texts = [
            _text(" ".join(each.content for each in item.walk() if each.type == "inline"))
            for item in node.children
        ]
        texts[-1], _, block_id = (texts[-1] + " ^").partition(" ^")
        near = [each for each in self.dice()[:4] if each]
        written = [int(item.info) if item.info.isdecimal() else 0 for item in node.children]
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
        if found.dice not in near:
            context = " ".join((self.heading, *self.prose[-1:]))
            if node.type == "ordered_list":
                found.doubt = doubt_of_list(texts, context, alone=True)
            if node.type == "bullet_list" or doubt_of_list(texts, context, alone=False):
                self.unmarked.append(found)
        self.keep([found])


def read_markdown(text: str) -> Iterator[Found]:
    reader = _Reader()
    reader.block(SyntaxTreeNode(_BLOCKS.parse(re.sub(r"\A---\n.*?\n---\n", "", text, flags=re.S))))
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
