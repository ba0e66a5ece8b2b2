"""Finds, resolves and rewrites links, which are written `[[Title]]` or `[[Title|words]]`."""

import re
from collections.abc import Collection, Iterator, Mapping

from msgspec import Struct

from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.journal import Page, Room

LINK = re.compile(r"\[\[(?P<target>[^\[\]|\n]+)(?:\|(?P<words>[^\[\]\n]*))?\]\]")
_UNLINKABLE = re.compile(r"[\[\]|\n]|\\$")

Subject = Page | Creature
"""What has a page in the journal, and can be linked to."""


class Link(Struct, frozen=True):
    """One link in a text."""

    start: int
    end: int
    target: str
    """The title as it was typed. A `#` and a heading may follow it."""
    words: str | None
    """What is shown in place of the title."""

    @classmethod
    def of_match(cls, match: re.Match[str]) -> "Link":
        # In a table, the bar before the words is written `\|`.
        target = match["target"].removesuffix("\\").strip()
        words = (match["words"] or "").strip()
        return cls(match.start(), match.end(), target, words or None)

    @property
    def label(self) -> str:
        """What a reader sees of it."""
        return self.words or self.target


def find(text: str) -> Iterator[Link]:
    """The links in a text, in order."""
    return map(Link.of_match, LINK.finditer(text))


def as_labels(text: str) -> str:
    """A text with each link as a reader sees it."""
    return LINK.sub(lambda match: Link.of_match(match).label, text)


def can_link_to(title: str) -> bool:
    return not _UNLINKABLE.search(title)


def written(title: str) -> str:
    """The link to a title, as it is typed."""
    return f"[[{title}]]"


def title_key(title: str) -> str:
    """What two spellings of one title have in common."""
    return " ".join(title.split()).casefold()


def title_of(subject: Subject) -> str:
    return subject.title if isinstance(subject, Page) else subject.name


def as_room(subject: Subject | None) -> Room | None:
    """The room that something is the page of, if it is."""
    if isinstance(subject, Page) and isinstance(subject.about, Room):
        return subject.about
    return None


class Titles:
    """All that can be linked to in one state of a campaign. Keep it for as many links as you can.

    A ruling may be called what a creature is, and a page what a nameless creature is. The title
    then means a page before a creature, and a creature before a ruling.
    """

    def __init__(self, campaign: Campaign) -> None:
        pages = campaign.pages.values()
        weakest_first: tuple[Subject, ...] = (
            *(page for page in pages if page.is_ruling),
            *campaign.at_rest(),
            *campaign.creatures.values(),
            *(page for page in pages if not page.is_ruling),
        )
        self._by_key = {title_key(title_of(each)): each for each in weakest_first}

    def called(self, title: str) -> Subject | None:
        """What has that title, in any case."""
        return self._by_key.get(title_key(title))

    def resolve(self, target: str) -> Subject | None:
        """What a link's target names, with or without a heading."""
        return self.called(target) or self.called(target.partition("#")[0])


def rewritten(
    text: str, titles: Titles, renamed: Mapping[int, str], secret: Collection[int] = ()
) -> str:
    """A text whose links have the new titles, which are given by id. `titles` has the old.

    A link to one that is `secret` goes on reading as it did.
    """

    def relink(match: re.Match[str]) -> str:
        target = Link.of_match(match).target
        subject = titles.resolve(target)
        if subject is None or subject.id not in renamed:
            return match[0]
        old = target if titles.called(target) else target.partition("#")[0]
        relinked = match[0].replace(old, renamed[subject.id], 1)
        if subject.id in secret and "|" not in relinked:
            line_start = text.rfind("\n", 0, match.start()) + 1
            bar = "\\|" if text.startswith("|", line_start) else "|"
            room = as_room(subject)
            return f"{relinked.removesuffix(']]')}{bar}{room.name if room else old}]]"
        return relinked

    return LINK.sub(relink, text)
