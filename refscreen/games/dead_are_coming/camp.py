"""What belongs to the whole party: the stash, its safety, its vehicle and its generator."""

from refscreen.actions import overrides
from refscreen.engine.action import action
from refscreen.engine.display import Control
from refscreen.engine.params import Settings
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad
from refscreen.errors import Refused
from refscreen.games.dead_are_coming import book, scale, supplies
from refscreen.model.campaign import Campaign
from refscreen.model.clock import HOUR
from refscreen.model.names import pick_word
from refscreen.phrases import counted

ON_FOOT = "On foot"
GENERATOR_RUNS = 8 * HOUR
_WALKING = book.Vehicle(speed=1)
_OTHER_NAMES = {"none": ON_FOOT, "foot": ON_FOOT, "": ON_FOOT, "mount": "Animal", "horse": "Animal"}


def vehicle(campaign: Campaign) -> book.Vehicle:
    return book.gear().vehicles.get(campaign.party.vehicle, _WALKING)


def driven_key(campaign: Campaign) -> str:
    """Of the counter for the seconds driven on the unit of Fuel now in this vehicle."""
    return f"driven {campaign.party.vehicle}"


def facts(ride: book.Vehicle) -> str:
    seats, fuel = f"{ride.seats} seats", f"1 Fuel every {counted(ride.hours, 'hour')}"
    parts = (
        f"{ride.speed} × walking",
        seats * bool(ride.seats),
        fuel * bool(ride.hours),
        "house rule" * ride.house,
    )
    return " · ".join(filter(None, parts))


def ride_control(campaign: Campaign) -> Control:
    now, rides = campaign.party.vehicle or ON_FOOT, book.gear().vehicles
    menu = [
        Control(
            name,
            ("set", "party", f"vehicle={name}"),
            detail=facts(rides[name]) if name in rides else "",
            checked=name == now,
        )
        for name in (ON_FOOT, *rides)
    ]
    icon = "walk" if now == ON_FOOT else "car" if vehicle(campaign).hours else "map-marker-path"
    return Control(now, icon=icon, tip=f"{now}: click to travel another way", menu=menu)


def crowding(campaign: Campaign) -> str:
    seats = vehicle(campaign).seats
    riders = sum(
        each.values.get("population", scale.BAND if scale.of(each) else 1)
        for each in campaign.living_party()
    )
    return f"{riders} people for {seats} seats" if 0 < seats < riders else ""


@action(
    "set party",
    "Set the stash",
    "Gear",
    Settings("Values", (*book.RESOURCES, "safe", "vehicle", "generator")),
)
def set_party(turn: Turn, settings: dict[str, str]) -> None:
    """Sets the stash, whether the party is somewhere safe, what it rides and whether a generator
    runs: `set party food=9 safe=yes vehicle="medium car" generator=no`."""
    if not settings:
        raise Refused("Say what to set, as in food=9.")
    safe, ride, generator = (settings.pop(key, None) for key in ("safe", "vehicle", "generator"))
    overrides.set_stash(turn, settings, supplies.FIELDS)
    if safe is not None:
        turn.change_party(safe=_yes(safe))
        turn.log(f"The party is {'' if _yes(safe) else 'not '}somewhere safe.")
    if ride is not None:
        _board(turn, _OTHER_NAMES.get(ride.lower(), ride))
    if generator is not None:
        due = turn.counter("generator_at") or turn.now + GENERATOR_RUNS
        turn.count(generator_at=due if _yes(generator) else 0)
        turn.log(f"The generator is {'on: 1 Fuel every 8 hours' if _yes(generator) else 'off'}.")


def _yes(word: str) -> bool:
    return pick_word(word, ("yes", "no")) == "yes"


def _board(turn: Turn, typed: str) -> None:
    name = pick_word(typed, (ON_FOOT, *book.gear().vehicles))
    turn.change_party(vehicle="" if name == ON_FOOT else name)
    crowded = crowding(turn.campaign)
    turn.log(f"The party travels: {name}", (" (", bad(crowded), ")") * bool(crowded), ".")


def time_passed(turn: Turn) -> None:
    if 0 < turn.counter("generator_at") <= turn.now:
        supplies.spend_shared(turn, "fuel")
        fuel = turn.game.supply(turn.campaign, "fuel")
        turn.count(generator_at=turn.now + GENERATOR_RUNS if fuel else 0)
        turn.log(
            "The generator burns Fuel", "" if fuel else (", and ", bad("stops")), ".", public=True
        )
