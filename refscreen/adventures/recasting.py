"""Gives an adventure's records other ids, places, times and texts."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from refscreen.adventures.contents import Adventure
from refscreen.model.creature import OFF_STAGE, Creature, InRoom, Item, Whereabouts
from refscreen.model.hexes import Coord
from refscreen.model.journal import About, Faction, OnAgenda, Page, Place, Room, Site

Rewrite = Callable[[str], str]


def with_ids(adventure: Adventure, ids: Mapping[int, int]) -> Adventure:
    """With each record under its new id. What names an id that has no new one forgets it."""
    encounters = {
        ids[key]: replace(plan, people=tuple(ids[each] for each in plan.people if each in ids))
        for key, plan in adventure.encounters.items()
    }
    rows: dict[tuple[int, Whereabouts, str], int] = {}
    people = []
    for each in adventure.people:
        row = rows.setdefault((each.row, each.where, each.side), ids[each.id])
        people.append(replace(_person_with_ids(each, ids), row=row))
    pages = tuple(
        replace(page, id=ids[page.id], about=_about_with_ids(page.about, ids))
        for page in adventure.pages
    )
    return replace(adventure, pages=pages, people=tuple(people), encounters=encounters)


def _person_with_ids(person: Creature, ids: Mapping[int, int]) -> Creature:
    where = person.where
    if isinstance(where, InRoom):
        where = InRoom(ids[where.page]) if where.page in ids else OFF_STAGE
    faction = _new_id(person.faction, ids)
    states = person.states.with_creatures(ids.get)
    return replace(person, id=ids[person.id], where=where, faction=faction, states=states)


def _about_with_ids(about: About, ids: Mapping[int, int]) -> About:
    if isinstance(about, Site):
        return replace(about, rooms=tuple(ids[each] for each in about.rooms))
    if isinstance(about, Room):
        return replace(about, site=ids[about.site])
    if isinstance(about, OnAgenda):
        handout = _new_id(about.handout, ids)
        return replace(about, handout=handout, encounter=_new_id(about.encounter, ids))
    return about


def _new_id(old: int | None, ids: Mapping[int, int]) -> int | None:
    return None if old is None else ids.get(old)


def with_places(adventure: Adventure, new_place: Callable[[Coord], Coord | None]) -> Adventure:
    """With everything in its new hex. What has none is kept with no place, but for land."""

    def page_moved(page: Page) -> Page:
        about = page.about
        if isinstance(about, Site | Place) and about.hex:
            return replace(page, about=replace(about, hex=new_place(about.hex)))
        return page

    def person_moved(person: Creature) -> Creature:
        where = new_place(person.where) if isinstance(person.where, Coord) else person.where
        return replace(person, where=where, states=person.states.renumbered(new_place))

    return replace(
        adventure,
        pages=tuple(map(page_moved, adventure.pages)),
        people=tuple(map(person_moved, adventure.people)),
        encounters={
            key: replace(plan, place=new_place(plan.place) if plan.place else None)
            for key, plan in adventure.encounters.items()
        },
        hexes=tuple(replace(land, at=at) for land in adventure.hexes if (at := new_place(land.at))),
    )


def later(adventure: Adventure, seconds: int) -> Adventure:
    """With every time that much later, or earlier."""

    def page_later(page: Page) -> Page:
        about = page.about
        if isinstance(about, OnAgenda) and about.due is not None:
            return replace(page, about=replace(about, due=about.due + seconds))
        return page

    people = (replace(each, states=each.states.shifted(seconds)) for each in adventure.people)
    return replace(adventure, pages=tuple(map(page_later, adventure.pages)), people=tuple(people))


def with_texts(adventure: Adventure, public: Rewrite, private: Rewrite) -> Adventure:
    """With each text that can have links rewritten, by whether the players may see it."""

    def page_rewritten(page: Page) -> Page:
        about = page.about
        if isinstance(about, Faction):
            about = replace(about, goal=private(about.goal))
        if isinstance(about, Room):
            about = replace(about, hazard=private(about.hazard))
        return replace(page, about=about, public=public(page.public), private=private(page.private))

    return replace(
        adventure,
        pages=tuple(map(page_rewritten, adventure.pages)),
        people=tuple(
            replace(each, description=public(each.description), note=private(each.note))
            for each in adventure.people
        ),
        encounters={
            key: replace(plan, text=private(plan.text))
            for key, plan in adventure.encounters.items()
        },
        hexes=tuple(
            replace(land, hex=replace(land.hex, note=private(land.hex.note)))
            for land in adventure.hexes
        ),
    )


def with_creatures(adventure: Adventure, change: Callable[[Creature], Creature]) -> Adventure:
    """With each person changed, and each creature of a prepared encounter."""
    encounters = {}
    for key, plan in adventure.encounters.items():
        squads = tuple(replace(each, pattern=change(each.pattern)) for each in plan.squads)
        encounters[key] = replace(plan, squads=squads)
    return replace(adventure, people=tuple(map(change, adventure.people)), encounters=encounters)


def with_items(adventure: Adventure, change: Callable[[Item], Item]) -> Adventure:
    """With each item changed, whoever or whichever room holds it."""
    pages = tuple(
        replace(page, about=replace(page.about, items=tuple(map(change, page.about.items))))
        if isinstance(page.about, Room)
        else page
        for page in adventure.pages
    )
    return with_creatures(
        replace(adventure, pages=pages),
        lambda each: replace(each, items=tuple(map(change, each.items))),
    )
