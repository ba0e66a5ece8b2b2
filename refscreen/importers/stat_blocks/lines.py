"""Takes the Markdown and HTML off a text, and remembers which lines were titles."""

import html
import re
import unicodedata
from typing import NamedTuple

BOLD = 7
"""The level of a line that is bold throughout, which ranks below every heading."""

_UNSEEN = re.compile(r"[\ufeff\u00ad\u200b]|\x1b\[[0-9;]{0,20}m")
"""Marks that print nothing, and a terminal's colours."""
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")
_FRONT_MATTER = re.compile(r"\A\s*---\n((?:[\w-]+:.*\n|[ -] .*\n|\n){1,40})---\n")
_TITLE = re.compile(r"^(?:title|name): *[\"']?([^\"'\n]+)", re.MULTILINE)
_DECORATION = re.compile(r":::.*|```.*|\{:.*\}|[-=_*|: ]+|\d{1,3}")
_HEADING = re.compile(r"#{1,6}(?= )")
_BULLET = re.compile(r"(?:[-*+•◦▪‣]|\d{1,3}[.)]) |•")
_BOLD = re.compile(r"(\*\*|__)[^*_]+\1:?")
_LINK = re.compile(r"\[([^\[\]]{0,200})\]\((?!\d?d\d)[^()\s]{0,300}\)")
_PICTURE = re.compile(r"!\[[^\[\]]{0,200}\]\([^()]{0,300}\)")
_BREAK = re.compile(r"<br ?/?>|</(?:p|li|h\d|div)>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][a-z1-6]{0,9}(?: [^<>]{0,300})?>")


class Line(NamedTuple):
    """A line's words, and the part that it plays."""

    text: str
    level: int | None = None
    """A heading's level, or `BOLD`."""
    is_bullet: bool = False


def lines_of(text: str) -> list[Line]:
    """The text's lines without their marks. A title in its front matter becomes a heading."""
    text = "\n".join(_UNSEEN.sub("", text).splitlines()) + "\n"
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    if front := _FRONT_MATTER.match(text):
        title = _TITLE.search(front[1])
        heading = f"# {title[1]}\n" if title else ""
        text = heading + text[front.end() :]
    return [_line(each) for each in _BREAK.sub("\n", text).splitlines()]


def _line(written: str) -> Line:
    text = " ".join(written.split()).lstrip("> ")
    if not text or _DECORATION.fullmatch(text):
        return Line("")
    if heading := _HEADING.match(text):
        return Line(_plain(text.strip("#")), level=len(heading[0]))
    if bullet := _BULLET.match(text):
        return Line(_plain(text[bullet.end() :]), is_bullet=True)
    return Line(_plain(text), level=BOLD if _BOLD.fullmatch(text) else None)


def _plain(text: str) -> str:
    text = _LINK.sub(r"\1", _PICTURE.sub("", text))
    text = html.unescape(_TAG.sub("", text))
    return " ".join(re.sub(r"[*_`\\]|\[\[|\]\]", "", text).split())
