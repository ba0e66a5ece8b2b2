"""Finds the events and countdowns among the journal's pages."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from refscreen.model.journal import OnAgenda, Page


class Item(NamedTuple):
    """An event or a countdown."""

    page: Page
    about: OnAgenda


class _Listed:
    """Gives what is in Coming up, oldest first.

    Time asks at every step, so the pages are read again only when one of them has changed.
    """

    def __init__(self) -> None:
        self._last: tuple[Mapping[int, Page], Sequence[Item]] = ({}, ())

    def __call__(self, pages: Mapping[int, Page]) -> Sequence[Item]:
        read, items = self._last
        if read is not pages:
            found = (
                Item(page, page.about)
                for page in pages.values()
                if isinstance(page.about, OnAgenda) and page.about.is_listed
            )
            items = sorted(found, key=lambda item: item.page.id)
            self._last = (pages, items)
        return items


listed = _Listed()
