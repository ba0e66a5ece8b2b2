"""Stocks a site's rooms from the tables of its hex's area (house rule)."""

import re
from collections.abc import Iterator, Sequence

from refscreen.actions.sites import generating, keeping, stocking
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.content.drawing import Draw
from refscreen.content.ruleset import RuleData
from refscreen.engine.context import Context
from refscreen.engine.module import on
from refscreen.games.dead_are_coming.combat import arrivals, foes
from refscreen.games.dead_are_coming.gear import supplies
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.games.dead_are_coming.rulebook.book import BookTable
from refscreen.games.dead_are_coming.time import encounters
from refscreen.journal.public_text import unlinked
from refscreen.model.creature import Creature
from refscreen.model.hexmap import Finding
from refscreen.model.journal import Page
from refscreen.model.sites import Building, room_of
from refscreen.model.table import Table
from refscreen.sites.catalogue import Catalogue

_MOST_TRIES = 30
_GREAT_HP = 10
"""From here up, a site has one of a kind at most, and only in a room that is large enough."""
_SQUARES_FOR_THE_GREAT = 20
_SQUARES_FOR_A_SIGHT = 12
_ROOMS_FOR_MORE_LIVING = 14
"""The living hold one room of a site, and one more for each so many that it has."""
_LEADING_NUMBER = re.compile(r"^\d+(?= )")


class Indoors(RuleData, frozen=True):
    """Which findings and hazards suit a room, by the words of their rows."""

    file = "the-dead-are-coming/data/stocking.yaml"

    never: frozenset[str]
    outdoors: frozenset[str]
    ground: frozenset[str]
    sights: frozenset[str]


@on(stocking.Stocking)
def stock(ctx: Context, order: stocking.Stocking) -> None:
    """Rolls a room's share. Where no hazard suits it, it gets a finding."""
    page = order.room
    site = keeping.read(ctx, page)
    area = encounters.area(ctx.rules, ctx.campaign, site.site.hex)
    if order.thing:
        stocking.add_thing(ctx, page, order.thing)
    if order.share == "occupants":
        _add_occupants(ctx, page, site, _table_of_encounters(ctx, site, area))
    elif order.share == "hazard" and (hazard := _suitable(ctx, page, area.places["Hazards"])):
        stocking.add_hazard(ctx, page, hazard.text)
    elif order.share != "quiet" and (found := _suitable(ctx, page, area.places["Findings"])):
        _add_finding(ctx, page, found)


def _draws(ctx: Context, table: Table | BookTable) -> Iterator[Draw]:
    return (ctx.draw(table) for _ in range(_MOST_TRIES))


def _suitable(ctx: Context, page: Page, table: BookTable) -> Draw | None:
    """A result that suits the room, and that the site does not have yet."""
    indoors = ctx.rules[Indoors]
    room = room_of(page)
    unsuitable = set(indoors.never)
    if not (room.shape and room.shape.is_outdoors):
        unsuitable |= indoors.outdoors
    if room.floor > 0:
        unsuitable |= indoors.ground
    if stocking.squares_in(page) < _SQUARES_FOR_A_SIGHT:
        unsuitable |= indoors.sights
    used = stocking.rolled_in(keeping.read(ctx, page))
    for drawn in _draws(ctx, table):
        is_new = used.isdisjoint((drawn.text, _as_a_sight(drawn)))
        if is_new and drawn.row.text not in unsuitable:
            return drawn
    return None


def _as_a_sight(drawn: Draw) -> str:
    return f"Finding: {drawn.text}."


def _add_finding(ctx: Context, page: Page, drawn: Draw) -> None:
    """The book's stores are those of a whole place, so they are cut down to the room's size."""
    if drawn.row.text in ctx.rules[Indoors].sights:
        stocking.add_detail(ctx, page, _as_a_sight(drawn))
        return
    most = stocking.squares_in(page) if supplies.exactly(drawn.text) else stocking.space_in(page)
    words = unlinked(ctx.campaign, drawn.text)
    thing = _LEADING_NUMBER.sub(lambda units: str(min(int(units[0]), most)), words)
    stocking.add_thing(ctx, page, thing)


