"""Fills a rolled site's rooms, and empties them of what was rolled. The game rolls its own part."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from refscreen.actions import amounts
from refscreen.actions.people import roster
from refscreen.actions.sites import keeping
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.cup import Cup
from refscreen.engine.events import Signal
from refscreen.model import sides
from refscreen.model.creature import Creature, InRoom
from refscreen.model.face import UNDECIDED
from refscreen.model.journal import Page
from refscreen.model.sites import Building, room_of
from refscreen.sites import geometry
from refscreen.sites.generator.chance import Chance

if TYPE_CHECKING:
    from refscreen.sites.generator.kinds import BuildingKind, RoomKind

Share = Literal["occupants", "finding", "hazard", "quiet"]
SHARES: tuple[Share, ...] = ("occupants", "finding", "quiet", "occupants", "hazard", "quiet")
"""Dealt round the rooms, so that even a small site has its thirds."""
_ODDS_OF_A_THING = 1 / 2
_ODDS_OF_A_DETAIL = 1 / 3
_ODDS_OF_ITS_OWN_HAZARD = 2 / 3
_USUAL_SQUARES = 20
_SQUARES_EACH = 6
_MOST_OCCUPANTS = 6
_THOROUGHFARES = ("passage", "stairs")
"""Nobody keeps stores in these, so their share is a hazard instead."""
_PARAGRAPH = "\n\n"


class Stocking(Signal, frozen=True):
    """A room is being filled. The game adds the thing in its own terms, and rolls the share."""

    room: Page
    share: Share
    thing: str | None
    """Something that belongs in such a room, such as "3 Food"."""
    chance: Chance


@contextmanager
def _seeded(ctx: Context, seed: int) -> Iterator[Chance]:
    """Takes every die meanwhile from the seed, so that none is asked for or recorded."""
    cup = ctx.cup
    ctx.cup = Cup(f"stocking {seed}")
    try:
        yield Chance(ctx.cup.fresh_seed())
    finally:
        ctx.cup = cup


def stock_site(ctx: Context, site: Building, kind: BuildingKind, seed: int) -> None:
    """Fills every room of a site that has just been generated."""
    with _seeded(ctx, seed) as chance:
        for turn, page in enumerate(chance.shuffled(site.pages.values())):
            room = room_of(page)
            keeping.put_room(ctx, page, rolled=(room.name, page.public))
            _fill(ctx, page, kind.room(room.purpose), SHARES[turn % len(SHARES)], chance)


def stock_room(ctx: Context, page: Page, kind: RoomKind | None) -> None:
    """Fills one room, with any share."""
    with _seeded(ctx, ctx.cup.fresh_seed()) as chance:
        _fill(ctx, page, kind, chance.pick(SHARES), chance)


def _fill(ctx: Context, page: Page, kind: RoomKind | None, share: Share, chance: Chance) -> None:
    if share == "finding" and room_of(page).purpose in _THOROUGHFARES:
        share = "hazard"
    thing = None
    if kind is not None:
        used = rolled_in(keeping.read(ctx, page))
        details = [each for each in kind.secret if each not in used]
        if details and chance.happens(_ODDS_OF_A_DETAIL):
            add_detail(ctx, page, chance.pick(details))
        hazards = [each for each in kind.hazard if each not in used]
        if hazards and share == "hazard" and chance.happens(_ODDS_OF_ITS_OWN_HAZARD):
            add_hazard(ctx, page, chance.pick(hazards))
            share = "quiet"
        things = [each for each in kind.loot if each not in used]
        is_worth_a_lock = kind.door in ("locked", "secret")
        if things and (is_worth_a_lock or chance.happens(_ODDS_OF_A_THING)):
            thing = amounts.rolled(ctx, chance.pick(things))
    ctx.emit(Stocking(page, share, thing, chance))


def rolled_in(site: Building) -> set[str]:
    """All the words that were rolled for its rooms."""
    return {words for room in site.rooms.values() for words in room.rolled}


def occupants_of(ctx: Context, site: Building) -> list[Creature]:
    """Everyone who is in one of its rooms."""
    return [each for page in site.pages.values() for each in ctx.campaign.in_room(page.id)]


def squares_in(page: Page) -> int:
    """The size of a room's floor."""
    shape = room_of(page).shape
    return int(geometry.area(shape.outline)) if shape else _USUAL_SQUARES


