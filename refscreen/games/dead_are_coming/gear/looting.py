"""Offers a pile of loot, and gives it out in one step."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec.structs import replace

from refscreen.actions import amounts
from refscreen.actions.people import burial
from refscreen.actions.people.overrides import MOST_SUPPLIES
from refscreen.actions.sites import keeping
from refscreen.base.errors import Refused
from refscreen.base.phrases import definite, listed, quoted
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import BurialWaits, RoomSearched, RoomsRemoved
from refscreen.engine.module import on
from refscreen.engine.params.creatures import Who
from refscreen.engine.params.plain import Phrase
from refscreen.games.dead_are_coming.gear import (
    carrying,
    holders,
    item_actions,
    loot,
    storing,
    supplies,
)
from refscreen.games.dead_are_coming.gear.holders import Holder
from refscreen.games.dead_are_coming.gear.loot import Pile, Row
from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.names import pick
from refscreen.model.sites import room_of

LIST = "Loot"
"""The panel in which the referee chooses the takers."""


def _piles(campaign: Campaign) -> dict[str, Pile]:
    dead = {each.name: Pile((each.id,)) for each in campaign.here() if not each.alive}
    return {"Fallen": Pile(loot.fallen(campaign)), "Room": Pile(room=campaign.party.room), **dead}


class WhichPile(Phrase, frozen=True):
    """A pile that has something in it, so that its offers close when it is empty."""

    stored_as: ClassVar[Any] = Pile

    def store(self, value: Pile) -> object:
        return msgspec.json.decode(msgspec.json.encode(value))

    def load(self, stored: Pile, ctx: Context) -> Pile:
        if not loot.rows(ctx.rules, ctx.campaign, stored):
            raise Refused("There is nothing there to take.")
        return stored

    def options(self, ctx: Context) -> Sequence[str]:
        return list(_piles(ctx.campaign))

    def read(self, text: str, ctx: Context) -> object:
        missing = f"{quoted(text)} is not the fallen, the room or one of the dead who are here."
        return self.store(pick(text, _piles(ctx.campaign).items(), missing))


@action("scavenge", "Take all the loot", "Gear")
def scavenge(ctx: Context, pile: Annotated[Pile, WhichPile(label="From")]) -> None:
    """Takes the loot of the `fallen`, the `room` or one of the dead. Resources go to the stash,
    and each item to whoever has the most room, or else to the vehicle or the stash."""
    rows = loot.rows(ctx.rules, ctx.campaign, pile)
    takers = pile.takers or loot.usual_takers(ctx.rules, ctx.campaign, rows)
    if len(takers) != len(rows):
        raise Refused("The loot has changed: look at the list again.")
    bodies = loot.bodies_in(ctx.campaign, pile)
    is_inherited = bool(bodies) and all(map(sides.in_party, bodies))
    is_a_find = not (pile.is_burial or pile.is_divided or is_inherited)
    left = []
    for row, taker in zip(rows, takers, strict=True):
        if taker is None:
            left.append(row)
        elif taker in loot.choices(ctx.campaign, row):
            _take_up(ctx, pile, row)
            _hand_out(ctx, row, taker, openly=is_a_find)
        else:
            raise Refused(
                f"Whoever was to take {definite(row.name)} cannot: look at the list again."
            )
    if pile.is_burial:
        for body in ctx.refs(loot.bodies_in(ctx.campaign, pile)):
            burial.lay_to_rest(body)
    elif left and not pile.is_divided:
        _leave(ctx, left)


def _take_up(ctx: Context, pile: Pile, row: Row) -> None:
    """Removes a row's thing from where it lies."""
    source = row.source
    if row.resource:
        for body in ctx.refs(loot.bodies_in(ctx.campaign, pile)):
            body.set(**{row.resource: 0})
    elif source and row.item:
        before = ctx.campaign
        if source.is_a_creature:
            carrying.disarm(ctx[source.id])
        holders.take_out(ctx, source, holders.items(ctx.campaign, source).index(row.item))
        if pile.is_divided:
            holders.weigh(ctx, source, before)
    elif source:
        _take_words(ctx, source.id, row.name)


def _take_words(ctx: Context, room: int, words: str) -> None:
    page = ctx.campaign.pages[room]
    rest = list(room_of(page).loot)
    rest.remove(words)
    keeping.disturb_loot(ctx, page, tuple(rest))


def _hand_out(ctx: Context, row: Row, taker: Holder, openly: bool) -> None:
    """Gives a row to its taker. What is taken openly is told to the players, and is in recaps."""
    if row.item:
        before = ctx.campaign
        holders.add(ctx, taker, row.item)
        storing.tell_of_putting(ctx, taker, row.name, openly)
        holders.weigh(ctx, taker, before)
    elif row.is_supplies:
        for units, kind in supplies.loot_in(amounts.rolled(ctx, row.name)):
            _hand_out_supplies(ctx, min(units, MOST_SUPPLIES), kind, taker, openly)
        _recall_remark(ctx, row)
    else:
        text, remark = carrying.split_remark(ctx.rules, row.name)
        storing.put_new(ctx, taker, text, remark, openly)