def _table_of_encounters(ctx: Context, site: Building, area: book.Area) -> Table:
    """The site's own table, or its hex's, or its terrain's, or else its area's."""
    names = [site.site.encounters]
    if site.site.hex:
        place = ctx.campaign.map[site.site.hex]
        names += [place.table, ctx.campaign.map.tables.get(place.terrain, "")]
    return next(filter(None, map(ctx.tables.get, names)), ctx.tables[area.encounters])


def _add_occupants(ctx: Context, page: Page, site: Building, table: Table) -> None:
    """Adds the first encounter that suits the room, with as many of it as there is space for."""
    for drawn in _draws(ctx, table):
        mentions = bestiary.named_in(ctx.rules, drawn.text)
        patterns = [bestiary.pattern(*bestiary.find(ctx.rules, each.kind)) for each in mentions]
        if patterns and _do_suit(ctx, patterns, page, site):
            counts = [ctx.roll(each.amount, each.kind).total for each in mentions]
            _admit(ctx, page, drawn.text, list(zip(patterns, counts, strict=True)))
            return


def _do_suit(ctx: Context, patterns: Sequence[Creature], page: Page, site: Building) -> bool:
    """Whether they fit the room, and would not make a crowd of rivals or monsters of the site."""
    if len(patterns) > stocking.space_in(page):
        return False
    others = stocking.occupants_of(ctx, site)
    kinds = {each.kind for each in others}
    rooms_of_the_living = {each.where for each in others if not each.is_("zombie")}
    has_its_living = len(rooms_of_the_living) > len(site.pages) // _ROOMS_FOR_MORE_LIVING
    is_cramped = stocking.squares_in(page) < _SQUARES_FOR_THE_GREAT
    for pattern in patterns:
        if pattern.is_("band", "machine"):
            return False
        if pattern.values["hp"] >= _GREAT_HP and (is_cramped or pattern.kind in kinds):
            return False
        if not pattern.is_("zombie") and (has_its_living or pattern.kind in kinds):
            return False
    return True


def _admit(ctx: Context, page: Page, text: str, squads: Sequence[tuple[Creature, int]]) -> None:
    """Adds at least one of each kind, on the side that an encounter roll would give."""
    if not all(pattern.is_("zombie") for pattern, _ in squads):
        reaction = ctx.draw(BookTable.REACTION).text
        stocking.add_detail(ctx, page, f"Reaction of the living here: {reaction}.")
        text = f"{text} · {reaction}"
    spare = stocking.space_in(page) - len(squads)
    for pattern, wanted in squads:
        more = min(max(wanted - 1, 0), spare)
        spare -= more
        cast = arrivals.as_met(ctx, text, pattern)
        for creature in stocking.add_occupants(ctx, page, cast, 1 + more):
            foes.equip(creature)


@on(generating.PlaceWanted)
def roll_a_place(ctx: Context, wanted: generating.PlaceWanted) -> None:
    """Rolls the area's places or structures. A hex that has no such result keeps this one."""
    places = encounters.area(ctx.rules, ctx.campaign, wanted.at).places
    heading = "Places" if "Places" in places else "Structures"
    drawn = ctx.draw(places[heading], unasked=True)
    entry = ctx.rules[Catalogue].mentioned_in(drawn.text)
    if entry is None:
        raise Refused(
            f"{drawn.table.name} gave {quoted(drawn.text)}, which is no kind of building."
        )
    if wanted.at:
        known = ctx.campaign.map[wanted.at].findings
        if all(each.table != heading for each in known):
            findings = (*known, Finding(heading, drawn.text))
            ctx.change(map=ctx.campaign.map.changed(wanted.at, findings=findings))
    ctx.log(drawn.table.name, drawn.roll, f": {drawn.text}.")
    generating.generate_site.rule(ctx, entry.word, at=wanted.at)
