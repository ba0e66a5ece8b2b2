"""The quickest way to a hex, and what it will take."""

from collections.abc import Iterable
from functools import lru_cache

from refscreen.base.phrases import counted
from refscreen.content.ruleset import Ruleset
from refscreen.engine.display import Control, Journey
from refscreen.engine.mechanics import Mechanics
from refscreen.games.dead_are_coming.gear import camp
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days, passing
from refscreen.geography.routes import Costs, Search
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.clock import HOUR, Clock
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import CHUNK, ByChunk, Hex, HexMap, chunk_corner


def _seconds_an_effort(rules: Ruleset) -> int:
    """The time that it takes to walk half of a hex of easy ground."""
    return book.WATCH * rules[book.Numbers].hex_miles // (2 * book.MILES_A_WATCH)


def _effort(rules: Ruleset, place: Hex, afloat: bool) -> int:
    """The effort of entering it, which is 2 for easy ground; 0 if it cannot be entered.

    A road makes rough ground normal, and a boat doubles speed on water (house rules).
    """
    if afloat and place.terrain != "void" and (place.terrain == "water" or place.rivers):
        return 1
    if place.terrain == "void" or (place.terrain == "water" and not place.roads):
        return 0
    is_eased = place.roads and rules[book.Numbers].roads
    return 4 if place.terrain in rules[book.World].rough and not is_eased else 2


class _Finder:
    """Remembers the map's costs and its latest searches, which lifting the fog does not change."""

    def __init__(self, rules: Ruleset, columns: int, rows: int, afloat: bool) -> None:
        self._costs = Costs(columns, rows)
        self._efforts = ByChunk(
            lambda _, chunk: bytes(_effort(rules, each, afloat) for each in chunk)
        )
        self._search = lru_cache(maxsize=4)(lambda destination: Search(self._costs, destination))
        self._latest: tuple[object, list[Coord]] = (None, [])
        """The last question and its answer. The route on show is the next to be travelled."""

    def route(
        self,
        region: HexMap,
        start: Coord,
        destination: Coord,
        head_start: tuple[Coord | None, float],
    ) -> list[Coord]:
        question = (start, destination, head_start, region)
        asked, way = self._latest
        if question != asked:
            search = self._search_on(region, destination)
            way = search.route(start, lambda at: bool(region[at].roads), head_start)
            self._latest = (question, way)
        return way.copy()

    def _search_on(self, region: HexMap, destination: Coord) -> Search:
        for key in self._efforts.update(region):
            self._search.cache_clear()
            (left, top) = chunk_corner(key)
            efforts = self._efforts.values[key]
            rows = min(CHUNK, region.rows - top + 1)
            for across in range(min(CHUNK, region.columns - left + 1)):
                self._costs.put(Coord(left + across, top), efforts[across * CHUNK :][:rows])
        return self._search(destination)


_finder = lru_cache(maxsize=2)(_Finder)


def speed(rules: Ruleset, campaign: Campaign) -> int:
    """Times walking. A boat's gain is in the effort, since it depends on the hex."""
    ride = camp.vehicle(rules, campaign)
    return 1 if ride.floats else ride.speed


def seconds_to_enter(rules: Ruleset, campaign: Campaign, at: Coord) -> int:
    """The time for one step of a route."""
    return seconds_along(rules, campaign, [at])


def seconds_along(rules: Ruleset, campaign: Campaign, way: Iterable[Coord]) -> int:
    """The time for a route. The way back to the party's own hex is as far as it has come."""
    party = campaign.party
    afloat = camp.vehicle(rules, campaign).floats
    times_walking = speed(rules, campaign)
    seconds_an_effort = _seconds_an_effort(rules)
    seconds = 0
    for at in way:
        walking = _effort(rules, campaign.map[at], afloat) * seconds_an_effort
        if at == party.hex:
            walking = party.progress
        elif at == party.heading:
            walking -= party.progress
        seconds += max(1, -(-walking // times_walking))
    return seconds


def route(rules: Ruleset, campaign: Campaign, destination: Coord) -> list[Coord]:
    region = campaign.map
    party = campaign.party
    if party.hex is None:
        return []
    if party.heading and destination == party.hex:
        return [destination]
    afloat = camp.vehicle(rules, campaign).floats
    finder = _finder(rules, region.columns, region.rows, afloat)
    head_start = party.heading, party.progress / _seconds_an_effort(rules)
    return finder.route(region, party.hex, destination, head_start)


def no_way(rules: Ruleset, campaign: Campaign, destination: Coord) -> str:
    if destination == campaign.party.hex:
        return "The party is already in this hex."
    if campaign.map[destination].terrain == "void" or camp.vehicle(rules, campaign).floats:
        return f"A gap in the map is in the way of {destination}."
    return f"There is no way to {destination} over land: water takes a boat."


def _dry_at(rules: Ruleset, campaign: Campaign) -> int | None:
    """The moment at which non-stop driving empties the tank, if nothing else burns Fuel."""
    first_unit = camp.until_refuelling(rules, campaign)
    if first_unit is None:
        return None
    other_units = (camp.fuel(campaign) - 1) * camp.vehicle(rules, campaign).hours * HOUR
    return campaign.now + max(0, first_unit + other_units)


def _sleep_warning(rules: Ruleset, campaign: Campaign, arrival: int) -> str:
    fresh = (each for each in campaign.living_party() if days.can_tire(rules, each))
    due = min(
        (each.states[days.Wakefulness].tires_at or arrival for each in fresh),
        default=arrival,
    )
    return f"Sleep by day {Clock(due).day}" if due < arrival else ""


def journey(
    game: Mechanics, campaign: Campaign, destination: Coord, one_watch: Call, onward: Call
) -> Journey:
    """The way to a hex and what it takes, with buttons for the two calls that set out."""
    way = route(game.rules, campaign, destination)
    if not way:
        return Journey((), no_way(game.rules, campaign, destination))
    seconds = seconds_along(game.rules, campaign, way)
    arrival = campaign.now + seconds
    dry = _dry_at(game.rules, campaign)
    watches = counted(-(-seconds // book.WATCH), "watch", "watches")
    summary = f"{counted(len(way), 'hex', 'hexes')} · {watches} · arrives {Clock(arrival)}"
    fuel = f"Fuel runs out on {Clock(dry)}" if dry is not None and dry < arrival else ""
    sleep = _sleep_warning(game.rules, campaign, arrival)
    warnings = (
        fuel,
        days.shortage(game.rules, campaign, seconds),
        sleep,
        camp.crowding(game.rules, campaign),
    )
    watch = passing.TRAVEL.left(campaign) or book.WATCH
    label = "Travel one watch"
    if destination == campaign.party.hex:
        label = "Turn back"
    elif watch < min(seconds, book.WATCH):
        label = "Finish the watch"
    controls = [Control(label, one_watch)]
    if seconds > watch:
        controls.append(Control("Until something happens", onward))
    return Journey(
        way,
        summary,
        " · ".join(filter(None, warnings)),
        controls,
        camp.ride_control(game.rules, campaign),
    )
