"""The game's numbers, and the typed form of its data files."""

from functools import cache

from refscreen import folders
from refscreen.content.yaml_files import read_yaml
from refscreen.engine.display import Topic
from refscreen.engine.game import ConditionKind
from refscreen.model.creature import Creature, Record

TURN = 10
IMMOBILE = 16
"""Wound points: two Gory Deaths."""
SIZES = ("small", "human", "boar", "cow", "elephant", "huge")


class Profile(Record, frozen=True):
    title: str
    decay: int
    actions: int
    walks: str
    crawls: str
    melee: int


class Wound(Record, frozen=True):
    title: str
    points: int


class Lure(Record, frozen=True):
    noise: int = 0
    light: int = 0


class Size(Record, frozen=True):
    flesh: str
    feeders: str
    more: str = ""


class Rules(Record, frozen=True):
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
def reference() -> list[Topic]:
    return read_yaml(folders.TABLES / "battleground/data/reference.yaml", list[Topic])


def is_zombie(creature: Creature) -> bool:
    return creature.kind in rules().zombies


def is_active_zombie(creature: Creature) -> bool:
    return is_zombie(creature) and creature.alive and not creature.has("Destroyed")


def is_human(creature: Creature) -> bool:
    return creature.kind == "Soldier"


def is_prey(creature: Creature) -> bool:
    """Zombies ignore whatever is not a mammal, and people with strange powers."""
    return not is_zombie(creature) and "ignored" not in creature.traits
