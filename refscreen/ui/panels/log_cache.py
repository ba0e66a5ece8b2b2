"""Keeps the HTML of the log's lines, so that a click writes only those that it changes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

from refscreen.engine.game import Game
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.log import Entry
from refscreen.player.secrecy import Secrecy
from refscreen.ui.panels.log_view import line_html

_MOST_KEPT = 1000


@dataclass
class _Written:
    """A line's HTML, with the creatures and offers on which it depends."""

    cast: set[int]
    """The creatures on whose names and guises the line depends."""
    offers: set[int]
    looks: object = None
    """How they all stood when the HTML was made."""
    html: str = ""


def _guise(creature: Creature) -> tuple[str, str, bool]:
    """All of a creature that bears on how a line about it is written and marked."""
    return creature.name, creature.alias, creature.shown


class LogCache:
    """The HTML of the lines already written.

    A line is known by its contents, since an undo reads the same entries anew.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._lines: dict[tuple[Entry, ...], _Written] = {}
        self._setting: object = None

    def html(
        self, lines: Sequence[list[Entry]], campaign: Campaign, offers: Collection[int], dated: bool
    ) -> list[str]:
        setting = (campaign.screen.public, dated)
        if setting != self._setting or len(self._lines) > _MOST_KEPT:
            self._setting = setting
            self._lines = {}
        secrecy = Secrecy(self._game, campaign)
        guise_of = cache(lambda who: _guise(campaign.anyone(who)))
        standing = set(offers)
        texts = []
        for line in lines:
            written = self._lines.get(tuple(line)) or self._take_in(line)
            looks = (list(map(guise_of, written.cast)), written.offers & standing)
            if looks != written.looks:
                written.looks = looks
                written.html = line_html(line, secrecy, offers, dated)
            texts.append(written.html)
        return texts

    def _take_in(self, line: list[Entry]) -> _Written:
        cast = {each.about for each in line}
        cast.update(part.who or part.unmasks for each in line for part in each.parts)
        written = _Written(cast - {0}, {offer.id for each in line for offer in each.offers})
        self._lines[tuple(line)] = written
        return written
