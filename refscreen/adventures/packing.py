"""Makes an adventure of the chosen part of a campaign's preparation."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from msgspec.structs import replace

from refscreen.adventures import recasting, things
from refscreen.adventures.contents import START, Adventure, Land
from refscreen.adventures.things import Thing
from refscreen.model import hexes
from refscreen.model.creature import InRoom
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import HexMap
from refscreen.model.journal import Place, Site


def only(whole: Adventure, chosen: Collection[Thing]) -> Adventure:
    """Those of its things alone. Anyone whose site is left behind is in that site's hex."""
    kept = {key for key, thing in things.by_id(whole).items() if thing in chosen}
    campaign = whole.as_campaign()
    people = []
    for person in whole.people:
        is_unhoused = isinstance(person.where, InRoom) and person.where.page not in kept
        if person.id in kept:
            people.append(replace(person, where=campaign.hex_of(person)) if is_unhoused else person)
    return replace(
        whole,
        pages=tuple(each for each in whole.pages if each.id in kept),
        people=tuple(people),
        encounters={key: plan for key, plan in whole.encounters.items() if key in kept},
        tables=tuple(each for each in whole.tables if things.of_own(each) in chosen),
        creatures=tuple(each for each in whole.creatures if things.of_own(each) in chosen),
        gear=tuple(each for each in whole.gear if things.of_own(each) in chosen),
        buildings=tuple(each for each in whole.buildings if things.of_own(each) in chosen),
    )


def places(adventure: Adventure) -> Iterator[tuple[str, Coord]]:
    """The name and the hex of each thing that has one."""
    for page in adventure.pages:
        if isinstance(page.about, Site | Place) and page.about.hex:
            yield page.title, page.about.hex
    for person in adventure.people:
        if isinstance(person.where, Coord):
            yield person.name, person.where
    for plan in adventure.encounters.values():
        if plan.place:
            yield plan.name, plan.place


def land_around(region: HexMap, centres: Iterable[Coord], reach: int) -> list[Land]:
    """The hexes within reach of any of some, without what the party found in them."""
    near = {at for centre in set(centres) for at in hexes.within(centre, reach) if at in region}
    land = []
    for at in sorted(near):
        ground = region[at]
        findings = () if ground.fog == "visited" else ground.findings
        if ground.terrain != "void":
            land.append(Land(at, replace(ground, fog="unknown", findings=findings)))
    return land


def ids_of(adventure: Adventure) -> Sequence[int]:
    """Those of its pages, people and encounters, lowest first."""
    records = (*(each.id for each in adventure.pages), *(each.id for each in adventure.people))
    return sorted((*records, *adventure.encounters))


def counted_from(adventure: Adventure, start: Coord | None) -> Adventure:
    """With its ids counted from 1, and its hexes from the start. With none, it has no places."""
    ids = {old: new for new, old in enumerate(ids_of(adventure), 1)}
    return recasting.with_places(
        recasting.with_ids(adventure, ids),
        lambda at: hexes.carried(at, start, START) if start else None,
    )
