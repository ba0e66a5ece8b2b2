"""The game's numbers, and the typed form of its data files."""

from functools import cache

from refscreen.base import folders
from refscreen.content.yaml_files import read_yaml
from refscreen.engine.display import ReferencePage
from refscreen.engine.game import ConditionKind
from refscreen.model.record import Record

TURN = 10
MOST_WOUNDS = 16
"""In points: two Gory Deaths, which leave a zombie Immobile."""
SIZES = ("small", "human", "boar", "cow", "elephant", "huge")


class Profile(Record, frozen=True):
    """A kind of zombie's numbers. Its moves are in inches, as a number or as dice."""

    title: str
    decay: int
    actions: int
    walks: str
    crawls: str
    melee: int


class Wound(Record, frozen=True):
    """A result on the base game's wound chart, and its points against a zombie."""

    title: str
    points: int


class Lure(Record, frozen=True):
    """Something that draws zombies, by its noise or its light."""

    noise: int = 0
    light: int = 0


class Size(Record, frozen=True):
    """A row of the Flesh Chart: dice for the flesh, the feeders and any extra d20s of flesh."""

    flesh: str
    feeders: str
    more: str = ""


class Rules(Record, frozen=True):
    """The contents of the game's profiles.yaml."""

    zombies: dict[str, Profile]
    wounds: dict[str, Wound]
    obstacles: dict[str, int]
    sense: int
    lures: dict[str, Lure]
    sizes: dict[str, Size]
    conditions: dict[str, ConditionKind]


@cache
def rules() -> Rules:
    return read_yaml(folders.TABLES / "battleground/data/profiles.yaml", Rules)


@cache
def reference() -> list[ReferencePage]:
    return read_yaml(folders.TABLES / "battleground/data/reference.yaml", list[ReferencePage])
