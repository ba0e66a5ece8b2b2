"""The one parser of the journal's Markdown.

HTML stays text, and no address is read but that of a stored picture. A link to a page is a token
of the type `WIKI_LINK`, whose `content` is its label and whose `meta["link"]` is its `Link`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from refscreen.journal.links import LINK, Link
from refscreen.model.journal import PICTURE_ADDRESS

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

WIKI_LINK = "wiki_link"
_BREAKS = ("softbreak", "hardbreak")
_LONGEST_GIST = 240
_READ_FOR_A_GIST = 2000
_WHOLE_SENTENCES = r""".{40,}[.!?]["'”’)]?(?= [^a-z])"""
"""Fewer than forty letters would say too little, and may end at a title such as Dr."""


def _wiki_link(state: StateInline, silent: bool) -> bool:
    match = LINK.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        link = Link.of_match(match)
        token = state.push(WIKI_LINK, "", 0)
        token.content = link.label
        token.meta = {"link": link}
    state.pos = match.end()
    return True


@cache
def _parser() -> MarkdownIt:
    """Makes the parser. Its library is slow to load, so a start goes without it."""
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        """Leaves a link or a picture with any other address as the text that was typed."""

        def validateLink(self, url: str) -> bool:
            return stored_picture(url) is not None

    parser = Parser("commonmark", {"html": False})
    parser.enable(["table", "strikethrough"])
    # No address could be followed, and looking for one makes a text full of brackets slow.
    parser.disable("link")
    parser.inline.ruler.before("link", WIKI_LINK, _wiki_link)
    return parser


def parse(text: str) -> list[Token]:
    """A text's blocks. The words of each are the `children` of an "inline" token."""
    return _parser().parse(text)


def stored_picture(address: str) -> str | None:
    """The hash in the address of a picture, if it is a stored one."""
    match = PICTURE_ADDRESS.fullmatch(address)
    return match[1] if match else None


def picture_markup(name: str, label: str = "") -> str:
    """The Markdown that shows the stored picture with that hash."""
    return f"![{label}](picture:{name})"


def plain(text: str) -> str:
    """A text's words without their markup: a line for each block, and a link as its label."""
    return "\n".join(map(_plain_block, filter(_has_words, parse(text))))


def _has_words(block: Token) -> bool:
    return bool(block.content)


def _plain_block(block: Token) -> str:
    if block.children is None:
        return block.content.rstrip("\n")
    return "".join(map(_plain_token, block.children))


def _plain_token(token: Token) -> str:
    return "\n" if token.type in _BREAKS else token.content


def gist(text: str) -> str:
    """The start of a text's words, on one line that is short enough for the log.

    A longer text is cut after a sentence, or else after a word.
    """
    words = " ".join(plain(text[:_READ_FOR_A_GIST]).split())
    if len(words) <= _LONGEST_GIST and len(text) <= _READ_FOR_A_GIST:
        return words
    if sentences := re.match(_WHOLE_SENTENCES, words[:_LONGEST_GIST]):
        return f"{sentences[0]} […]"
    return words[:_LONGEST_GIST].rsplit(" ", 1)[0] + "…"


def linked_gist(text: str) -> Iterator[str | Link]:
    """A text's gist in runs: words, and the links that it has whole."""
    words = gist(text)
    done = 0
    for start, link in _placed_links(text[:_READ_FOR_A_GIST]):
        label = " ".join(link.label.split())
        if label and words.startswith(label, start):
            yield words[done:start]
            yield link
            done = start + len(label)
    yield words[done:]


def _placed_links(text: str) -> Iterator[tuple[int, Link]]:
    """Each link, with where its label starts once the text's words are on one line."""
    read = ""
    for block in filter(_has_words, parse(text)):
        for token in block.children or [block]:
            read += _plain_token(token)
            if token.type == WIKI_LINK:
                end = len(" ".join(read.split()))
                yield end - len(" ".join(token.content.split())), token.meta["link"]
        read += "\n"
