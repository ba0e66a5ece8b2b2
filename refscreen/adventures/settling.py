"""Makes an adventure fit a campaign's names, by the ways that the referee has chosen."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from refscreen.adventures import clashes, renaming, things
from refscreen.adventures.arrival import Way
from refscreen.adventures.clashes import Clash, Home
from refscreen.adventures.contents import Adventure
from refscreen.adventures.things import Sort, Thing
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.journal.links import title_key
from refscreen.model import sites
from refscreen.model.campaign import Campaign
from refscreen.model.creature import InRoom


class Settled(NamedTuple):
    """An adventure with no name that clashes, but for those that replace the campaign's."""

    adventure: Adventure
    ids: Mapping[int, int]
    """The campaign's ids for those of the adventure that replace a record, or give way to one."""
    renamed: Sequence[str]
    """The new names of those that are kept beside a namesake."""


def settled(adventure: Adventure, home: Home, ways: Mapping[Thing, Way]) -> Settled:
    """Refuses a way that a clash does not allow."""
    by_way: dict[Way, list[Clash]] = {way: [] for way in Way}
    for clash in clashes.find(adventure, home):
        way = ways.get(clash.thing, clash.ways[0])
        if way not in clash.ways:
            raise Refused(f"{quoted(clash.thing.name)} can no longer be settled that way.")
        by_way[way].append(clash)

    spare = clashes.already_there(adventure, home) | {each.thing for each in by_way[Way.MINE]}
    ids = {
        each.thing.id: each.rival
        for each in (*by_way[Way.MINE], *by_way[Way.REPLACE])
        if each.thing.id and each.rival
    }
    renamed = _renamed(adventure, home.campaign, by_way[Way.BOTH])
    for thing in spare:
        if thing.sort is Sort.SITE and thing.id:
            ids.update(_rooms_by_key(adventure, thing.id, home.campaign, ids[thing.id]))
    return Settled(_without(renamed, spare), ids, [each.new_name for each in by_way[Way.BOTH]])


def _renamed(adventure: Adventure, campaign: Campaign, kept: Sequence[Clash]) -> Adventure:
    def names(sort: Sort) -> dict[str, str]:
        return {each.thing.name: each.new_name for each in kept if each.thing.sort is sort}

    titles = {each.thing.id: each.new_name for each in kept if each.thing.id}
    titles.update(_renumbered(adventure, clashes.titles_in(campaign)))
    adventure = renaming.with_titles(adventure, titles)
    adventure = renaming.with_table_names(adventure, names(Sort.TABLE))
    return renaming.with_kind_names(adventure, names(Sort.CREATURE), names(Sort.GEAR))


def _renumbered(adventure: Adventure, taken: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The id and the next free number of each who has no name of their own, if theirs is taken."""
    used = set(map(title_key, taken))
    last: Counter[str] = Counter()
    for person in adventure.people:
        if clashes.has_own_name(person):
            continue
        name = person.name
        while title_key(name) in used:
            last[person.stem] += 1
            name = f"{person.stem} {last[person.stem] + 1}"
        used.add(title_key(name))
        if name != person.name:
            yield person.id, name


def _rooms_by_key(
    adventure: Adventure, site: int, campaign: Campaign, rival: int
) -> dict[int, int]:
    """For the rooms of a site that gives way, the ids of its rival's with the same keys."""
    theirs = sites.building(adventure.as_campaign().pages, site).pages
    mine = sites.building(campaign.pages, rival).pages
    return {page.id: mine[key].id for key, page in theirs.items() if key in mine}


def _without(adventure: Adventure, spare: set[Thing]) -> Adventure:
    """Without some things. A site takes its rooms with it, and the nameless who are in them."""
    gone = {thing.id for thing in spare}
    for page in adventure.pages:
        if page.id in gone and things.of_page(page).sort is Sort.SITE:
            gone.update(sites.site_of(page).rooms)
    for person in adventure.people:
        is_unhoused = isinstance(person.where, InRoom) and person.where.page in gone
        if is_unhoused and not clashes.has_own_name(person):
            gone.add(person.id)
    return replace(
        adventure,
        pages=tuple(each for each in adventure.pages if each.id not in gone),
        people=tuple(each for each in adventure.people if each.id not in gone),
        encounters={key: plan for key, plan in adventure.encounters.items() if key not in gone},
        tables=tuple(each for each in adventure.tables if things.of_own(each) not in spare),
        creatures=tuple(each for each in adventure.creatures if things.of_own(each) not in spare),
        gear=tuple(each for each in adventure.gear if things.of_own(each) not in spare),
        buildings=tuple(each for each in adventure.buildings if things.of_own(each) not in spare),
    )
