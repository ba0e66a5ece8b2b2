"""The game's numbers, and the typed form of its data files."""

from functools import cache

from refscreen.base import folders
from refscreen.content.yaml_files import read_yaml
from refscreen.engine.display import ReferencePage
from refscreen.engine.game import ConditionKind
from refscreen.model.clock import DAY, HOUR, Clock
from refscreen.model.record import Record

TURN = 8 * HOUR
UNITS = {"round": 10, "turn": TURN, "day": DAY}
STATS = ("strength", "agility", "stamina", "spirit", "intelligence")
POINTS_TO_SPEND = 5
HIGHEST = 5
HIGHEST_BY_USE = 2
QUARTERS = 4


class Band(Record, frozen=True):
    """A degree of success: the least total that reaches it, and the progress that it makes."""

    total: int
    name: str
    progress: int


class Injury(Record, frozen=True):
    """A kind of wound: its size in quarters, and what else it does."""

    quarters: int
    bleeds: bool = False
    permanent: bool = False
    kills: bool = False


class Weather(Record, frozen=True):
    """A kind of weather, with the modifiers that it suggests for Stealth and for other checks."""

    icon: str
    effect: str
    stealth: int = 0
    hindrance: int = 0
    hurts: bool = False


class Period(Record, frozen=True):
    """One of the day's three turns, with the modifier that it suggests for having no light."""

    name: str
    effect: str
    hindrance: int = 0


class Rules(Record, frozen=True):
    """The contents of the game's rules.yaml."""

    skills: tuple[str, ...]
    passive: tuple[str, ...]
    most_followers: tuple[int, ...]
    bands: tuple[Band, ...]
    injuries: dict[str, Injury]
    weathers: dict[str, Weather]
    periods: tuple[Period, ...]
    conditions: dict[str, ConditionKind]
    map: tuple[tuple[str, ...], ...]


@cache
def rules() -> Rules:
    return read_yaml(folders.TABLES / "jaundice/data/rules.yaml", Rules)


@cache
def reference() -> list[ReferencePage]:
    return read_yaml(folders.TABLES / "jaundice/data/reference.yaml", list[ReferencePage])


def period(clock: Clock) -> Period:
    return rules().periods[clock.seconds % DAY // TURN]


def weather(clock: Clock) -> Weather:
    """The clock's weather, or Clear if this game has none of that name."""
    return rules().weathers.get(clock.weather, rules().weathers["Clear"])
