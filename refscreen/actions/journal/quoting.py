"""Quotes a page's text in the referee's log."""

from refscreen.engine.linking import mention
from refscreen.engine.wording import Piece
from refscreen.journal.links import Link, Titles
from refscreen.journal.markdown import linked_gist
from refscreen.model.campaign import Campaign


def start_of(campaign: Campaign, text: str) -> Piece:
    """The start of a text, with links that can be followed. It is for a private line only."""
    titles = Titles(campaign)
    return tuple(
        mention(titles, run) if isinstance(run, Link) else run for run in linked_gist(text)
    )
