"""Reads the links in the referee's own words, as those are written to the log."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from refscreen.engine.wording import Piece, named, parts
from refscreen.journal import links
from refscreen.journal.links import Link, Titles
from refscreen.journal.public_text import unlinked
from refscreen.model.campaign import Campaign
from refscreen.model.log import Part


def with_links_read(campaign: Campaign, written: Iterable[Part], public: bool) -> Iterator[Part]:
    """An entry's parts. A link can be followed in private words, and is plain in public ones."""
    for part in written:
        if part.names or not links.LINK.search(part.text):
            yield part
        elif public and not part.private:
            yield replace(part, text=unlinked(campaign, part.text))
        else:
            yield from _split_at_links(Titles(campaign), part)


def _split_at_links(titles: Titles, whole: Part) -> Iterator[Part]:
    """Each part has the tone and the guards of the whole. The first has its stand-in."""
    pieces: list[Piece] = []
    done = 0
    for link in links.find(whole.text):
        pieces += (whole.text[done : link.start], mention(titles, link))
        done = link.end
    for at, part in enumerate(parts((*pieces, whole.text[done:]))):
        otherwise = whole.otherwise if at == 0 else ""
        yield replace(whole, text=part.text, who=part.who, page=part.page, otherwise=otherwise)


def mention(titles: Titles, link: Link) -> Piece:
    """The log names a page by its present title, so a link's own words stand before that."""
    subject = titles.resolve(link.target)
    if subject is None:
        return link.label
    heading = "" if titles.called(link.target) else f"#{link.target.partition('#')[2]}"
    if link.words:
        return f"{link.words} (", named(subject), f"{heading})"
    return named(subject), heading
