"""Finds the words in a page that can be clicked: dice, tables, and the game's own phrases."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from refscreen.actions import tables
from refscreen.engine.display import Control, LivePhrase
from refscreen.engine.game import Game
from refscreen.model.campaign import Campaign

_POOL = r"\d{0,4}[dD][1-9]\d{0,4}(?:k[hl]\d{1,4})?"
_DICE = rf"{_POOL}(?:[+-](?:{_POOL}|\d{{1,5}}))*"


class LiveWords(NamedTuple):
    """Some words of a text, and the phrase that they are."""

    words: str
    phrase: LivePhrase

    def control(self, campaign: Campaign) -> Control:
        """What a click on them does now."""
        match = re.fullmatch(self.phrase.pattern, self.words)
        if match is None:
            raise ValueError(f"{self.words} is not the phrase that it was found as.")
        return self.phrase.control(campaign, match)


def _rolling(_: Campaign, match: re.Match[str]) -> Control:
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
