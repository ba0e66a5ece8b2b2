"""Rewrites the links and pictures in a note, and leaves every other character as it is.

The parser cannot say where in a text a link is, so they are found here by their patterns.
"""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from refscreen.journal.links import LINK, Link, title_key

_FENCE = re.compile(r"[ \t>]*(?P<marks>`{3,}(?=[^`]*$)|~{3,})(?P<rest>.*)")
_CODE = r"(?<!`)(?P<ticks>`{1,3})(?!`).*?(?<!`)(?P=ticks)(?!`)"
_INLINE = r"\[(?P<label>[^\[\]]*)\]\((?P<address><[^<>]*>[^()]*|(?:[^()]|\([^()]*\))*+)\)"
_REFERENCE = re.compile(rf"{_CODE}|(?P<mark>\\?!)?(?:{LINK.pattern}|{_INLINE})")


class WikiLink(NamedTuple):
    """`[[target|words]]`."""

    mark: str
    """The `!` that embeds it, that mark escaped, or nothing."""
    target: str
    words: str | None
    bar: str
    """What goes before the words. In a table it is escaped."""
    typed: str
    """All of it but the mark."""

    def leading_to(self, target: str, label: str | None = None) -> str:
        """The link with another target. It reads as its words, the label, or its old target."""
        if title_key(target) == title_key(self.target):
            return self.typed
        return wiki_link(target, self.words or label or self.target, self.bar)


class InlineLink(NamedTuple):
    """`[label](address)`."""

    mark: str
    label: str
    address: str
    bar: str


Reference = WikiLink | InlineLink
Rewrite = Callable[[Reference], str | None]
"""Gives what is to stand in place of a reference and its mark, or None to leave it."""


def wiki_link(target: str, words: str, bar: str) -> str:
    """A link that reads as the words, written as shortly as it can be."""
    if title_key(words) == title_key(target):
        return f"[[{words}]]"
    return f"[[{target}{bar}{words}]]"


def rewritten(text: str, rewrite: Rewrite) -> str:
    """A text with each reference rewritten, except those in code."""
    lines = []
    open_fence = None
    for line in text.split("\n"):
        fence = _FENCE.match(line)
        if open_fence:
            if fence and fence["marks"].startswith(open_fence) and not fence["rest"].strip():
                open_fence = None
        elif fence:
            open_fence = fence["marks"]
        elif "[" in line:
            bar = "\\|" if line.lstrip(" \t>").startswith("|") else "|"
            line = _REFERENCE.sub(partial(_replacement, rewrite, bar), line)
        lines.append(line)
    return "\n".join(lines)


def _replacement(rewrite: Rewrite, bar: str, match: re.Match[str]) -> str:
    if match["ticks"]:
        return match[0]
    mark = match["mark"] or ""
    if match["target"] is None:
        return rewrite(InlineLink(mark, match["label"], match["address"], bar)) or match[0]
    if match["words"] is not None:
        bar = "\\|" if match["target"].endswith("\\") else "|"
    link = Link.of_match(match)
    typed = match[0].removeprefix(mark)
    return rewrite(WikiLink(mark, link.target, link.words, bar, typed)) or match[0]


def renamed(link: WikiLink, names: Mapping[str, str]) -> str:
    """A link, without its mark, once pages have new names. Those are keyed by `title_key`."""
    if name := names.get(title_key(link.target)):
        return link.leading_to(name)
    title, hash_mark, heading = link.target.partition("#")
    if name := names.get(title_key(title)):
        return link.leading_to(name + hash_mark + heading)
    return link.typed
