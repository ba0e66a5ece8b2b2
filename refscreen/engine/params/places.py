"""An argument that is somewhere to be: a hex, or a room of a site."""

from collections import deque
from collections.abc import Sequence
from typing import Any, ClassVar

from refscreen.base.errors import Refused
from refscreen.engine.context import Context
from refscreen.engine.params.hexes import Where
from refscreen.engine.params.kind import Ends, Missing
from refscreen.engine.params.sites import WhichRoom, WhichSite, room_in
from refscreen.model import sites
from refscreen.model.creature import InRoom
from refscreen.model.hexes import Coord, is_coord


class HexOrRoom(Where, frozen=True):
    """A command gives a room after its site's name. A call keeps the id of its page."""

    stored_as: ClassVar[Any] = int | str

    def store(self, value: Coord | InRoom) -> object:
        return value.page if isinstance(value, InRoom) else super().store(value)

    def load(self, stored: int | str, ctx: Context) -> object:
        if isinstance(stored, int):
            return InRoom(WhichRoom().load(stored, ctx).id)
        return super().load(stored, ctx)

    @property
    def usage(self) -> str:
        return "(HEX | SITE ROOM)"

    def options(self, ctx: Context) -> Sequence[str]:
        """The rooms of the site that the group in focus is in."""
        site = ctx.campaign.building_of(ctx.campaign.party)
        return [page.title for page in site.pages.values()] if site else ()

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> object:
        if not words:
            raise Missing
        text = " ".join(words)
        words.clear()
        return self.read(text, ctx)

    def read(self, text: str, ctx: Context) -> object:
        pages = ctx.campaign.pages
        if is_coord(text) or not sites.all_sites(pages):
            return super().read(text, ctx)
        for page in WhichRoom().candidates(ctx.campaign):
            if ctx.campaign.name_of(page.id) == text:
                return page.id
        words = deque(text.split())
        site = sites.building(pages, WhichSite().take(words, lambda _: True, ctx))
        if not words:
            raise Refused(f"Name a room of {site.page.title} too.")
        return room_in(site, " ".join(words)).id

    def written(self, stored: int | str, ctx: Context) -> str:
        return WhichRoom().written(stored, ctx) if isinstance(stored, int) else stored
