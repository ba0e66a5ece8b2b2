"""An argument that is a door or a flight of stairs. A call keeps its site's id and its number."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, NamedTuple

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.engine.context import Context
from refscreen.engine.params.plain import Phrase
from refscreen.engine.params.sites import WhichSite, opening_in, room_in, rooms_called
from refscreen.model import sites
from refscreen.model.floor_plan import OUTSIDE, Opening
from refscreen.model.journal import Page

_OUTSIDE = "outside"


class Door(NamedTuple):
    """One of a site's openings."""

    site: Page
    opening: Opening


class WhichDoor(Phrase, frozen=True):
    """A way out of the group's room, by the room beyond it. Outdoors, it is a site's way in."""

    stored_as: ClassVar[Any] = tuple[int, int]

    def store(self, value: Door) -> list[int]:
        return [value.site.id, value.opening.number]

    def load(self, stored: tuple[int, int], ctx: Context) -> Door:
        site_id, number = stored
        site = sites.building(ctx.campaign.pages, WhichSite().load(site_id, ctx).id)
        opening = opening_in(site, number)
        if not opening.is_way:
            raise Refused("That is a window.")
        return Door(site.page, opening)

    def options(self, ctx: Context) -> Sequence[str]:
        party = ctx.campaign.party
        if party.room is None:
            nearby = sites.all_sites(ctx.campaign.pages)
            return [each.title for each in nearby if sites.site_of(each).hex == party.hex]
        site = sites.building(ctx.campaign.pages, party.room)
        key = sites.room_of(ctx.campaign.pages[party.room]).key
        labels = [site.rooms[each].label for each in site.exits(key)]
        return [*labels, _OUTSIDE] if key in site.entrances() else labels

    def read(self, text: str, ctx: Context) -> list[int]:
        room = ctx.campaign.party.room
        if room is None:
            site = sites.building(ctx.campaign.pages, WhichSite().read(text, ctx))
            ways = [each for each in site.site.openings if each.is_way and each.beyond is OUTSIDE]
        else:
            site = sites.building(ctx.campaign.pages, room)
            ways = _ways_toward(site, sites.room_of(ctx.campaign.pages[room]).key, text)
        if not ways:
            raise Refused(f"No door leads from here to {quoted(text)}.")
        barred_first = min(ways, key=lambda each: each.is_passable)
        return self.store(Door(site.page, barred_first))


def _ways_toward(site: sites.Building, key: int, text: str) -> list[Opening]:
    is_outside = text.lower() == _OUTSIDE and not rooms_called(site, text)
    beyond = OUTSIDE if is_outside else sites.room_of(room_in(site, text)).key
    return [each for each in site.ways_from(key) if each.across_from(key) == beyond]


ADoor = Annotated[Door, WhichDoor(label="Door")]
