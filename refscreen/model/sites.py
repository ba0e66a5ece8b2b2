"""A site with its rooms, as they are read together."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property

from msgspec import Struct

from refscreen.model.floor_plan import OUTSIDE, Opening
from refscreen.model.journal import Page, Room, Site


def room_of(page: Page) -> Room:
    """What a room's page is about."""
    if not isinstance(page.about, Room):
        raise TypeError(f"{page.title} is not a room.")
    return page.about


def site_of(page: Page) -> Site:
    """What a site's page is about."""
    if not isinstance(page.about, Site):
        raise TypeError(f"{page.title} is not a site.")
    return page.about


def room_title(room: Room, site_title: str) -> str:
    """The title of a room's page, which no other page has."""
    return f"{room.label} ({site_title})"


class Building(Struct, frozen=True, dict=True):
    """A site's page with those of its rooms, at one moment."""

    page: Page
    pages: Mapping[int, Page]
    """Its rooms' pages by key, in order."""

    @property
    def site(self) -> Site:
        return site_of(self.page)

    @cached_property
    def rooms(self) -> dict[int, Room]:
        """By key, in order."""
        return {key: room_of(page) for key, page in self.pages.items()}

    @cached_property
    def _openings(self) -> dict[int, list[Opening]]:
        by_key: dict[int, list[Opening]] = {key: [] for key in self.pages}
        for opening in self.site.openings:
            by_key[opening.room].append(opening)
            if opening.beyond is not OUTSIDE:
                by_key[opening.beyond].append(opening)
        return by_key

    def openings_of(self, key: int) -> list[Opening]:
        """A room's doors, stairs and windows."""
        return self._openings[key].copy()

    def ways_from(self, key: int) -> list[Opening]:
        """A room's doors and stairs, in any state."""
        return [each for each in self._openings[key] if each.is_way]

    def exits(self, key: int) -> list[int]:
        """The keys of the rooms that a door of any kind, or a stair, leads to."""
        beyond = {each.across_from(key) for each in self.ways_from(key)}
        return sorted(each for each in beyond if each is not OUTSIDE)

    def entrances(self) -> list[int]:
        """The keys of the rooms that have a way in from outside."""
        ways = (each for each in self.site.openings if each.is_way)
        return sorted({each.room for each in ways if each.beyond is OUTSIDE})

    def open_entrances(self) -> list[int]:
        """The keys of the rooms that can be walked into from outside."""
        ways = (each for each in self.site.openings if each.beyond is OUTSIDE and each.is_passable)
        return sorted({each.room for each in ways})

    def way_in(self) -> int:
        """The key of the room that a group comes in at, unless the referee names another."""
        return min(self.open_entrances() or self.entrances() or self.pages)

    def reached(self, starts: Iterable[int], by: Callable[[Opening], bool]) -> set[int]:
        """The keys of some rooms, and of all that are joined to them by ways that pass a test."""
        reached = set(starts)
        waiting = list(reached)
        while waiting:
            key = waiting.pop()
            for way in filter(by, self.ways_from(key)):
                far = way.across_from(key)
                if far is not OUTSIDE and far not in reached:
                    reached.add(far)
                    waiting.append(far)
        return reached


_latest: deque[tuple[Mapping[int, Page], Building]] = deque(maxlen=1)
"""The site that was last read, and the pages that it was read from.

One step reads a site many times. While it is unchanged, its indexes are kept.
"""


def building(pages: Mapping[int, Page], key: int) -> Building:
    """The site with that id, or the one that has the room with that id."""
    page = pages[key]
    if isinstance(page.about, Room):
        page = pages[page.about.site]
    source, latest = _latest[0] if _latest else (None, None)
    if latest and source is pages and latest.page is page:
        return latest
    rooms = (pages[each] for each in site_of(page).rooms)
    found = Building(page, {room_of(each).key: each for each in rooms})
    if latest and latest == found:
        found = latest
    _latest.append((pages, found))
    return found


def all_sites(pages: Mapping[int, Page]) -> list[Page]:
    """The sites' pages, oldest first."""
    found = (page for page in pages.values() if isinstance(page.about, Site))
    return sorted(found, key=lambda page: page.id)
