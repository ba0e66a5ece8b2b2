"""Finds the names that an adventure shares with a campaign, and the ways to settle each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from refscreen.adventures import things
from refscreen.adventures.arrival import Way
from refscreen.adventures.contents import Adventure
from refscreen.adventures.needs import Needs
from refscreen.adventures.things import Sort, Thing
from refscreen.adventures.unplayed import bare
from refscreen.content import owning
from refscreen.content.library import Library
from refscreen.journal import links
from refscreen.journal.links import Subject, Titles
from refscreen.journal.vault.names import told_apart
from refscreen.model import sites
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.journal import Countdown, Page, Room, Site
from refscreen.model.own_things import OwnBuilding, OwnCreature, OwnGear
from refscreen.model.table import Table


class Clash(NamedTuple):
    """A thing of the adventure whose name the campaign has given to something else."""

    thing: Thing
    """For a person, its id is their own and not their row's."""
    new_name: str
    """What it is called if both are kept."""
    ways: Sequence[Way]
    """The first is the usual one."""
    rival: int | None = None
    """The id of the campaign's page, person or encounter."""


class Home(NamedTuple):
    """The campaign that an adventure comes to, with all the tables and kinds that it knows."""

    campaign: Campaign
    tables: Library
    creatures: Sequence[OwnCreature] = ()
    gear: Sequence[OwnGear] = ()
    buildings: Sequence[OwnBuilding] = ()


def has_own_name(person: Creature) -> bool:
    """Whether it is someone in particular. The rest are given the next free number."""
    return person.name == person.stem and person.name.casefold() != person.kind.casefold()


def find(adventure: Adventure, home: Home) -> list[Clash]:
    """Every clash. A table or a kind that the campaign already has, just the same, is none."""
    same = already_there(adventure, home)
    return [
        *_of_titles(adventure, home.campaign),
        *_of_encounters(adventure, home.campaign),
        *(each for each in _of_own_things(adventure, home) if each.thing not in same),
        *(each for each in _of_buildings(adventure, home) if each.thing not in same),
    ]


def already_there(adventure: Adventure, home: Home) -> set[Thing]:
    """Its tables and kinds that the campaign has just the same, along with all that they need."""
    mine = _own_things(home)
    same: set[Thing] = set()
    different: set[Thing] = set()
    for own in adventure.own_things():
        thing = things.of_own(own)
        if rival := mine.get((thing.sort, thing.name.casefold())):
            is_same = rival.name == own.name and _substance(rival) == _substance(own)
            (same if is_same else different).add(thing)
    if not (same and different):
        return same
    needs = Needs(adventure)
    return {each for each in same if different.isdisjoint(needs.of([each]))}


def _substance(own: owning.Thing) -> object:
    if isinstance(own, OwnBuilding):
        return own.text
    return bare(own) if isinstance(own, Table) else own.block


def _own_things(home: Home) -> dict[tuple[Sort, str], owning.Thing]:
    mine: list[owning.Thing] = [*home.tables, *home.creatures, *home.gear, *home.buildings]
    return {(things.of_own(each).sort, each.name.casefold()): each for each in mine}


def _of_own_things(adventure: Adventure, home: Home) -> Iterator[Clash]:
    mine = _own_things(home)
    for sort in (Sort.TABLE, Sort.CREATURE, Sort.GEAR):
        owns = [each for each in adventure.own_things() if things.of_own(each).sort is sort]
        taken = (name for its_sort, name in mine if its_sort is sort)
        for own, name in zip(owns, told_apart([each.name for each in owns], taken), strict=True):
            if name != own.name:
                is_misfit = isinstance(own, Table) and home.tables.misfit(own)
                yield Clash(things.of_own(own), name, (Way.BOTH, Way.MINE) if is_misfit else [*Way])


def _of_buildings(adventure: Adventure, home: Home) -> Iterator[Clash]:
    """A word stands for one kind of building, so two that share one cannot both be kept."""
    taken = {word.casefold() for each in home.buildings for word in (each.name, *each.words)}
    for building in adventure.buildings:
        if any(word.casefold() in taken for word in (building.name, *building.words)):
            yield Clash(things.of_own(building), building.name, [Way.MINE, Way.REPLACE])


def _of_encounters(adventure: Adventure, campaign: Campaign) -> Iterator[Clash]:
    mine = {plan.name.casefold(): key for key, plan in campaign.plans.items()}
    names = told_apart([plan.name for plan in adventure.encounters.values()], mine)
    for (key, plan), name in zip(adventure.encounters.items(), names, strict=True):
        if name != plan.name:
            rival = mine.get(plan.name.casefold())
            ways = [*Way] if rival else [Way.BOTH]
            yield Clash(Thing(Sort.ENCOUNTER, plan.name, key), name, ways, rival)


def titles_in(campaign: Campaign) -> list[str]:
    """Those of its pages and of everyone in it."""
    subjects: list[Subject] = [*campaign.pages.values(), *campaign.everyone(), *campaign.at_rest()]
    return list(map(links.title_of, subjects))


def _of_titles(adventure: Adventure, campaign: Campaign) -> Iterator[Clash]:
    subjects: list[Subject] = [
        *(page for page in adventure.pages if not isinstance(page.about, Room)),
        *filter(has_own_name, adventure.people),
    ]
    names = told_apart(list(map(links.title_of, subjects)), titles_in(campaign))
    titles = Titles(campaign)
    claimed = set()
    for subject, name in zip(subjects, names, strict=True):
        if name == links.title_of(subject):
            continue
        thing = _as_thing(subject)
        rival = titles.called(thing.name)
        if rival is None or rival.id in claimed or not _is_alike(subject, rival):
            yield Clash(thing, name, [Way.BOTH])
            continue
        claimed.add(rival.id)
        can_replace = thing.sort is not Sort.SURVIVOR and not _is_in_play(rival, campaign)
        yield Clash(thing, name, [*Way] if can_replace else [Way.BOTH, Way.MINE], rival.id)


def _as_thing(subject: Subject) -> Thing:
    if isinstance(subject, Page):
        return things.of_page(subject)
    sort = Sort.SURVIVOR if subject.side == "party" else Sort.PERSON
    return Thing(sort, subject.name, subject.id)


def _is_alike(subject: Subject, rival: Subject) -> bool:
    """Whether one can stand for the other."""
    if isinstance(subject, Page) and isinstance(rival, Page):
        return type(subject.about) is type(rival.about)
    return isinstance(subject, Creature) and isinstance(rival, Creature) and not rival.at_rest


def _is_in_play(subject: Subject, campaign: Campaign) -> bool:
    """Whether the players would notice if it were replaced."""
    if isinstance(subject, Creature):
        is_known = subject.met or subject.shown or subject.side == "party"
        return is_known or campaign.fight.seats(subject.row)
    about = subject.about
    if isinstance(about, Site):
        rooms = sites.building(campaign.pages, subject.id).rooms.values()
        is_occupied = any(group.room in about.rooms for group in campaign.all_groups())
        return is_occupied or any(room.state != "unknown" for room in rooms)
    return isinstance(about, Countdown) and about.is_on_screen
