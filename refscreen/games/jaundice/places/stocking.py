"""Stocks a site's rooms (house rule). The book has no tables for it."""

import re

from msgspec.structs import replace

from refscreen.actions import amounts
from refscreen.actions.sites import generating, keeping, stocking
from refscreen.content.ruleset import RuleData
from refscreen.engine.context import Context
from refscreen.engine.module import on
from refscreen.games.jaundice.foes import strangers, zombies

_STRANGER = "Stranger"
_ODDS_OF_THE_LIVING = 1 / 4
_DAMAGE_DIE = re.compile(r" \(d\d+\)$")


class Stock(RuleData, frozen=True):
    """What Barnestown's buildings may hold."""

    file = "jaundice/data/stocking.yaml"

    places: tuple[str, ...]
    uncounted: dict[str, str]
    """Things in place of the supplies that this game does not count."""
    dead: tuple[str, ...]
    living: tuple[str, ...]
    findings: tuple[str, ...]
    hazards: tuple[str, ...]


@on(stocking.Stocking)
def stock(ctx: Context, order: stocking.Stocking) -> None:
    """Rolls a room's share. Its occupants wait there unseen, with a private note on them."""
    data = ctx.rules[Stock]
    page = order.room
    site = keeping.read(ctx, page)
    used = stocking.rolled_in(site)

    def fresh(lines: tuple[str, ...]) -> str:
        unused = [line for line in lines if not any(each.endswith(line) for each in used)]
        return order.chance.pick(unused or lines)

    if order.thing:
        _, _, supply = order.thing.partition(" ")
        stocking.add_thing(ctx, page, data.uncounted.get(supply, _DAMAGE_DIE.sub("", order.thing)))
    if order.share == "finding":
        stocking.add_thing(ctx, page, amounts.rolled(ctx, fresh(data.findings)))
    elif order.share == "hazard":
        stocking.add_hazard(ctx, page, fresh(data.hazards))
    elif order.share == "occupants":
        if order.chance.happens(_ODDS_OF_THE_LIVING) and not stocking.occupants_of(ctx, site):
            pattern = replace(strangers.pattern_of(ctx.rules, strangers.SURVIVOR), alias=_STRANGER)
            stocking.add_occupants(ctx, page, pattern, 1, strangers.SURVIVOR)
            stocking.add_detail(ctx, page, fresh(data.living))
        else:
            count = order.chance.whole(1, stocking.space_in(page))
            stocking.add_occupants(ctx, page, zombies.PATTERN, count)
            dead = "The zombie here is" if count == 1 else "The zombies here are"
            stocking.add_detail(ctx, page, f"{dead} {fresh(data.dead)}")


@on(generating.PlaceWanted)
def roll_a_place(ctx: Context, wanted: generating.PlaceWanted) -> None:
    """Rolls one of the places that a town has."""
    places = ctx.rules[Stock].places
    roll = ctx.roll(f"d{len(places)}", "Which place", unasked=True)
    generating.generate_site.rule(ctx, places[roll.total - 1], at=wanted.at)
