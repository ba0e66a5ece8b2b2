"""The quickest way to a hex, and what it will take."""

from refscreen.engine.display import Control, Journey
from refscreen.engine.game import Game
from refscreen.games.dead_are_coming import book, camp, days
from refscreen.model.campaign import Campaign
from refscreen.model.clock import HOUR, Clock, counted
from refscreen.model.hexes import Coord
from refscreen.model.routes import cheapest_route


def speed(campaign: Campaign, at: Coord) -> int:
    """Times walking. A boat is of use only on water and rivers (house rule)."""
    ride, place = camp.vehicle(campaign), campaign.map[at]
    return ride.speed if not ride.floats or place.terrain == "water" or place.rivers else 1


def _walking_seconds(campaign: Campaign, at: Coord) -> int | None:
    """A road makes rough ground normal (house rule)."""
    if at not in campaign.map:
        return None
    place = campaign.map[at]
    if place.terrain == "water" and not (place.roads or camp.vehicle(campaign).floats):
        return None
    return book.WATCH * (2 if place.terrain in book.world().rough and not place.roads else 1)


def seconds_to_enter(campaign: Campaign, at: Coord) -> int:
    done = campaign.party.progress if campaign.party.heading == at else 0
    return max(1, -(-((_walking_seconds(campaign, at) or 0) - done) // speed(campaign, at)))


def route(campaign: Campaign, destination: Coord) -> list[Coord]:
    def cost(at: Coord) -> int | None:
        if _walking_seconds(campaign, at) is None:
            return None
        # The extra second off the road only breaks ties.
        return seconds_to_enter(campaign, at) + (not campaign.map[at].roads)

    here = campaign.party.hex
    if here is None or cost(destination) is None:
        return []
    return cheapest_route(here, destination, cost, least=book.WATCH // camp.vehicle(campaign).speed)


def no_way(campaign: Campaign, destination: Coord) -> str:
    if destination == campaign.party.hex:
        return "The party is already in this hex."
    return f"Water is in the way of {destination}: it takes a boat."


def _dry_at(game: Game, campaign: Campaign) -> int | None:
    """The moment at which non-stop driving empties the tank."""
    tank = camp.vehicle(campaign).hours * HOUR
    left = game.supply(campaign, "fuel") * tank - campaign.party.counters.get("driven", 0)
    return campaign.clock.seconds + max(0, left) if tank else None


def journey(game: Game, campaign: Campaign, destination: Coord) -> Journey:
    way = route(campaign, destination)
    if not way:
        return Journey((), no_way(campaign, destination))
    seconds = sum(seconds_to_enter(campaign, at) for at in way)
    arrival, dry = campaign.clock.seconds + seconds, _dry_at(game, campaign)
    watches = counted(-(-seconds // book.WATCH), "watch", "watches")
    summary = f"{counted(len(way), 'hex', 'hexes')} · {watches} · arrives {Clock(arrival)}"
    fuel = f"Fuel runs out on {Clock(dry)}" if dry is not None and dry < arrival else ""
    warnings = (fuel, days.shortage(campaign, seconds), camp.crowding(campaign))
    icon = "car" if camp.vehicle(campaign).hours else "walk"
    controls = [Control("Travel one watch", ("travel", str(destination)), icon)]
    if seconds > book.WATCH:
        controls.append(Control("Until something happens", ("travel", str(destination), "onward")))
    return Journey(way, summary, " · ".join(filter(None, warnings)), controls)
