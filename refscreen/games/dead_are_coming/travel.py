"""Overland travel and foraging, a watch at a time."""

from refscreen.actions import mapping, timeline, turn_order
from refscreen.dice.notation import Pool
from refscreen.engine.action import action
from refscreen.engine.display import Control, Journey
from refscreen.engine.params import Flags, Where
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad
from refscreen.errors import Refused
from refscreen.games.dead_are_coming import book, days, encounters, saves, supplies, weather
from refscreen.model.campaign import Campaign
from refscreen.model.clock import HOUR, Clock, counted
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import HexMap
from refscreen.model.routes import cheapest_route


def watches_to_enter(region: HexMap, at: Coord) -> int | None:
    """None for water and beyond the edge. A road makes rough ground normal (house rule)."""
    if at not in region or region[at].terrain == "water":
        return None
    place = region[at]
    return 2 if place.terrain in book.world().rough and not place.roads else 1


def _route(campaign: Campaign, destination: Coord) -> list[Coord]:
    here = campaign.party.hex
    if here is None or watches_to_enter(campaign.map, destination) is None:
        return []
    return cheapest_route(here, destination, lambda at: watches_to_enter(campaign.map, at))


def _seconds_to_enter(campaign: Campaign, at: Coord) -> int:
    done = campaign.party.progress if campaign.party.heading == at else 0
    return max(1, (watches_to_enter(campaign.map, at) or 0) * book.WATCH - done)


def _no_way(campaign: Campaign, destination: Coord) -> str:
    if destination == campaign.party.hex:
        return "The party is already in this hex."
    return f"There is no way to {destination} on foot: water is in the way."


def journey(campaign: Campaign, destination: Coord) -> Journey:
    route = _route(campaign, destination)
    if not route:
        return Journey((), _no_way(campaign, destination))
    seconds = sum(_seconds_to_enter(campaign, at) for at in route)
    summary = (
        f"{counted(len(route), 'hex', 'hexes')} · {counted(-(-seconds // HOUR), 'hour')} on foot"
        f" · arrives {Clock(campaign.clock.seconds + seconds)}"
    )
    controls = [Control("Travel one watch", ("travel", str(destination)), "walk")]
    if seconds > book.WATCH:
        controls.append(Control("Until something happens", ("travel", str(destination), "onward")))
    return Journey(route, summary, days.shortage(campaign, seconds), controls)


def _cannot_set_out(campaign: Campaign) -> str:
    if not campaign.living_party():
        return "There is nobody to go: add a survivor first."
    return turn_order.in_fight(campaign)


def _set_out(turn: Turn) -> None:
    turn.change_party(safe=False)
    turn.count(rest_left=0, explored=0)


def _weather_saves(turn: Turn) -> None:
    clock = turn.campaign.clock
    if not weather.is_dangerous(clock):
        return
    exposed = [each for each in turn.party() if days.tires(each.now) and not each.has("Exhausted")]
    for result in saves.group_save(exposed, "str", clock.weather):
        outcome = () if result.passed else (": ", bad("Exhausted"))
        result.figure.tell(f" in the {clock.weather}: ", result.working, outcome, ".")
        if not result.passed:
            result.figure.gain("Exhausted")


def _walk(turn: Turn, route: list[Coord], seconds: int) -> None:
    """Follows the route for so long, keeping half-done progress."""
    end = turn.now + seconds
    while route and turn.now < end and not turn.interrupted:
        began, step, party = turn.now, route[0], turn.campaign.party
        needed = _seconds_to_enter(turn.campaign, step)
        timeline.advance(turn, min(needed, end - began))
        if turn.now - began == needed:
            mapping.enter(turn, route.pop(0))
            turn.log(f"The party enters {mapping.described(turn.campaign.map, step)}.")
        else:
            done = party.progress if party.heading == step else 0
            turn.change_party(heading=step, progress=done + turn.now - began)
            left = turn.game.duration(needed - (turn.now - began))
            turn.log(f"The party is {left} from {mapping.described(turn.campaign.map, step)}.")


def _watch(turn: Turn, route: list[Coord]) -> None:
    began = turn.now
    _weather_saves(turn)
    due = encounters.check_watch(turn)
    _walk(turn, route, due or book.WATCH)
    if due and turn.now == began + due:
        encounters.meet(turn)
    elif due and not turn.interrupted:
        turn.log("They arrive before the encounter's hour.")
    turn.checkpoint()


@action("travel", "Travel", "Map", Where(), Flags("How far", ("onward",)), obstacle=_cannot_set_out)
def travel(turn: Turn, destination: Coord, onward: frozenset[str]) -> None:
    """One watch along the quickest way to a hex; `onward` goes on until the party arrives or
    something happens. Rough ground takes two watches. Dangerous weather asks a STR save."""
    route, here = _route(turn.campaign, destination), turn.campaign.party.hex
    if here is None or not route:
        raise Refused(_no_way(turn.campaign, destination))
    _set_out(turn)
    mapping.explore(turn, here)
    _watch(turn, route)
    while onward and route and not turn.interrupted:
        _watch(turn, route)


@action("forage", "Forage", "Map", obstacle=_cannot_set_out)
def forage(turn: Turn) -> None:
    """Takes a watch. Each survivor who can act finds d6 Resources, half Water and half Food."""
    turn.log("The party forages.", public=True)
    _set_out(turn)
    end = turn.now + book.WATCH
    encounters.pass_watches(turn, book.WATCH)
    if turn.now < end:
        turn.log("The foraging is cut short, with nothing found.", public=True)
        return
    foragers = [each for each in turn.party() if turn.game.can_act(each.now)]
    rolls = turn.cup.throw([turn.want(Pool(1, 6), "Resources found", each) for each in foragers])
    for figure, roll in zip(foragers, rolls, strict=True):
        figure.tell(" finds", roll, " Resources.")
    if rolls:
        supplies.loot.rule(turn, sum(roll.total for roll in rolls), "resources")
