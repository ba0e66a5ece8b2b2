"""Overland travel and foraging, a watch at a time."""

from typing import Annotated

from refscreen.actions.map import map_making, mapping
from refscreen.actions.people import whereabouts
from refscreen.actions.places import exploring, indoors, moving_on, placing
from refscreen.actions.time import timeline, turn_order
from refscreen.base.errors import Refused
from refscreen.dice.notation import Pool
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.actors import those_able
from refscreen.engine.context import Context
from refscreen.engine.events import Began
from refscreen.engine.group_words import of_the_party, party_does, party_s
from refscreen.engine.module import on
from refscreen.engine.params.hexes import Where
from refscreen.engine.wording import bad, fact, named, they_are
from refscreen.games.dead_are_coming.body import saves
from refscreen.games.dead_are_coming.combat import fights, plans
from refscreen.games.dead_are_coming.gear import camp, supplies
from refscreen.games.dead_are_coming.overland import places, route_planning
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import consequences, days, passing, weather
from refscreen.games.dead_are_coming.time.watches import MARCH
from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.events import Afflicted, Did
from refscreen.model.hexes import Coord
from refscreen.model.journal import Page, Place, Site
from refscreen.model.state import State

_FIRST_MAP = (26, 16)


class Exposure(State, frozen=True):
    """Whether the party has made its saves against the weather in this watch on the move."""

    name = "exposure"

    has_saved: bool = False


def _why_not_set_out(campaign: Campaign) -> str | None:
    if not campaign.living_party():
        return "There is nobody to go: add a survivor first."
    return turn_order.needs_peace(campaign)


def _set_out(ctx: Context, seconds: int = book.WATCH) -> None:
    days.mind_the_dying(ctx, seconds)
    if ctx.campaign.party.safe:
        ctx.change_party(safe=False)
        ctx.log(f"{party_does(ctx.campaign, 'leave')} {party_s(ctx.campaign)} safe place.")


def _mark_those_who_cannot_walk(ctx: Context) -> None:
    """Passengers need not be able to move, so long as somebody can drive."""
    travellers = [each for each in ctx.friends() if each.record.where == ctx.campaign.party.id]
    unable = [each for each in travellers if not each.can(Ability.MOVE)]
    ride = camp.vehicle(ctx.rules, ctx.campaign)
    if (ride.seats or ride.floats) and unable != travellers:
        return
    for creature in unable:
        creature.attempts(Ability.MOVE)
        ctx.log(creature, " sets out.")


def _leave_foes(ctx: Context) -> None:
    """Leaves the living behind. The nameless dead are cleared away, unless a group stays."""
    campaign = ctx.campaign
    others = (each for each in campaign.with_group(campaign.party) if not sides.is_friend(each))
    dead = [each for each in others if not each.alive and not each.absence]
    if dead and not any(campaign.is_beside(dead[0], each) for each in campaign.other_groups()):
        ctx.log(they_are(dead), " left lying.")
        fights.clear_away(ctx, dead)
    if left := moving_on.leave_behind(ctx):
        follow = whereabouts.offer_to_follow(ctx, left)
        if seen := [each for each in left if sides.is_enemy(each.record) and each.record.shown]:
            ctx.offer("Remove them", fights.dismiss_foes.call(seen), instead_of=follow)


def _exhausted(ctx: Context) -> int:
    return sum(each.has("Exhausted") for each in ctx.party())


def _weather_saves(ctx: Context) -> bool:
    """Once in a watch on the move, as soon as the party is out in dangerous weather.

    Tells whether a failure awaits the referee's choice of a cost.
    """
    clock = ctx.campaign.clock
    numbers = ctx.rules[book.Numbers]
    sheltered = numbers.vehicles_shelter and camp.vehicle(ctx.rules, ctx.campaign).closed
    if sheltered or not weather.is_dangerous(ctx.rules, clock) or ctx.state(Exposure).has_saved:
        return False
    ctx.put(Exposure(has_saved=True))
    exposed = [
        each for each in ctx.party() if days.tires(each.record) and not each.has("Exhausted")
    ]
    someone_failed = False
    for result in saves.group_save(exposed, "str", clock.weather, stake="weather"):
        is_exhausted = numbers.weather_exhausts and not result.passed
        outcome = fact("Exhausted", ": ", bad("Exhausted")) if is_exhausted else ()
        working = (f" in the {clock.weather}: ", result.working, outcome, ".")
        result.creature.tell(working, event=result.event)
        if is_exhausted:
            result.creature.gain("Exhausted")
            result.creature.tell_more(event=Afflicted(result.creature.id, "Exhausted"))
            ctx.offer(
                "Something else instead…",
                consequences.consequence.call([result.creature], instead=True),
            )
        elif not result.passed:
            ctx.offer("Consequences…", consequences.consequence.call([result.creature]))
            someone_failed = True
    return someone_failed


