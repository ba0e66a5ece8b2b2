"""Turns a page's Markdown into the HTML that Qt shows. All that was typed is escaped."""

import html
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from refscreen.journal import markdown
from refscreen.journal.links import Link
from refscreen.session.live_text import LiveText, LiveWords
from refscreen.ui.theme import tokens

if TYPE_CHECKING:
    from markdown_it.token import Token

Target = Link | LiveWords
_EMPHASES = ("strong", "em", "s")
_HEADING_SIZES = {"h1": "title", "h2": "large"}


def _colour(name: str) -> str:
    return tokens.colour(name).name()


def _tag(token: "Token") -> str:
    return f"</{token.tag}>" if token.nesting < 0 else f"<{token.tag}>"


def style_sheet() -> str:
    """How the blocks of a text look, in the present theme."""
    gap = tokens.size("gap")
    return f"""
        p, pre, table {{ margin-top: 0; margin-bottom: {gap}px; }}
        p, li {{ line-height: 115%; }}
        ul, ol {{ margin-top: 0; margin-bottom: {gap}px; }}
        blockquote {{ color: {_colour("quiet")}; font-style: italic; margin: {gap}px; }}
        strong, th {{ font-weight: 600; }}
        pre {{ white-space: pre-wrap; }}
        code, pre {{ background-color: {_colour("well")}; }}
        table {{ border-collapse: collapse; }}
        td, th {{ border: 1px solid {_colour("edge")}; padding: 2px {gap}px; }}
        a.page {{ color: {_colour("sky")}; text-decoration: none; }}
        a.missing {{ color: {_colour("quiet")}; }}
        a.live {{ color: {_colour("accent_text")}; }}
    """


class Rendering:
    """One text as HTML. The address of each link in it is a place in `targets`."""

    def __init__(self, text: str, found: Mapping[str, str], live: LiveText | None) -> None:
        """`found` has the targets of the links that lead to a page, with what each shows."""
        self._found = found
        self._live = live
        self.targets: list[Target] = []
        self.html = "".join(map(self._block, markdown.parse(text)))

    def _block(self, token: "Token") -> str:
        if token.children is not None:
            return self._words(token.children)
        if token.hidden:
            return ""
        if token.type in ("fence", "code_block"):
            return f"<pre>{html.escape(token.content.rstrip())}</pre>"
        if token.type == "heading_open":
            size = tokens.size(_HEADING_SIZES.get(token.tag, "name"))
            return f'<p style="font-size: {size}px; font-weight: 600">'
        if token.type == "heading_close":
            return "</p>"
        if token.type == "ordered_list_open":
            return f'<ol start="{int(token.attrs.get("start", 1))}">'
        return _tag(token)

    def _words(self, children: Sequence["Token"]) -> str:
        return "".join(map(self._inline, children))

    def _inline(self, token: "Token") -> str:
        if token.type == markdown.WIKI_LINK:
            return self._page_link(token.meta["link"])
        if token.type in ("softbreak", "hardbreak"):
            return "<br>"
        if token.type == "code_inline":
            return f"<code>{self._text(token.content)}</code>"
        if token.type == "image":
            name = markdown.stored_picture(str(token.attrs["src"]))
            return f'<img src="picture:{name}">' if name else html.escape(token.content)
        if token.tag in _EMPHASES:
            return _tag(token)
        return self._text(token.content)

    def _text(self, text: str) -> str:
        if self._live is None:
            return html.escape(text)
        pieces = []
        for piece in self._live.split(text):
            if isinstance(piece, str):
                pieces.append(html.escape(piece))
            else:
                pieces.append(self._anchor(piece, piece.words, "live", piece.phrase.tip))
        return "".join(pieces)

    def _page_link(self, link: Link) -> str:
        if link.target in self._found:
            words = link.words or self._found[link.target]
            return self._anchor(link, words, "page", "Open this page")
        return self._anchor(link, link.label, "missing", "No such page yet. Click to make it")

    def _anchor(self, target: Target, words: str, look: str, tip: str) -> str:
        address = len(self.targets)
        self.targets.append(target)
        return f'<a href="{address}" class="{look}" title="{tip}">{html.escape(words)}</a>'
