"""Tells which pages belong where the group in focus is, by the links in that place's texts."""

from collections.abc import Iterator
from enum import IntEnum

from refscreen.journal import links
from refscreen.model.campaign import Campaign
from refscreen.model.journal import Page, Place, Site
from refscreen.model.sites import room_of

_OnTheMap = Place | Site


class Nearness(IntEnum):
    """The closest place whose text links to a page. The nearest sorts first."""

    ROOM = 0
    SITE = 1
    HEX = 2
    ELSEWHERE = 3


class Surroundings:
    """The links around the group in focus. They are read again only when they may have changed."""

    def __init__(self) -> None:
        self._read_for: object = None
        self._by_title: dict[str, Nearness] = {}

    def look_around(self, campaign: Campaign) -> None:
        """Catches up with the campaign."""
        read_for = (campaign.party.place, _hex_note(campaign), campaign.pages)
        if read_for == self._read_for:
            return
        self._read_for = read_for
        self._by_title = {}
        for nearness, text in _texts(campaign):
            for link in links.find(text):
                for title in (link.target, link.target.partition("#")[0]):
                    self._by_title.setdefault(links.title_key(title), nearness)

    def nearness(self, page: Page) -> Nearness:
        return self._by_title.get(links.title_key(page.title), Nearness.ELSEWHERE)


def _hex_note(campaign: Campaign) -> str:
    at = campaign.party.hex
    return campaign.map[at].note if at and at in campaign.map else ""


def _texts(campaign: Campaign) -> Iterator[tuple[Nearness, str]]:
    """What is written about where the group is, nearest first."""
    party = campaign.party
    if party.room is not None:
        room = campaign.pages[party.room]
        yield Nearness.ROOM, _whole_text(room)
        yield Nearness.SITE, _whole_text(campaign.pages[room_of(room).site])
    if party.hex is not None:
        yield Nearness.HEX, _hex_note(campaign)
        for page in campaign.pages.values():
            if isinstance(page.about, _OnTheMap) and page.about.hex == party.hex:
                yield Nearness.HEX, _whole_text(page)


def _whole_text(page: Page) -> str:
    return f"{page.public}\n{page.private}"
