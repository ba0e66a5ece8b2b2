"""Lights, which burn down as time passes for whoever holds them."""

import re
from collections.abc import Iterator, Mapping

from refscreen.actions.time import timeline
from refscreen.base.errors import Refused
from refscreen.base.phrases import definite, possessive
from refscreen.content.ruleset import Ruleset
from refscreen.engine import coming
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.events import TimePassed
from refscreen.engine.module import on
from refscreen.engine.wording import bad
from refscreen.games.dead_are_coming.gear import carrying, holders, uses
from refscreen.games.dead_are_coming.gear.holders import AHolder, Holder
from refscreen.games.dead_are_coming.gear.item_actions import Carried
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.model.campaign import Campaign
from refscreen.model.clock import MINUTE
from refscreen.model.creature import Item
from refscreen.model.journal import Page, Room
from refscreen.model.party import Party


def minutes(rules: Ruleset, item: Item) -> int:
    """How long it burns when full: its own time, or that of a light in its name. 0 if neither."""
    if item.light:
        return item.light
    words = {word.removesuffix("s") for word in re.findall(r"\w+", item.name.lower())}
    usual = rules[book.Gear].lights
    return next((usual[name] for name in usual if name.lower() in words), 0)


def seconds_left(item: Item) -> int:
    """Of a light that has been lit at some time."""
    return max(0, item.light * MINUTE - item.burnt)


def why_not_light(rules: Ruleset, holder: Holder, item: Item) -> str | None:
    if not minutes(rules, item):
        remedy = "change it, and say how many minutes it burns"
        return f"{definite(item.name, 'The')} is no light: {remedy}."
    if carrying.is_spent(item) or (item.light and not seconds_left(item)):
        return f"{definite(item.name, 'The')} is spent: repair or refill it first."
    if holder.sort in ("stash", "vehicle"):
        return f"{definite(item.name, 'The')} is packed away: hand it to someone first."
    return None


def _among_namesakes(ctx: Context, holder: Holder, carried: str | int, is_lit: bool) -> int:
    """The place of the item. Of several with one name, it is one that can be switched."""
    held = holders.items(ctx.campaign, holder)
    first = holders.find(ctx.campaign, holder, carried)
    if isinstance(carried, int):
        return first
    for at, item in enumerate(held):
        fits = item.name == held[first].name and item.is_lit == is_lit
        if fits and not why_not_light(ctx.rules, holder, item):
            return at
    return first


@action("light", "Light a light", "Gear")
def light(ctx: Context, holder: AHolder, carried: Carried) -> None:
    """Lights a flashlight, a torch or the like. It burns down as its bearer's time passes."""
    at = _among_namesakes(ctx, holder, carried, is_lit=False)
    item = holders.items(ctx.campaign, holder)[at]
    if item.is_lit:
        raise Refused(f"{definite(item.name, 'The')} is already lit.")
    if reason := why_not_light(ctx.rules, holder, item):
        raise Refused(reason)
    item = holders.alter(ctx, holder, at, light=minutes(ctx.rules, item), is_lit=True)
    left = ctx.game.duration(seconds_left(item))
    uses.tell(ctx, holder, item, f" is lit, with {left} left.", deed="light")


@action("douse", "Put a light out", "Gear")
def douse(ctx: Context, holder: AHolder, carried: Carried) -> None:
    """Puts a light out. It keeps the time that it has left."""
    at = _among_namesakes(ctx, holder, carried, is_lit=True)
    item = holders.items(ctx.campaign, holder)[at]
    if not item.is_lit:
        raise Refused(f"{definite(item.name, 'The')} is not lit.")
    holders.alter(ctx, holder, at, is_lit=False)
    left = ctx.game.duration(seconds_left(item))
    uses.tell(ctx, holder, item, f" is put out, with {left} left.", deed="put out")


class _LitRooms:
    """Gives the rooms in which a light burns.

    Time asks at every step, so the pages are read again only when one of them has changed.
    """

    def __init__(self) -> None:
        self._last: tuple[Mapping[int, Page], list[Holder]] = ({}, [])

    def __call__(self, pages: Mapping[int, Page]) -> list[Holder]:
        read, rooms = self._last
        if read is not pages:
            rooms = [
                Holder("room", page.id)
                for page in pages.values()
                if isinstance(page.about, Room) and any(each.is_lit for each in page.about.items)
            ]
            self._last = (pages, rooms)
        return rooms


_lit_rooms = _LitRooms()


def douse_all(ctx: Context) -> None:
    """Puts out every light, wherever it is."""
    packs = [holders.pack_of(creature) for creature in ctx.campaign.everyone()]
    for holder in (*packs, *_lit_rooms(ctx.campaign.pages)):
        for at, item in enumerate(holders.items(ctx.campaign, holder)):
            if item.is_lit:
                holders.alter(ctx, holder, at, is_lit=False)


def _timekeeper(campaign: Campaign, room: Holder) -> Party | None:
    """The group in a room, on whose time its lights burn. With none, they go by the clock."""
    inside = [each for each in campaign.all_groups() if each.room == room.id]
    return min(inside, key=lambda group: (group.in_hand, group.id), default=None)


def _burning(campaign: Campaign, clock_moves: bool) -> Iterator[tuple[Holder, int, Item]]:
    """Each lit item that shares the time of the group in focus, with its holder and its place."""
    for creature in campaign.everyone():
        for at, item in enumerate(creature.items):
            if item.is_lit and timeline.shares_the_time(campaign, creature, clock_moves):
                yield holders.pack_of(creature), at, item
    for room in _lit_rooms(campaign.pages):
        keeper = _timekeeper(campaign, room)
        shares_the_time = keeper.id == campaign.party.id if keeper else clock_moves
        for at, item in enumerate(holders.items(campaign, room)):
            if item.is_lit and shares_the_time:
                yield room, at, item


def next_due(campaign: Campaign) -> int:
    """When the next light goes out. With none burning it is now, which stops nothing."""
    burning = _burning(campaign, clock_moves=not campaign.party.in_hand)
    return campaign.now + min((seconds_left(item) for _, _, item in burning), default=0)


@on(TimePassed)
def burn(ctx: Context, passed: TimePassed) -> None:
    """Takes the time from each light that burnt through it."""
    for holder, at, item in list(_burning(ctx.campaign, passed.clock_moved)):
        if passed.seconds < seconds_left(item):
            holders.alter(ctx, holder, at, burnt=item.burnt + passed.seconds)
        else:
            holders.alter(ctx, holder, at, burnt=item.light * MINUTE, is_lit=False)
            uses.tell(ctx, holder, item, " ", bad("goes out"), ".", deed="lose a light")


def upcoming(rules: Ruleset, campaign: Campaign) -> Iterator[tuple[int, str]]:
    """A line for each light that burns here, with a friend, or in a room."""
    for creature in campaign.watched:
        for item in creature.items:
            if item.is_lit:
                end = campaign.time_of(creature) + seconds_left(item)
                yield coming.of(
                    campaign, creature, end, f"{possessive(creature.name)} {item.name} goes out"
                )
    for room in _lit_rooms(campaign.pages):
        start = campaign.now if _timekeeper(campaign, room) else campaign.clock.seconds
        for item in holders.items(campaign, room):
            if item.is_lit:
                place = holders.title(campaign, room)
                yield (
                    start + seconds_left(item),
                    f"{definite(item.name, 'The')} goes out in {place}",
                )
