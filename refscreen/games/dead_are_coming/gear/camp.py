"""What belongs to a whole group: the stash, its safety, its vehicle and its generator."""

from collections.abc import Mapping
from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.people import overrides, roster
from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.display import Control
from refscreen.engine.events import TimePassed
from refscreen.engine.group_words import party_does
from refscreen.engine.module import on
from refscreen.engine.params.options import NO_VALUES, Values, given
from refscreen.engine.wording import bad
from refscreen.games.dead_are_coming.gear import supplies
from refscreen.games.dead_are_coming.rulebook import book, scale
from refscreen.model.campaign import Campaign
from refscreen.model.clock import HOUR
from refscreen.model.events import Happened
from refscreen.model.names import pick_word
from refscreen.model.state import Instant, State

ON_FOOT = "On foot"
GENERATOR_RUNS = 8 * HOUR
_WALKING = book.Vehicle(speed=1)
_OTHER_NAMES = {"none": ON_FOOT, "foot": ON_FOOT, "": ON_FOOT, "mount": "Animal", "horse": "Animal"}


class Driving(State, frozen=True):
    """For each vehicle, the time driven on the unit of Fuel that is now in it."""

    name = "driving"

    seconds: Mapping[str, int] = {}


class Generator(State, frozen=True):
    """How far the generator is through its unit of Fuel."""

    name = "generator"

    burns_at: Instant | None = None
    """While it runs, when the unit is used up."""
    seconds_left: int | None = None
    """While it is off, what is left of a unit that it had begun."""


def rides(rules: Ruleset) -> Mapping[str, book.Vehicle]:
    """The vehicles by name. Where Fuel does not run out, none needs any."""
    vehicles = rules[book.Gear].vehicles
    if rules[book.Numbers].fuel:
        return vehicles
    return {name: replace(each, hours=0) for name, each in vehicles.items()}


def vehicle(rules: Ruleset, campaign: Campaign) -> book.Vehicle:
    return rides(rules).get(campaign.party.vehicle, _WALKING)


def facts(ride: book.Vehicle) -> str:
    seats = f"{ride.seats} seats"
    fuel = "1 Fuel every hour" if ride.hours == 1 else f"1 Fuel every {ride.hours} hours"
    parts = (
        f"{ride.speed} × walking",
        seats if ride.seats else "",
        fuel if ride.hours else "",
        "house rule" if ride.house else "",
    )
    return " · ".join(filter(None, parts))


def ride_control(rules: Ruleset, campaign: Campaign) -> Control:
    now = campaign.party.vehicle or ON_FOOT
    known = rides(rules)

    def detail(name: str) -> str:
        spare = "with the group" if name in campaign.party.spare_vehicles else ""
        return " · ".join(filter(None, (spare, facts(known[name]) if name in known else "")))

    menu = [
        Control(
            name,
            set_party.call(vehicle=name),
            detail=detail(name),
            checked=name == now,
        )
        for name in (ON_FOOT, *known)
    ]
    if now == ON_FOOT:
        icon = "walk"
    elif rules[book.Gear].vehicles.get(now, _WALKING).hours:
        icon = "car"
    else:
        icon = "map-marker-path"
    return Control(now, icon=icon, tip=f"{now}: click to travel another way", menu=menu)


def crowding(rules: Ruleset, campaign: Campaign) -> str:
    seats = vehicle(rules, campaign).seats
    riders = sum(
        each.values.get("population", scale.BAND if scale.of(each) else 1)
        for each in campaign.living_friends()
        if each.where == campaign.party.id
    )
    return f"{riders} people for {seats} seats" if 0 < seats < riders else ""


@action("set party", "Set the stash", "Gear")
def set_party(
    ctx: Context,
    *,
    stash: Annotated[Mapping[str, int], Values(tuple(supplies.FIELDS.values()))] = NO_VALUES,
    safe: bool | None = None,
    vehicle: roster.ShortWords = None,
    generator: bool | None = None,
) -> None:
    """Sets the stash, whether the party is somewhere safe, what it rides and whether a generator
    runs: `set party food=9 safe=yes vehicle="medium car" generator=no`."""
    if not stash and not given(safe=safe, vehicle=vehicle, generator=generator):
        raise Refused("Say what to set, as in food=9.")
    overrides.set_stash(ctx, stash, supplies.FIELDS)
    if safe is not None:
        ctx.change_party(safe=safe)
        ctx.log(f"{party_does(ctx.campaign, 'are')} {'' if safe else 'not '}somewhere safe.")
    if vehicle is not None:
        _board(ctx, _OTHER_NAMES.get(vehicle.lower(), vehicle))
    if generator is not None:
        _switch_generator(ctx, on=generator)


