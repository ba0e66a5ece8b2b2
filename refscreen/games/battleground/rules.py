"""Figures, their wounds, and the dead getting up again."""

from functools import cache

from refscreen import folders
from refscreen.actions import overrides, roster, turn_order
from refscreen.content.yaml_files import read_yaml
from refscreen.dice.notation import Dice
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.game import ConditionKind, Field
from refscreen.engine.params import SETTING, Choice, Param, Settings, Text, Who, maybe, whole_number
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad
from refscreen.errors import Refused
from refscreen.model.creature import Creature, Record
from refscreen.model.names import pick_word

IMMOBILE = 16
"""Wound points: two Gory Deaths."""
USUAL_MORALE = 12
MORALE = Field("morale", "Morale", 0, 20)


class _Profile(Record, frozen=True):
    title: str
    decay: int


class _Wound(Record, frozen=True):
    title: str
    points: int


class _Data(Record, frozen=True):
    zombies: dict[str, _Profile]
    wounds: dict[str, _Wound]
    conditions: dict[str, ConditionKind]


@cache
def data() -> _Data:
    return read_yaml(folders.TABLES / "battleground/data/profiles.yaml", _Data)


def is_zombie(creature: Creature) -> bool:
    return creature.kind in data().zombies


def _fresh_values(kind: str) -> dict[str, int]:
    return {"decay": data().zombies[kind].decay, "wounds": 0}


@action(
    "add",
    "Add zombies",
    "Creatures",
    roster.HOW_MANY,
    Choice("Kind", ("RD", "DD")),
    roster.CALLED,
    roster.HOW,
)
def add(
    turn: Turn, count: Dice | None, kind: str, called: str | None, flags: frozenset[str]
) -> None:
    """Adds the Recently Deceased (RD) or the Decaying Dead (DD)."""
    pattern = Creature(0, "", kind, "enemy", 0, _fresh_values(kind))
    roster.admit_alike(turn, pattern, roster.how_many(turn, count), called, flags)


@action(
    "add soldier",
    "Add a soldier",
    "Creatures",
    maybe(Text("Name", until=SETTING), when=f"(?!{SETTING}).*"),
    Settings("Values", ("morale",)),
)
def add_soldier(turn: Turn, name: str | None, settings: dict[str, str]) -> None:
    """Adds a living figure. Its Morale comes from the base game, and is 12 unless typed."""
    values = {"morale": USUAL_MORALE} | overrides.read_values(settings, {"morale": MORALE})
    numbered = (f"Soldier {number}" for number in range(1, roster.MOST_CREATURES + 2))
    name = name or next(each for each in numbered if not roster.is_taken(turn, each))
    pattern = Creature(0, "", "Soldier", "party", 0, values)
    roster.admit(turn, pattern, roster.usable_name(turn, name)).tell(" joins the battle.")


@action("wound", "Wound", "Fight", Who(), Param("Wound", suggest=lambda *_: list(data().wounds)))
def wound(turn: Turn, figure: Figure, result: str) -> None:
    """Enters a result: light, heavy, kia or gory. On a zombie they add up as 1, 2, 4 and 8
    points, which can also be typed. A killed soldier rises after d20 turns."""
    if not figure.alive:
        raise Refused(f"{figure.name} is already dead.")
    if is_zombie(figure.now) and result.isdecimal():
        points = whole_number(result, "Wound points", 1, IMMOBILE)
        _maul(figure, _Wound(f"{points} points of wounds", points))
        return
    key = pick_word(result, data().wounds)
    if is_zombie(figure.now):
        _maul(figure, data().wounds[key])
    elif key in ("kia", "gory"):
        _kill(figure, key)
    else:
        figure.gain(data().wounds[key].title)
        figure.tell(": ", bad(data().wounds[key].title), ".")


def _maul(figure: Figure, hurt: _Wound) -> None:
    before = figure.now
    figure.set(wounds=min(IMMOBILE, figure["wounds"] + hurt.points))
    figure.tell(f": {hurt.title}. Wounds {before.values['wounds']} → {figure['wounds']}.")
    settle(figure, before)


def settle(figure: Figure, before: Creature) -> None:
    """A Gory Death floors a zombie and makes an RD a DD; the second stops it."""
    if not figure.has("Dead"):
        figure.lose("Rising")
    if not is_zombie(before):
        return
    gory = data().wounds["gory"].points
    if figure["wounds"] // gory > before.values["wounds"] // gory:
        figure.gain("Prone")
        figure.add(" It falls ", bad("Prone"), ".")
        if figure.now.kind == "RD":
            figure.change(kind="DD")
            figure.set(decay=data().zombies["DD"].decay)
            figure.add(" It is now a DD.")
    if figure["wounds"] >= IMMOBILE > before.values["wounds"]:
        figure.gain("Immobile")
        figure.add(" It is ", bad("Immobile"), ".")
    elif figure["wounds"] < IMMOBILE <= before.values["wounds"]:
        figure.lose("Immobile")


def _kill(figure: Figure, key: str) -> None:
    turn, kind = figure.turn, "DD" if key == "gory" else "RD"
    figure.change(conditions=())
    figure.gain("Dead")
    figure.tell(": ", bad(data().wounds[key].title), ".")
    wait = turn.roll("d20", "turns until they rise", by=figure, secret=True)
    figure.gain("Rising", lasting=wait.total * turn.game.units["turn"], detail=kind)
    figure.add(f" Turns until they rise as {kind}", wait, ".", secret=True)


def rise(figure: Figure, kind: str) -> None:
    kind = kind or "RD"
    figure.tell(" ", bad(f"rises as {kind}"), ".")
    figure.change(kind=kind, values=_fresh_values(kind), conditions=())
    roster.change_side(figure.turn, figure, "enemy")


@action("next", "End the turn", "Fight")
def next_turn(turn: Turn) -> None:
    """Ends the whole turn, Supernatural Phase included. The dead whose time has come rise."""
    turn_order.next_round(turn)


ACTIONS = (add_soldier, add, next_turn, wound)