def _pages_in(campaign: Campaign, at: Coord) -> list[Page]:
    """The places and sites of a hex."""
    on_the_map = (Place, Site)
    pages = campaign.pages.values()
    return [each for each in pages if isinstance(each.about, on_the_map) and each.about.hex == at]


def _is_prepared(campaign: Campaign, at: Coord) -> bool:
    """Whether the referee has a note, an encounter, a place or a site for a hex."""
    return bool(campaign.map[at].note or plans.waiting_in(campaign, at) or _pages_in(campaign, at))


class _Travelling(passing.Pastime):
    """On the move along a route, which it uses up. Half-done progress is kept."""

    def __init__(self, route: list[Coord], stopping: bool) -> None:
        self._route = route
        self._stopping = stopping
        self._entered: list[Coord] = []
        self._reported = True
        self.awaits_a_cost = False
        """Whether a failed weather save has left something for the referee to settle."""

    def is_over(self, ctx: Context) -> bool:
        if super().is_over(ctx) or not self._route or timeline.time_to_spare(ctx.campaign) == 0:
            return True
        return camp.is_stranded(ctx.rules, ctx.campaign)

    def begin_step(self, ctx: Context) -> int:
        moving_on.set_out_toward(ctx, self._route[0])
        self.awaits_a_cost |= _weather_saves(ctx)
        limits = [
            MARCH.keep(ctx),
            route_planning.seconds_to_enter(ctx.rules, ctx.campaign, self._route[0]),
        ]
        if driving := camp.until_refuelling(ctx.rules, ctx.campaign):
            limits.append(driving)
        # The generator may take the last of the Fuel.
        if due := camp.generator_burns_at(ctx.campaign):
            limits.append(due - ctx.now)
        return min(limits)

    def end_step(self, ctx: Context, seconds: int) -> None:
        camp.drive(ctx, seconds)
        self._cover_ground(ctx, seconds)
        if seconds in (MARCH.until_encounter(ctx.campaign), MARCH.left(ctx.campaign)):
            self.report(ctx)
        if seconds == MARCH.left(ctx.campaign):
            ctx.drop(Exposure)
        MARCH.spend(ctx, seconds)

    def between_steps(self, ctx: Context) -> None:
        """Saves only what the log has told of."""
        if not MARCH.left(ctx.campaign):
            ctx.checkpoint()

    def _cover_ground(self, ctx: Context, seconds: int) -> None:
        ahead = self._route[0]
        party = ctx.campaign.party
        self._reported = False
        if seconds == route_planning.seconds_to_enter(ctx.rules, ctx.campaign, ahead):
            moving_on.arrive(ctx, self._route.pop(0))
            self._entered.append(ahead)
            if plans.waiting_in(ctx.campaign, ahead):
                ctx.interrupted = True
            if self._stopping and _is_prepared(ctx.campaign, ahead):
                ctx.came_due = True
            return
        covered = seconds * route_planning.speed(ctx.rules, ctx.campaign)
        if ahead == party.hex:
            ctx.change_party(progress=party.progress - covered)
        else:
            ctx.change_party(progress=party.progress + covered)

    def report(self, ctx: Context) -> None:
        """Says how far the party has come, unless that has just been said."""
        if not self._reported:
            _report(ctx, self._entered, self._route)
        self._entered = []
        self._reported = True


def _report(ctx: Context, entered: list[Coord], route: list[Coord]) -> None:
    if entered:
        way = f", after {len(entered)} hexes" if len(entered) > 1 else ""
        place = mapping.described(ctx.campaign.map, entered[-1])
        event = mapping.entering(ctx.campaign, entered)
        ctx.log(f"{party_does(ctx.campaign, 'enter')} {place}{way}.", event=event)
        places.arrive(ctx, entered[-1])
        for page in _pages_in(ctx.campaign, entered[-1]):
            ctx.log(named(page), " is in this hex.")
        moving_on.say_who_is_here(ctx)
    if route and ctx.campaign.party.heading:
        left = ctx.game.duration(route_planning.seconds_to_enter(ctx.rules, ctx.campaign, route[0]))
        ahead = mapping.described(ctx.campaign.map, route[0])
        ctx.log(f"{party_does(ctx.campaign, 'are')} {left} from {ahead}.")


def _watch_or_less(campaign: Campaign) -> int:
    """A watch, or while another group fights as much of one as is in hand."""
    spare = timeline.time_to_spare(campaign)
    return book.WATCH if spare is None else min(book.WATCH, spare)


