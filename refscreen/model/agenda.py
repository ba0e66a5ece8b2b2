"""Finds the events and countdowns among the journal's pages."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from refscreen.model.campaign import Campaign
from refscreen.model.journal import Countdown, Handout, OnAgenda, Page


class Item(NamedTuple):
    """An event or a countdown."""

    page: Page
    about: OnAgenda


class _Finder:
    """Gives the events and countdowns that fit, oldest first.

    Time asks at every step, so the pages are read again only when one of them has changed.
    """

    def __init__(self, fits: Callable[[OnAgenda], bool]) -> None:
        self._fits = fits
        self._last: tuple[Mapping[int, Page], Sequence[Item]] = ({}, ())

    def __call__(self, pages: Mapping[int, Page]) -> Sequence[Item]:
        read, items = self._last
        if read is not pages:
            found = (
                Item(page, page.about)
                for page in pages.values()
                if isinstance(page.about, OnAgenda) and self._fits(page.about)
            )
            items = sorted(found, key=lambda item: item.page.id)
            self._last = (pages, items)
        return items


listed = _Finder(lambda about: about.is_listed)
_countdowns = _Finder(lambda about: isinstance(about, Countdown))


def is_unplayed(campaign: Campaign, about: OnAgenda) -> bool:
    """Whether it has an encounter that is not yet played, or a handout that nobody has had."""
    plan = campaign.plans.get(about.encounter) if about.encounter else None
    if plan and not plan.played:
        return True
    page = campaign.pages.get(about.handout) if about.handout else None
    if page and isinstance(page.about, Handout):
        return page.about.shown is None and not page.about.known_by
    return False


def is_in_coming_up(campaign: Campaign, about: OnAgenda) -> bool:
    """Whether the referee's list has it. A full countdown stays while it is unplayed."""
    if about.is_listed:
        return True
    return isinstance(about, Countdown) and not about.is_cancelled and is_unplayed(campaign, about)


def countdowns_coming_up(campaign: Campaign) -> list[tuple[Page, Countdown]]:
    """The countdowns in the referee's list, oldest first."""
    return [
        (page, about)
        for page, about in _countdowns(campaign.pages)
        if isinstance(about, Countdown) and is_in_coming_up(campaign, about)
    ]
