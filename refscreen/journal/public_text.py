"""Turns a public text into what the players read.

A link gives them only the words that were typed in it, or the alias of the person whom it names.
"""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from refscreen.base.phrases import markdown_text
from refscreen.journal import links, markdown
from refscreen.journal.links import Link, Subject
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.journal import PICTURE_ADDRESS, Countdown, Handout, Page, Room, Scheduled

if TYPE_CHECKING:
    from markdown_it.token import Token

_LINES_ON_A_LEAF = 11
_LINE_LENGTH = 70
_PICTURE_LABEL = re.compile(r"!\[(?:[^\[\]\\]|\\.)*+\](?=\(picture:)")
_SENTENCE_END = re.compile(r"(?<=[.!?…]) +")


def is_open(subject: Subject) -> bool:
    """Whether the players may know of a page or a person, by its own title."""
    if isinstance(subject, Creature):
        return subject.shown and not subject.alias
    match subject.about:
        case Handout(shown=shown):
            return shown is not None
        case Countdown() as countdown:
            return countdown.is_on_screen
        case Scheduled() | Room():
            return False
    return bool(subject.public.strip())


def picture_of(subject: Subject) -> str:
    """The hash of the picture that goes with a public text, or nothing. An alias covers a face."""
    if isinstance(subject, Creature):
        return subject.outward_portrait
    if isinstance(subject.about, Handout) and subject.about.picture:
        return subject.about.picture
    in_text = PICTURE_ADDRESS.search(subject.public)
    return in_text[1] if in_text else ""


class Wording:
    """Words the public texts of one state of a campaign."""

    def __init__(self, campaign: Campaign) -> None:
        self._titles = links.Titles(campaign)
        self._departed = {links.title_key(each.name): each for each in campaign.departed.values()}

    def _subject(self, link: Link) -> Subject | None:
        """What a link names. An alias still covers someone who has been removed."""
        name = links.title_key(link.target.partition("#")[0])
        return self._titles.resolve(link.target) or self._departed.get(name)

    def words(self, link: Link) -> str:
        """What stands in place of a link. A room's key, and any heading, are left off."""
        if link.words:
            return link.words
        subject = self._subject(link)
        if isinstance(subject, Creature) and subject.alias:
            return subject.alias
        if isinstance(subject, Page) and isinstance(subject.about, Room):
            return subject.about.name
        if self._titles.called(link.target):
            return link.target
        return link.target.partition("#")[0]

    def as_markdown(self, text: str, linkable: frozenset[int] = frozenset()) -> str:
        """The text, with links left only to the pages that have those ids.

        A link with words of its own is never left, since it would tell whom the words mean.
        A picture loses its label, which is often the name of the referee's file.
        """

        def reword(match: re.Match[str]) -> str:
            link = Link.of_match(match)
            subject = self._subject(link)
            if subject and subject.id in linkable and not link.words:
                return links.written(links.title_of(subject))
            return markdown_text(self.words(link))

        return _PICTURE_LABEL.sub("![]", links.LINK.sub(reword, text))

    def as_plain(self, text: str) -> str:
        """The text with no markup. Its paragraphs, lists and tables keep their lines."""
        lines = "".join(_plain_pieces(markdown.parse(self.as_markdown(text))))
        return re.sub(r"\n{3,}", "\n\n", lines).strip()


def unlinked(campaign: Campaign, text: str) -> str:
    """A text that is not Markdown, with the players' words in place of each link."""
    if not links.LINK.search(text):
        return text
    wording = Wording(campaign)
    return links.LINK.sub(lambda match: wording.words(Link.of_match(match)), text)


def _plain_pieces(blocks: Sequence["Token"]) -> Iterator[str]:
    before = ""
    for block in blocks:
        match block.type:
            case "inline":
                yield "".join(map(_plain_words, block.children or ()))
            case "fence" | "code_block":
                yield f"{block.content}\n"
            case "list_item_open":
                yield f"{block.info}. " if block.info else "• "
            case "bullet_list_close" | "ordered_list_close" | "tr_close" | "table_close":
                yield "\n"
            case "paragraph_close" | "heading_close":
                yield "\n" if block.hidden else "\n\n"
            case "td_open" | "th_open" if before != "tr_open":
                yield " · "
        before = block.type


def _plain_words(token: "Token") -> str:
    """A picture has none: its other text is often the name of the referee's file."""
    if token.type in ("softbreak", "hardbreak"):
        return "\n"
    return "" if token.type == "image" else token.content


def leaves(text: str, beside_a_picture: bool) -> list[str]:
    """A plain text, cut into as many screenfuls as it needs to be read from across a room."""
    width = _LINE_LENGTH // 2 if beside_a_picture else _LINE_LENGTH
    made: list[list[str]] = [[]]
    used = 0
    for line in text.split("\n"):
        for passage in _passages(line, width * (_LINES_ON_A_LEAF - 1)):
            height = len(passage) // width + 1
            if passage and used + height > _LINES_ON_A_LEAF:
                made.append([])
                used = 0
            made[-1].append(passage)
            used += height
    return ["\n".join(each).strip() for each in made]


def _passages(line: str, longest: int) -> list[str]:
    """A line in pieces no longer than that, which end with a sentence where they can."""
    passages = [""]
    for sentence in _SENTENCE_END.split(line):
        for piece in textwrap.wrap(sentence, longest):
            if passages[-1] and len(passages[-1]) + len(piece) >= longest:
                passages.append(piece)
            else:
                passages[-1] = f"{passages[-1]} {piece}".lstrip()
    return passages
