"""The game's numbers, and the typed form of its data files."""

from functools import cache
from typing import Literal, TypeVar

from refscreen import folders
from refscreen.content.yaml_files import read_yaml
from refscreen.engine.game import ConditionKind
from refscreen.model.clock import DAY, HOUR, MINUTE
from refscreen.model.creature import Attack, Item, Record

T = TypeVar("T")

ROUND = 10
TURN = 10 * MINUTE
WATCH = 6 * HOUR
DAWN = 6 * HOUR
UNITS = {"round": ROUND, "turn": TURN, "hour": HOUR, "watch": WATCH, "day": DAY}
SCORES = ("str", "dex", "wil")
RESOURCES = ("food", "water", "bullets", "fuel")
SEASONS = ("spring", "summer", "fall", "winter")
BEST_SCORE = 18


class StatBlock(Record, frozen=True):
    hp: int
    scores: tuple[int, int, int]
    attacks: tuple[Attack, ...]
    defense: int = 0
    traits: tuple[str, ...] = ()
    special: str = ""


class Gear(Record, frozen=True):
    starting_weapons: tuple[str, ...]
    items: tuple[Item, ...]


class Growth(Record, frozen=True):
    hp: str
    scores: int


Ending = Literal["", "treatment", "calm", "revenge", "comfort"]


class Scar(Record, frozen=True):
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
    condition: str
    lasts: str = ""
    unit: str = ""
    drops: bool = False
    deadly: bool = False


class Aftermath(Record, frozen=True):
    scars: dict[int, Scar]
    events: dict[int, Event]


class World(Record, frozen=True):
    rough: tuple[str, ...]
    areas: dict[str, str]
    skies: dict[str, str]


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