def _recall_remark(ctx: Context, row: Row) -> None:
    """Logs the referee's remark on supplies, which are only counted and so can keep no note."""
    name, remark = carrying.split_remark(ctx.rules, row.name)
    if remark:
        ctx.log(f"Your note on {definite(name)}: {remark}")


def _hand_out_supplies(
    ctx: Context, units: int, kind: supplies.Loot, taker: Holder, openly: bool
) -> None:
    if taker.is_a_creature:
        item_actions.hand_over(ctx[taker.id], f"{units} {kind.title()}", openly=openly)
        return
    with ctx.focused_on(taker.id):
        supplies.gain(ctx, units, kind, is_a_find=openly)


def _summary(rows: Sequence[Row]) -> str:
    """Every name once, with how many rows have it."""
    counts = Counter(row.name for row in rows)
    names = [name if count == 1 else f"{name} ×{count}" for name, count in counts.items()]
    return listed(names, most=len(names))


def _leave(ctx: Context, left: Sequence[Row]) -> None:
    """Lists what was not taken. Indoors, things that lay nowhere now lie in the room."""
    ctx.log(f"Left behind: {_summary(left)}.")
    loose = [row.name for row in left if not (row.source or row.resource)]
    if loose and ctx.campaign.party.room is not None:
        page = ctx.campaign.pages[ctx.campaign.party.room]
        keeping.disturb_loot(ctx, page, (*room_of(page).loot, *loose))


@on(RoomsRemoved)
def fetch_what_was_left(ctx: Context, removed: RoomsRemoved) -> None:
    """Supplies that the party left in the rooms go back to the stash, as items do."""
    for page in removed.pages:
        room = room_of(page)
        left = Counter(room.loot) - Counter(room.prepared_loot)
        for words in left.elements():
            row = loot.row_of(ctx.rules, words)
            if row.is_supplies:
                _take_words(ctx, page.id, words)
                _hand_out(ctx, row, holders.stash_of(ctx.campaign.party), openly=False)


def offer(ctx: Context, pile: Pile, at_once: str = "Take it all") -> None:
    """Offers the list beside the last line, and one click that gives it out as usual.

    Both last while the group stays where it is.
    """
    pile = replace(pile, place=loot.place_of(ctx.campaign))
    if loot.rows(ctx.rules, ctx.campaign, pile):
        usual = ctx.offer(at_once, scavenge.call(pile))
        ctx.offer("Share it out…", scavenge.call(pile), instead_of=usual, page=LIST)


def announce(ctx: Context, pile: Pile) -> None:
    """Logs what a pile holds, if anything, and offers it."""
    if rows := loot.rows(ctx.rules, ctx.campaign, pile):
        ctx.log(f"Loot: {_summary(rows)}.")
        offer(ctx, pile)


@on(RoomSearched)
def offer_the_finds(ctx: Context, searched: RoomSearched) -> None:
    """A room's things make one list."""
    offer(ctx, Pile(room=searched.room))


def offer_body(body: CreatureRef) -> None:
    """Offers the list of what one of the dead has."""
    pile = Pile((body.id,))
    if loot.rows(body.rules, body.ctx.campaign, pile):
        body.ctx.offer("Share out their things…", scavenge.call(pile), page=LIST)


@on(BurialWaits)
def offer_before_burial(ctx: Context, waiting: BurialWaits) -> None:
    """Offers the list of a body's items, or to bury them too."""
    body = ctx[waiting.who]
    pile = Pile((body.id,), is_burial=True)
    rows = loot.rows(ctx.rules, ctx.campaign, pile)
    burial.tell_of_waiting(body, _summary(rows))
    sharing = ctx.offer("Share out and bury…", scavenge.call(pile), page=LIST)
    untouched = replace(pile, takers=(None,) * len(rows))
    ctx.offer("Bury with it all", scavenge.call(untouched), instead_of=sharing)


@action("divide", "Share out someone's items", "Gear")
def divide(ctx: Context, owner: Annotated[CreatureRef, Who(label="Name")]) -> None:
    """Lists someone's items, and offers to choose who takes each."""
    pile = Pile((owner.id,), is_divided=True)
    rows = loot.rows(ctx.rules, ctx.campaign, pile)
    if not rows:
        ctx.log(owner, " has nothing here to be shared out.")
        return
    ctx.log(owner, f"'s things are to be shared out: {_summary(rows)}.")
    offer(ctx, pile, at_once="To whoever has room")


@action("search", "Search a body", "Gear", in_person=True)
def search(ctx: Context, creature: CreatureRef) -> None:
    """Moves someone's Resources to the stash, and lists their items for the taking."""
    found: dict[str, int] = {kind: creature[kind] for kind in supplies.FIELDS}
    for kind, units in found.items():
        supplies.stock(ctx, kind, units)
    creature.set(**dict.fromkeys(found, 0))
    carrying.disarm(creature)
    taken = f" is searched: {supplies.spelled(found)} to the stash."
    ctx.log(creature, taken, public=True, about=creature.id)
    if creature.record.items:
        ctx.log(f" Also: {carrying.names(creature.record.items)}.", follows=True)
        offer_body(creature)
