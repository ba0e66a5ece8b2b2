"""Overland travel and foraging, a watch at a time."""

from refscreen.actions import exploring, mapping, roster, timeline, turn_order
from refscreen.dice.notation import Pool
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.params import Flags, Where
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, fact, they_are
from refscreen.errors import Refused
from refscreen.games.dead_are_coming import (
    book,
    camp,
    days,
    encounters,
    journeys,
    places,
    ranges,
    saves,
    supplies,
    waiting,
    weather,
)
from refscreen.model.campaign import Campaign
from refscreen.model.clock import HOUR
from refscreen.model.hexes import Coord


def _cannot_set_out(campaign: Campaign) -> str:
    if not campaign.living_party():
        return "There is nobody to go: add a survivor first."
    return turn_order.in_fight(campaign)


def _set_out(turn: Turn) -> None:
    days.mind_the_dying(turn, book.WATCH)
    if turn.campaign.party.safe:
        turn.change_party(safe=False)
        turn.log("The party leaves its safe place.")
    turn.count(rest_left=0, explored=0)


def _leave_foes(turn: Turn) -> None:
    """Those who are neither met nor at a range are waiting somewhere ahead, and stay so."""
    enemies = (each for each in turn.campaign.everyone() if each.side == "enemy")
    here = [each for each in enemies if not each.absence and (each.met or ranges.of(each))]
    if bodies := turn.figures(each for each in here if not each.alive):
        turn.log(they_are(bodies), " left lying.")
        for figure in bodies:
            roster.set_aside(figure)
        roster.dismiss(turn, roster.free_to_go(turn, bodies))
    if foes := turn.figures(each for each in here if each.alive):
        for figure in foes:
            roster.set_aside(figure)
        turn.log(they_are(foes), " left behind.")
        follow = turn.offer("They follow", "unbench", *map(ref, foes))
        if seen := [each for each in foes if not each.now.hidden]:
            turn.offer("Remove them", "dismiss", *map(ref, seen), instead_of=follow)


def _exhausted(turn: Turn) -> int:
    return sum(each.has("Exhausted") for each in turn.party())


def _weather_saves(turn: Turn) -> None:
    clock = turn.campaign.clock
    if not weather.is_dangerous(clock) or camp.vehicle(turn.campaign).closed:
        return
    exposed = [each for each in turn.party() if days.tires(each.now) and not each.has("Exhausted")]
    for result in saves.group_save(exposed, "str", clock.weather):
        outcome = () if result.passed else fact("Exhausted", ": ", bad("Exhausted"))
        result.figure.tell(f" in the {clock.weather}: ", result.working, outcome, ".")
        if not result.passed:
            result.figure.gain("Exhausted")
            turn.offer("Something else instead…", "consequence", ref(result.figure), "instead")


def _burn_fuel(turn: Turn, seconds: int) -> None:
    """A unit goes each time its hours are used up."""
    if tank := camp.vehicle(turn.campaign).hours * HOUR:
        key = camp.driven_key(turn.campaign)
        turn.count(**{key: (turn.counter(key) + seconds) % tank})
        if seconds and not turn.counter(key):
            supplies.spend_shared(turn, "fuel")
            if not turn.game.supply(turn.campaign, "fuel"):
                turn.log("The party ", bad("runs out of Fuel"), ".", public=True)
                turn.interrupted = True


def _move(turn: Turn, route: list[Coord], seconds: int) -> None:
    """Follows the route for so long, keeping half-done progress."""
    end, tank = turn.now + seconds, camp.vehicle(turn.campaign).hours * HOUR
    entered = []
    while route and turn.now < end and not turn.interrupted:
        began, step, party = turn.now, route[0], turn.campaign.party
        needed = journeys.seconds_to_enter(turn.campaign, step)
        timeline.advance(
            turn,
            min(
                needed,
                end - began,
                tank - turn.counter(camp.driven_key(turn.campaign)) if tank else needed,
            ),
        )
        spent = turn.now - began
        _burn_fuel(turn, spent)
        if spent == needed:
            exploring.enter(turn, route.pop(0))
            entered.append(step)
        else:
            done = party.progress if party.heading == step else 0
            turn.change_party(heading=step, progress=done + spent * journeys.speed(turn.campaign))
    _report(turn, entered, route)


def _report(turn: Turn, entered: list[Coord], route: list[Coord]) -> None:
    if entered:
        way = f", after {len(entered)} hexes" if entered[1:] else ""
        turn.log(f"The party enters {mapping.described(turn.campaign.map, entered[-1])}{way}.")
        places.arrive(turn, entered[-1])
    if route and turn.campaign.party.heading:
        left = turn.game.duration(journeys.seconds_to_enter(turn.campaign, route[0]))
        turn.log(f"The party is {left} from {mapping.described(turn.campaign.map, route[0])}.")


def _watch(turn: Turn, route: list[Coord]) -> None:
    began = turn.now
    _weather_saves(turn)
    due = waiting.check_watch(turn)
    _move(turn, route, due or book.WATCH)
    if due and turn.now == began + due:
        encounters.meet(turn)
    elif due and not turn.interrupted:
        turn.log("They arrive before the encounter's hour.")
    turn.checkpoint()


@action("travel", "Travel", "Map", Where(), Flags("How far", ("onward",)), obstacle=_cannot_set_out)
def travel(turn: Turn, destination: Coord, onward: frozenset[str]) -> None:
    """One watch along the quickest way to a hex; `onward` goes on until the party arrives or
    something happens. Rough ground takes twice as long. Dangerous weather asks a STR save."""
    campaign = turn.campaign
    route, here = journeys.route(campaign, destination), campaign.party.hex
    if here is None or not route:
        raise Refused(journeys.no_way(campaign, destination))
    if camp.vehicle(campaign).hours and not turn.game.supply(campaign, "fuel"):
        raise Refused(f"The {campaign.party.vehicle} has no Fuel: find some, or go on foot.")
    _set_out(turn)
    _leave_foes(turn)
    exploring.explore(turn, here)
    tired = _exhausted(turn)
    _watch(turn, route)
    while onward and route and not turn.interrupted and _exhausted(turn) <= tired:
        _watch(turn, route)


@action("forage", "Forage", "Map", obstacle=_cannot_set_out)
def forage(turn: Turn) -> None:
    """Takes a watch. Each survivor who can act finds d6 Resources, half Water and half Food."""
    turn.log("The party forages.", public=True)
    _set_out(turn)
    end = turn.now + book.WATCH
    waiting.pass_watches(turn, book.WATCH)
    if turn.now < end:
        turn.log("The foraging is cut short, with nothing found.", public=True)
        return
    foragers = [
        each for each in turn.party() if turn.game.can_act(each.now) and each.is_("survivor")
    ]
    rolls = turn.cup.throw([turn.want(Pool(1, 6), "Resources found", each) for each in foragers])
    found = 0
    for figure, roll in zip(foragers, rolls, strict=True):
        figure.tell(" finds", roll, " Resources.")
        # In the stash, a hidden one's finds would make the players' sums come out wrong.
        if figure.now.hidden:
            supplies.hand(figure, supplies.halves(roll.total))
        else:
            found += roll.total
    if found:
        supplies.loot.rule(turn, found, "resources")
