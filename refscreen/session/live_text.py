"""Finds the words in a page that can be clicked: dice, tables, and the game's own phrases."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from refscreen.actions import tables
from refscreen.engine.display import Control, LivePhrase
from refscreen.engine.game import Game
from refscreen.model.campaign import Campaign
from refscreen.model.creature import InRoom
from refscreen.model.hexes import Coord
from refscreen.model.journal import Evening, Place, Room, Site

_POOL = r"\d{0,4}[dD][1-9]\d{0,4}(?:k[hl]\d{1,4})?"
_DICE = rf"{_POOL}(?:[+-](?:{_POOL}|\d{{1,5}}))*"


def is_live(campaign: Campaign, about: int | Coord | None) -> bool:
    """Whether the text of a page, a person or a hex has live words. An evening's is of the past."""
    page = campaign.pages.get(about) if isinstance(about, int) else None
    return page is None or not isinstance(page.about, Evening)


def _place_of(campaign: Campaign, about: int | Coord | None) -> Coord | InRoom | None:
    """The place that a text is about. For the site that the group is in, that is their room."""
    if not isinstance(about, int):
        return about
    page = campaign.pages.get(about)
    room = campaign.party.room
    match page.about if page else None:
        case Room():
            return InRoom(about)
        case Site() if room is not None and campaign.site_with(room).id == about:
            return InRoom(room)
        case Site(hex=at) | Place(hex=at):
            return at
    return None


class LiveWords(NamedTuple):
    """Some words of a text, and the phrase that they are."""

    words: str
    phrase: LivePhrase

    def control(self, campaign: Campaign, about: int | Coord | None) -> Control:
        """What a click on them does now, in the text of that page, person or hex."""
        match = re.fullmatch(self.phrase.pattern, self.words)
        if match is None:
            raise ValueError(f"{self.words} is not the phrase that it was found as.")
        return self.phrase.control(campaign, match, _place_of(campaign, about))


def _rolling(_: Campaign, match: re.Match[str], _place: object) -> Control:
    return Control(match[0], tables.roll.call(match[0]))


class LiveText:
    """The phrases of one game. Where two start at one place, the game's own comes first."""

    def __init__(self, game: Game) -> None:
        self._phrases = list(game.presenter.live_phrases())
        names = sorted((table.name for table in game.rules.tables), key=len, reverse=True)
        if names:
            any_name = "|".join(map(re.escape, names))
            self._phrases.append(LivePhrase(any_name, "Roll this table", _rolling))
        self._phrases.append(LivePhrase(_DICE, "Roll these dice", _rolling))
        each = (f"(?P<phrase{at}>{phrase.pattern})" for at, phrase in enumerate(self._phrases))
        self._any = re.compile(rf"(?<!\w)(?:{'|'.join(each)})(?!\w)")

    def split(self, text: str) -> Iterator[str | LiveWords]:
        """A text in order, cut into plain words and live ones."""
        done = 0
        for match in self._any.finditer(text):
            at = int(str(match.lastgroup).removeprefix("phrase"))
            yield text[done : match.start()]
            yield LiveWords(match[0], self._phrases[at])
            done = match.end()
        yield text[done:]
