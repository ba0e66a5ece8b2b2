"""The game's numbers, and the typed form of its data files."""

from functools import cache
from typing import Annotated, Literal, TypeVar, get_args

from msgspec import Meta

from refscreen.base import folders
from refscreen.content.yaml_files import read_yaml
from refscreen.engine.display import ReferencePage
from refscreen.engine.game import ConditionKind
from refscreen.model.clock import DAY, HOUR, MINUTE
from refscreen.model.creature import Attack, Item
from refscreen.model.record import Record

T = TypeVar("T")
_Score = Annotated[int, Meta(ge=1, le=99)]

ROUND = 10
TURN = 10 * MINUTE
WATCH = 6 * HOUR
WEEK = 7 * DAY
DAWN = 6 * HOUR
UNITS = {"round": ROUND, "turn": TURN, "hour": HOUR, "watch": WATCH, "day": DAY}
SCORES = ("str", "dex", "wil")
BARS = ("hp", *SCORES)
RESOURCES = ("food", "water", "bullets", "fuel")
SEASONS = ("spring", "summer", "fall", "winter")
BEST_SCORE = 18
Range = Literal["close", "short", "medium", "long", "distant"]
RANGES: tuple[Range, ...] = get_args(Range)
GRIPS = ("Engulfed", "Held", "Nauseated", "Transfixed")
"""Conditions that end when whoever caused them is gone, or the fight is over."""
WallSide = Literal["north", "east", "south", "west"]
SIDES: tuple[WallSide, ...] = get_args(WallSide)


class Escort(Record, frozen=True):
    """Those who come with a leader."""

    kind: str
    count: str
    half_the_time: bool = False


class StatBlock(Record, frozen=True):
    """One kind of creature, as the bestiary gives it."""

    hp: Annotated[int, Meta(ge=1, le=999)]
    scores: tuple[_Score, _Score, _Score]
    attacks: tuple[Attack, ...] = ()
    defense: Annotated[int, Meta(ge=0, le=20)] = 0
    traits: tuple[str, ...] = ()
    special: str = ""
    escort: Escort | None = None
    resources: str = ""
    carrying: str = ""
    """Dice for how many rolls it gets on the Carrying table."""


class Special(Record, frozen=True):
    """What a creature's trait or an item does, and when."""

    title: str
    help: str
    when: Literal["", "action", "turn", "wounded", "death"] = ""
    item: bool = False
    area: str = ""
    save: str = ""
    hindered: bool = False
    damage: str = ""
    score: str = "hp"
    condition: str = ""
    lasts: str = ""
    unit: str = ""
    while_near: bool = False


class Mutation(Record, frozen=True):
    """What a mutation changes in a zombie."""

    trait: str = ""
    score: str = ""
    """Gains d4."""
    bigger_dice: bool = False
    defense: str = ""
    attack: Attack | None = None


class GearGroup(Record, frozen=True):
    """Items that are listed together, at one price."""

    title: str
    price: str
    items: tuple[Item, ...]
    starting: bool = False


class Vehicle(Record, frozen=True):
    """A way to travel: its speed, its seats, and the hours that it runs on a unit of Fuel."""

    speed: int
    seats: int = 0
    """0 if everyone has their own."""
    hours: int = 0
    price: str = ""
    closed: bool = False
    floats: bool = False
    house: bool = False


class Gear(Record, frozen=True):
    """Everything that can be carried, ridden or traded for."""

    rolled_weapons: tuple[str, ...]
    shelves: tuple[GearGroup, ...]
    favors: dict[str, str]
    vehicles: dict[str, Vehicle]
    others: tuple[Item, ...]

    @property
    def items(self) -> list[Item]:
        return [*(item for shelf in self.shelves for item in shelf.items), *self.others]

    @property
    def prices(self) -> dict[str, str]:
        goods = {item.name: shelf.price for shelf in self.shelves for item in shelf.items}
        rides = {name: each.price for name, each in self.vehicles.items() if each.price}
        return goods | self.favors | rides


class Activity(Record, frozen=True):
    """A kind of work for a community's band: the save that it takes, and what it yields."""

    title: str
    save: str = ""
    gives: str = ""


class Scouting(Record, frozen=True):
    """What one result of the scouts' Luck costs and reveals."""

    lost: int
    learns: int
    text: str


class Groups(Record, frozen=True):
    """The upkeep and the work of bands and communities."""

    band_week: dict[str, int]
    band_week_of_battle: dict[str, int]
    community_month: dict[str, int]
    activities: dict[str, Activity]
    scouting: dict[int, Scouting]


class Growth(Record, frozen=True):
    """The dice for a new maximum HP, and how many scores may improve."""

    hp: str
    scores: int


Ending = Literal["", "treatment", "calm", "revenge", "comfort"]


class Scar(Record, frozen=True):
    """What one row of the Scars table does."""

    condition: str = ""
    cause: str = ""
    ends: Ending = ""
    places: tuple[str, ...] = ()
    growth: Growth | None = None
    waits: bool = False
    grave: bool = False
    """Whether Critical Damage kills while it lasts."""
    new_wil: str = ""


class Event(Record, frozen=True):
    """What one row of the Stressful Events table does."""

    condition: str
    lasts: str = ""
    unit: str = ""
    drops: bool = False
    deadly: bool = False


class Aftermath(Record, frozen=True):
    """The Scars and the Stressful Events, by row."""

    scars: dict[int, Scar]
    events: dict[int, Event]


class World(Record, frozen=True):
    """The numbers for terrain, weather and places."""

    rough: tuple[str, ...]
    areas: dict[str, str]
    skies: dict[str, str]
    places: dict[str, tuple[str, ...]]


def _read(name: str, shape: type[T]) -> T:
    return read_yaml(folders.TABLES / "the-dead-are-coming" / "data" / f"{name}.yaml", shape)


@cache
def bestiary() -> dict[str, StatBlock]:
    return _read("bestiary", dict[str, StatBlock])


@cache
def conditions() -> dict[str, ConditionKind]:
    return _read("conditions", dict[str, ConditionKind])


@cache
def gear() -> Gear:
    return _read("gear", Gear)


@cache
def aftermath() -> Aftermath:
    return _read("aftermath", Aftermath)


@cache
def world() -> World:
    return _read("world", World)


@cache
def specials() -> dict[str, Special]:
    return _read("specials", dict[str, Special])


@cache
def mutations() -> dict[int, Mutation]:
    return _read("mutations", dict[int, Mutation])


@cache
def groups() -> Groups:
    return _read("groups", Groups)


@cache
def reference() -> list[ReferencePage]:
    return _read("reference", list[ReferencePage])
