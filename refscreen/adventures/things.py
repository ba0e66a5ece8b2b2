"""The things of an adventure that can be chosen one by one."""

from enum import Enum
from typing import NamedTuple

from refscreen.adventures.contents import Adventure
from refscreen.content import owning
from refscreen.model.creature import row_title
from refscreen.model.journal import Countdown, Faction, Handout, Page, Room, Scheduled, Site
from refscreen.model.own_things import OwnBuilding, OwnCreature, OwnGear
from refscreen.model.table import Table


class Sort(Enum):
    """What a thing is. The value is the noun for one, and for several."""

    SITE = ("site", "sites")
    PERSON = ("person", "people")
    FACTION = ("faction", "factions")
    PAGE = ("page", "pages")
    EVENT = ("event", "events")
    COUNTDOWN = ("countdown", "countdowns")
    HANDOUT = ("handout", "handouts")
    ENCOUNTER = ("prepared encounter", "prepared encounters")
    TABLE = ("table", "tables")
    CREATURE = ("creature", "creatures")
    GEAR = ("piece of gear", "pieces of gear")
    BUILDING = ("kind of building", "kinds of building")
    SURVIVOR = ("ready survivor", "ready survivors")

    @property
    def noun(self) -> str:
        return self.value[0]

    @property
    def plural(self) -> str:
        return self.value[1]


class Thing(NamedTuple):
    """A site with its rooms, a person or a horde, a page, an encounter, or one of the referee's
    tables, creatures, pieces of gear or kinds of building."""

    sort: Sort
    name: str
    id: int | None = None
    """That of its page, its row or its encounter."""


_SORTS: dict[type, Sort] = {
    Site: Sort.SITE,
    Faction: Sort.FACTION,
    Scheduled: Sort.EVENT,
    Countdown: Sort.COUNTDOWN,
    Handout: Sort.HANDOUT,
    Table: Sort.TABLE,
    OwnCreature: Sort.CREATURE,
    OwnGear: Sort.GEAR,
    OwnBuilding: Sort.BUILDING,
}


def of_page(page: Page) -> Thing:
    return Thing(_SORTS.get(type(page.about), Sort.PAGE), page.title, page.id)


def of_own(own: owning.Thing) -> Thing:
    return Thing(_SORTS[type(own)], own.name)


def by_id(adventure: Adventure) -> dict[int, Thing]:
    """For each page, person and encounter, the thing that it is or is part of."""
    campaign = adventure.as_campaign()
    found = {
        page.id: of_page(campaign.site_with(page.id) if isinstance(page.about, Room) else page)
        for page in adventure.pages
    }
    for row, members in campaign.rows().items():
        sort = Sort.SURVIVOR if members[0].side == "party" else Sort.PERSON
        thing = Thing(sort, row_title(members), row)
        found.update((each.id, thing) for each in members)
    for key, plan in adventure.encounters.items():
        found[key] = Thing(Sort.ENCOUNTER, plan.name, key)
    return found


def by_sort(adventure: Adventure) -> dict[Sort, list[Thing]]:
    """All its things. A sort of which it has none is left out."""
    found: dict[Sort, list[Thing]] = {sort: [] for sort in Sort}
    for thing in dict.fromkeys((*by_id(adventure).values(), *map(of_own, adventure.own_things()))):
        found[thing.sort].append(thing)
    return {sort: things for sort, things in found.items() if things}