@action("travel", "Travel", "Map", obstacle=_why_not_set_out)
def travel(
    ctx: Context,
    destination: Annotated[Coord, Where(label="Hex")],
    onward: bool = False,
    stopping: bool = False,
) -> None:
    """One watch along the quickest way to a hex; `onward` goes on until the party arrives or
    something happens. With `stopping`, as from the map, it stops at a hex that has a note, a place
    or a site. Rough ground takes twice as long. Dangerous weather may ask a STR save."""
    campaign = ctx.campaign
    route = route_planning.route(ctx.rules, campaign, destination)
    here = campaign.party.hex
    if here is None or not route:
        raise Refused(route_planning.no_way(ctx.rules, campaign, destination))
    if camp.is_stranded(ctx.rules, campaign):
        raise Refused(f"The {campaign.party.vehicle} has no Fuel: find some, or go on foot.")
    unfinished = passing.TRAVEL.left(campaign)
    watch = min(unfinished or book.WATCH, _watch_or_less(campaign))
    end = ctx.now + watch
    whole_way = route_planning.seconds_along(ctx.rules, campaign, route) if onward else 0
    _set_out(ctx, max(book.WATCH, whole_way))
    passing.move_on(ctx)
    _mark_those_who_cannot_walk(ctx)
    _leave_foes(ctx)
    indoors.step_outside(ctx)
    exploring.explore(ctx, here)
    tired = _exhausted(ctx)
    journey = _Travelling(route, stopping)
    passing.pass_time(ctx, watch, journey)
    while onward and not journey.is_over(ctx) and _exhausted(ctx) <= tired:
        if journey.awaits_a_cost:
            break
        journey.between_steps(ctx)
        passing.pass_time(ctx, _watch_or_less(ctx.campaign), journey)
    journey.report(ctx)
    if route and ctx.campaign.party.hex == here:
        on_the_way = of_the_party(ctx.campaign, "on the way")
        words = f"{party_does(ctx.campaign, 'are')} still on the way."
        ctx.log(words, public=True, event=on_the_way)
    if camp.is_stranded(ctx.rules, ctx.campaign):
        stranded = of_the_party(ctx.campaign, "out of fuel")
        ctx.log(
            f"{party_does(ctx.campaign, 'run')} ",
            bad("out of Fuel"),
            ".",
            public=True,
            event=stranded,
        )
    elif ctx.came_due and route and (onward or ctx.now < end):
        passing.TRAVEL.note(ctx, 0 if onward else end - ctx.now)
        ctx.log("The journey is interrupted.")
        ctx.offer("Travel on", travel.call(destination, onward, stopping))
    elif route and not onward and ctx.now - campaign.now == unfinished:
        ctx.log("That finishes the watch that was interrupted.")


@action("forage", "Forage", "Map", obstacle=_why_not_set_out)
def forage(ctx: Context) -> None:
    """Takes a watch. Each survivor who can act rolls for Resources, half Water and half Food."""
    if ctx.campaign.party.room is not None:
        _leave_foes(ctx)
        indoors.step_outside(ctx)
        placing.meet_stayers(ctx)
        moving_on.name_those_found(ctx)
    resumed = passing.FORAGING.left(ctx.campaign)
    forages = party_does(ctx.campaign, "forage")
    foraging = of_the_party(ctx.campaign, "forage")
    ctx.log(f"{forages} on." if resumed else f"{forages}.", public=True, event=foraging)
    _set_out(ctx)
    if not resumed:
        passing.move_on(ctx)
    if not passing.spend_a_watch(ctx, passing.FORAGING, passing.Halted()):
        ctx.log("The foraging is interrupted, with nothing found yet.", public=True)
        ctx.log(f" It has {passing.FORAGING.time_to_go(ctx)} to go.", follows=True)
        ctx.offer("Forage on", forage.call(), here=True)
        return
    foragers = those_able([each for each in ctx.party() if each.is_("survivor")], Ability.ACT)
    die = Pool(1, int(ctx.rules[book.Numbers].forage_die.removeprefix("d")))
    rolls = ctx.cup.throw(
        [
            ctx.request(die, "Resources found", each, what_for="What the foraging finds")
            for each in foragers
        ]
    )
    found = 0
    for creature, roll in zip(foragers, rolls, strict=True):
        creature.tell(" finds", roll, " Resources.", event=Did(creature.id, "find"))
        # In the stash, a hidden one's finds would make the players' sums come out wrong.
        if creature.record.hidden:
            supplies.hand(creature, supplies.halves(roll.total))
        else:
            found += roll.total
    if found:
        supplies.loot.rule(ctx, found, "resources")


@on(Began)
def lay_out_the_land(ctx: Context, _: Began) -> None:
    """Gives a new campaign its first map and its first weather."""
    map_making.generate_map(ctx, *_FIRST_MAP)
    weather.roll_weather(ctx, unasked=True)
