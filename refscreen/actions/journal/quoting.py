"""Quotes a page's text in the referee's log."""

from refscreen.engine.wording import Piece, named
from refscreen.journal.links import Link, Titles, find
from refscreen.journal.markdown import linked_gist
from refscreen.model.campaign import Campaign


def start_of(campaign: Campaign, text: str) -> Piece:
    """The start of a text, with links that can be followed. It is for a private line only."""
    titles = Titles(campaign)
    return tuple(
        _linked(titles, run) if isinstance(run, Link) else run for run in linked_gist(text)
    )


def all_of(campaign: Campaign, text: str) -> Piece:
    """Like `start_of`, for the whole of a short text that is not Markdown."""
    titles = Titles(campaign)
    pieces: list[Piece] = []
    done = 0
    for link in find(text):
        pieces += (text[done : link.start], _linked(titles, link))
        done = link.end
    return (*pieces, text[done:])


def _linked(titles: Titles, link: Link) -> Piece:
    """The log names a page by its present title, so a link's own words stand before that."""
    subject = titles.resolve(link.target)
    if subject is None:
        return link.label
    if link.words:
        return f"{link.words} (", named(subject), ")"
    return named(subject)
