"""The entries, buttons and chips of an item, wherever it is held."""

from collections.abc import Iterator

from refscreen.base.phrases import definite
from refscreen.engine.action import BLANK
from refscreen.engine.display import Chip, Control
from refscreen.engine.mechanics import Mechanics
from refscreen.games.dead_are_coming.gear import holders, lights, storing, uses
from refscreen.games.dead_are_coming.gear.holders import Holder
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature, Item


def switch(game: Mechanics, holder: Holder, at: int, item: Item) -> Control | None:
    """What lights it or puts it out, if it is a light."""
    if item.is_lit:
        return Control(f"Put out {definite(item.name)}", lights.douse.call(holder, at), "pause")
    if not game.rules[book.Numbers].lights or not lights.minutes(game.rules, item):
        return None
    obstacle = lights.why_not_light(game.rules, holder, item)
    lighting = lights.light.call(holder, at)
    return Control(
        f"Light {definite(item.name)}", lighting, "white-balance-sunny", obstacle=obstacle
    )


def everyday(game: Mechanics, holder: Holder, at: int, item: Item) -> Iterator[Control]:
    """What is done with it in one click."""
    if control := switch(game, holder, at, item):
        yield control
    if item.uses:
        obstacle = "It is used up." if item.used >= item.uses else None
        spending = uses.spend.call(holder, at)
        yield Control(f"Spend a use of {definite(item.name)}", spending, "minus", obstacle=obstacle)


def passing_on(game: Mechanics, campaign: Campaign, holder: Holder, at: int) -> Iterator[Control]:
    """The entries that show it, and that move it to anything within reach."""
    yield Control("Show it to the players", uses.display.call(holder, at))
    if holder.is_a_creature and (group := campaign.group_of(campaign.creatures[holder.id])):
        campaign = campaign.focused_on(group.id)
    targets = [
        Control(
            holders.title(campaign, each),
            storing.transfer.call(holder, each, at),
            detail=holders.fullness(game.rules, campaign, each),
        )
        for each in holders.within_reach(campaign)
        if each != holder
    ]
    if targets:
        yield Control("Hand to", menu=targets)
    if holders.items(campaign, holder)[at].count > 1:
        some = storing.transfer.call(holder, BLANK, at, count=BLANK)
        yield Control("Hand over some…", some, form=True)


def stored(game: Mechanics, campaign: Campaign, holder: Holder, at: int) -> Iterator[Control]:
    """The whole menu of an item that nobody carries."""
    yield from everyday(game, holder, at, holders.items(campaign, holder)[at])
    yield from passing_on(game, campaign, holder, at)
    yield Control("Throw it away", storing.scrap.call(holder, at))


def for_row(game: Mechanics, creature: Creature) -> Iterator[Control]:
    """The entries for a creature's lights and for its things that have uses."""
    for at, item in enumerate(creature.items):
        yield from everyday(game, holders.pack_of(creature), at, item)


def chips(game: Mechanics, creature: Creature) -> Iterator[Chip]:
    """One for each light that it has burning."""
    for at, item in enumerate(creature.items):
        if item.is_lit:
            left = game.duration(lights.seconds_left(item))
            dousing = Control("Put it out", lights.douse.call(holders.pack_of(creature), at))
            yield Chip(f"{item.name} · {left}", "good", f"It goes out in {left}.", [dousing])