def _board(ctx: Context, typed: str) -> None:
    name = pick_word(typed, (ON_FOOT, *ctx.rules[book.Gear].vehicles))
    others = list(ctx.campaign.party.vehicles)
    if name in others:
        # A change between the group's own vehicles leaves none of them behind.
        others.remove(name)
        ctx.change_party(spare_vehicles=tuple(others))
    ctx.change_party(vehicle="" if name == ON_FOOT else name)
    crowded = crowding(ctx.rules, ctx.campaign)
    warning = (" (", bad(crowded), ")") if crowded else ()
    ctx.log(f"{party_does(ctx.campaign, 'travel')}: {name}", warning, ".")


def fuel(campaign: Campaign) -> int:
    """What the party's engines can draw on. The hidden keep their own."""
    carried = (each.values.get("fuel", 0) for each in campaign.living_party() if each.shown)
    return campaign.party.values.get("fuel", 0) + sum(carried)


def until_refuelling(rules: Ruleset, campaign: Campaign) -> int | None:
    """The seconds of driving left in the vehicle's present unit; None if it needs no Fuel."""
    tank = vehicle(rules, campaign).hours * HOUR
    driven = campaign.party.states[Driving].seconds.get(campaign.party.vehicle, 0)
    return tank - driven if tank else None


def drive(ctx: Context, seconds: int) -> None:
    """Counts time on the move, at most `until_refuelling`. A unit goes when its hours are up."""
    left = until_refuelling(ctx.rules, ctx.campaign)
    if left is None:
        return
    name = ctx.campaign.party.vehicle
    driven = dict(ctx.state(Driving).seconds)
    total = driven.pop(name, 0) + seconds
    if total and left != seconds:
        driven[name] = total
    ctx.put(Driving(driven))
    if left == seconds:
        supplies.spend_shared(ctx, "fuel")


def is_stranded(rules: Ruleset, campaign: Campaign) -> bool:
    return bool(vehicle(rules, campaign).hours) and not fuel(campaign)


def generator_burns_at(campaign: Campaign) -> int | None:
    """When the generator's present unit is used up; None if it is off."""
    return campaign.party.states[Generator].burns_at


def _switch_generator(ctx: Context, on: bool) -> None:
    if not on:
        stop_generator(ctx)
        ctx.log("The generator is off.")
        return
    if not ctx.rules[book.Numbers].fuel:
        raise Refused("Fuel does not run out in this campaign, so a generator needs no watching.")
    if not fuel(ctx.campaign):
        raise Refused("The generator has no Fuel: find some first.")
    if generator_burns_at(ctx.campaign) is None:
        left = ctx.state(Generator).seconds_left or GENERATOR_RUNS
        ctx.put(Generator(burns_at=ctx.now + left))
    ctx.log("The generator is on: 1 Fuel every 8 hours.")


def stop_generator(ctx: Context) -> None:
    """Keeps what is left of its unit for the next time."""
    if due := generator_burns_at(ctx.campaign):
        ctx.put(Generator(seconds_left=due - ctx.now or None))


def stop_a_dry_generator(ctx: Context) -> None:
    if generator_burns_at(ctx.campaign) and not fuel(ctx.campaign):
        stop_generator(ctx)
        stopped = Happened("generator stops")
        ctx.log("The generator has no Fuel, and ", bad("stops"), ".", public=True, event=stopped)


@on(TimePassed)
def burn_fuel(ctx: Context, _: TimePassed) -> None:
    """A running generator burns Fuel when it is due, and stops when there is none."""
    due = generator_burns_at(ctx.campaign)
    if due is not None and due <= ctx.now:
        ctx.put(Generator(burns_at=ctx.now + GENERATOR_RUNS))
        if supplies.spend_shared(ctx, "fuel"):
            ctx.log("The generator burns Fuel.", public=True)
    stop_a_dry_generator(ctx)
