"""Arguments that are sites, their rooms and their openings."""

from collections import deque
from collections.abc import Sequence
from itertools import islice
from typing import Annotated

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed, quoted
from refscreen.engine.context import Context
from refscreen.engine.params.kind import Ends
from refscreen.engine.params.pages import WhichPage
from refscreen.engine.params.plain import Number, Text
from refscreen.journal.links import title_key
from refscreen.model.floor_plan import Opening
from refscreen.model.journal import Page, Room, Site
from refscreen.model.sites import Building, all_sites, building

HIGHEST_KEY = 9999
_MOST_ROOMS_LISTED = 6


def rooms_called(site: Building, text: str) -> list[Page]:
    """The room with that key, or else those with exactly that name, with or without the key."""
    wanted = title_key(text)
    by_key = [page for key, page in site.pages.items() if str(key) == wanted]
    return by_key or [
        site.pages[key]
        for key, room in site.rooms.items()
        if wanted in (title_key(room.name), title_key(room.label))
    ]


def room_in(site: Building, text: str) -> Page:
    """The room with that key, name or start of a name. Refuses if there is not exactly one."""
    wanted = title_key(text)
    found = rooms_called(site, text) or [
        site.pages[key]
        for key, room in site.rooms.items()
        if wanted and title_key(room.name).startswith(wanted)
    ]
    if not found:
        raise Refused(f"{site.page.title} has no room {quoted(text)}.")
    if len(found) > 1:
        labels = [room.label for key, room in site.rooms.items() if site.pages[key] in found]
        raise Refused(f"{quoted(text)} could be {listed(labels, 'or', _MOST_ROOMS_LISTED)}.")
    return found[0]


def opening_in(site: Building, number: int) -> Opening:
    """The door, stairs or window with that number. Refuses if there is none."""
    for opening in site.site.openings:
        if opening.number == number:
            return opening
    raise Refused(f"{site.page.title} has no opening {number}.")


class WhichSite(WhichPage, frozen=True, kw_only=True):
    """A site's page. A whole title needs no quotes, even before a room's name."""

    about: type = Site
    noun: str = "site"

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> int:
        sites = all_sites(ctx.campaign.pages)
        for page in sorted(sites, key=lambda page: -len(page.title)):
            count = len(page.title.split())
            if title_key(" ".join(islice(words, count))) == title_key(page.title):
                for _ in range(min(count, len(words))):
                    words.popleft()
                return page.id
        return super().take(words, ends, ctx)


class WhichRoom(WhichPage, frozen=True, kw_only=True):
    """A room's page. A command gives its key or its name in the site that the group in focus is
    in, or else its page's title."""

    about: type = Room
    noun: str = "room"

    def options(self, ctx: Context) -> Sequence[str]:
        site = _present_site(ctx)
        return [room.label for room in site.rooms.values()] if site else super().options(ctx)

    def read(self, text: str, ctx: Context) -> int:
        site = _present_site(ctx)
        is_a_title = title_key(text) in map(title_key, super().options(ctx))
        if site is None or is_a_title:
            return super().read(text, ctx)
        return room_in(site, text).id


def _present_site(ctx: Context) -> Building | None:
    room = ctx.campaign.party.room
    return None if room is None else building(ctx.campaign.pages, room)


ASite = Annotated[Page, WhichSite(label="Site")]
ARoom = Annotated[Page, WhichRoom(label="Room")]
RoomName = Annotated[str, Text(label="Room")]
"""The key or the name of a room in the site that was named before it. `room_in` finds it."""
OpeningNumber = Annotated[int, Number(1, 10**6, label="Opening")]
"""`opening_in` finds it."""
HIGHEST_LEVEL = 999
Level = Annotated[int, Number(-HIGHEST_LEVEL, HIGHEST_LEVEL, label="Floor")]
"""A floor's. The ground floor's is 0."""