def space_in(page: Page) -> int:
    """How many occupants suit a room."""
    return min(max(squares_in(page) // _SQUARES_EACH, 1), _MOST_OCCUPANTS)


def _note_as_rolled(ctx: Context, page: Page, words: Sequence[str], **fields: object) -> Page:
    rolled = room_of(ctx.campaign.pages[page.id]).rolled
    return keeping.put_room(ctx, page, rolled=(*rolled, *words), **fields)


def add_thing(ctx: Context, page: Page, thing: str) -> None:
    """Adds to what a search of the room turns up."""
    loot = room_of(ctx.campaign.pages[page.id]).loot
    _note_as_rolled(ctx, page, [thing], loot=(*loot, thing))


def add_hazard(ctx: Context, page: Page, hazard: str) -> None:
    """Gives a room a hazard, unless it has the referee's own."""
    if not room_of(ctx.campaign.pages[page.id]).hazard:
        _note_as_rolled(ctx, page, [hazard], hazard=hazard)


def add_detail(ctx: Context, page: Page, detail: str) -> None:
    """Adds a paragraph to a room's private text."""
    detail = " ".join(detail.split())
    page = _note_as_rolled(ctx, page, [detail])
    private = _PARAGRAPH.join(filter(None, (page.private, detail)))
    keeping.put_pages(ctx, [replace(page, private=private)])


def _as_rolled(creature: Creature) -> str:
    """Words that fit it only until it is renamed, and never a later namesake."""
    return f"{creature.name} #{creature.id}"


def add_occupants(
    ctx: Context, page: Page, pattern: Creature, count: int, called: str | None = None
) -> list[CreatureRef]:
    """Adds creatures to a room, unseen."""
    added = roster.admit_to_place(ctx, pattern, count, called, InRoom(page.id))
    _note_as_rolled(ctx, page, [_as_rolled(each.record) for each in added])
    return added


def own_writing(page: Page) -> Mapping[str, Sequence[str]]:
    """What the referee has put in a room, by the field that holds it."""
    room = room_of(page)
    written = {
        "name": [room.name],
        "public": [page.public],
        "private": page.private.split(_PARAGRAPH),
        "loot": list(room.loot),
        "hazard": [room.hazard],
    }
    return {
        field: [each for each in texts if each and each not in room.rolled]
        for field, texts in written.items()
    }


def dismiss_the_rolled(ctx: Context, creatures: Sequence[Creature], site: Building) -> None:
    """Removes those who were rolled for the site, unless they are met or written about."""
    rolled = rolled_in(site)

    def is_untouched(creature: Creature) -> bool:
        is_pictured = creature.portraits or creature.face != UNDECIDED
        if creature.note or creature.description or is_pictured:
            return False
        if creature.met or sides.is_friend(creature) or creature.faction is not None:
            return False
        return _as_rolled(creature) in rolled

    roster.take_out(ctx, ctx.refs(filter(is_untouched, creatures)))


def empty(ctx: Context, page: Page) -> None:
    """Takes out of a room the contents that were rolled for it, and leaves the rest."""
    room = room_of(page)
    dismiss_the_rolled(ctx, list(ctx.campaign.in_room(page.id)), keeping.read(ctx, page))
    own = own_writing(page)
    emptied = replace(
        room,
        loot=tuple(own["loot"]),
        loot_at_first=None,
        hazard="".join(own["hazard"]),
        is_searched=False,
        is_picked_clean=False,
        rolled=tuple(each for each in room.rolled if each in (room.name, page.public)),
    )
    keeping.put_pages(ctx, [replace(page, about=emptied, private=_PARAGRAPH.join(own["private"]))])
