"""The Fear Test of All Flesh Must Be Eaten, which works in every game."""

from collections.abc import Sequence
from functools import cache

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.content.yaml_files import read_yaml
from refscreen.dice.notation import Pool
from refscreen.dice.rolling import Roll
from refscreen.engine.action import action
from refscreen.engine.display import Bar, Control, Topic, ref
from refscreen.engine.figure import Figure
from refscreen.engine.game import ConditionKind, Field, Game
from refscreen.engine.params import NUMBER, Flags, Graded, Number, Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import Piece, bad, cause, good, summed, verdict
from refscreen.model.creature import Condition, Creature
from refscreen.model.record import Record

PASS_MARK = 9
ROUNDS_A_MINUTE = 6
CAUSE = "fear"
POOLS = ("essence", "endurance")
FIELDS = (
    Field("willpower", "Willpower", 0, 20),
    Field("constitution", "Constitution", 0, 20),
    Field("essence", "Essence", -9999),
    Field("endurance", "Endurance", -9999),
    Field("nerve", "Fear modifier", -20, 20),
)
_D10 = Pool(1, 10)


class _Level(Record, frozen=True):
    total: int
    essence: str
    condition: str = ""
    rounds: str = ""
    endurance: str = ""


class _Data(Record, frozen=True):
    levels: tuple[_Level, ...]
    conditions: dict[str, ConditionKind]
    reference: list[Topic]


@cache
def data() -> _Data:
    return read_yaml(folders.TABLES / "all-flesh-must-be-eaten/data/fear.yaml", _Data)


def sheet(willpower: int, constitution: int, dexterity: int) -> dict[str, int]:
    """The test's four numbers, for a creature on which they were not typed (house rule)."""
    return {
        "nerve": 0,
        "willpower": willpower,
        "constitution": constitution,
        "essence": 2 * (constitution + dexterity + willpower),
        "endurance": 3 * (2 * constitution + willpower) + 5,
    }


def restore(figure: Figure) -> None:
    """Gives back the Essence and Endurance that fear took."""
    for key in POOLS:
        if lost := figure.counter(f"{key}_lost"):
            figure.set(**{key: figure[key] + lost})
            figure.count(**{f"{key}_lost": 0})


def _rolled_on(figure: Figure, first: Roll, secret: bool = False) -> Roll:
    """The Rules of 10 and 1: a 10 may climb and a 1 may sink."""
    total, faces, last = first.total, list(first.faces), first.total
    while last == first.total and last in (1, 10):
        again = figure.turn.roll("d10", f"the {last} rolls on", by=figure, secret=secret)
        faces += again.faces
        last = again.total
        if first.total == 10:
            total += max(0, last - 5)
        elif last <= 5:
            total = (0 if len(faces) == 2 else total) + (-5 if last == 1 else last - 5)
    return Roll(total, tuple(faces))


def terms(figure: Figure, modifier: int, simple: bool) -> list[tuple[int, str]]:
    will = figure["willpower"] * (2 if simple else 1)
    return [
        (will, "Willpower"),
        (modifier, "modifier"),
        (figure["nerve"], "own"),
        *hindrances(figure.now),
    ]


def penalty(of_test: Sequence[tuple[int, str]]) -> int:
    return -sum(value for value, _ in of_test if value < 0)


def require_fearful(figures: Sequence[Figure]) -> None:
    for figure in figures:
        if not figure.alive:
            raise Refused(f"{figure.name} is dead.")
        if "willpower" not in figure.turn.game.values(figure.now):
            raise Refused(f"{figure.name} feels no fear.")


def hindrances(creature: Creature) -> list[tuple[int, str]]:
    """The penalties that fear puts on every roll, as negative numbers."""
    kinds = data().conditions
    names = dict.fromkeys(each.name for each in creature.conditions if each.name in kinds)
    return [(kinds[name].edge, cause(name)) for name in names if kinds[name].edge]


def pool(game: Game, creature: Creature, key: str) -> tuple[int, int]:
    """Their Essence or Endurance, and its maximum."""
    now = game.values(creature)[key]
    return now, now + creature.counters.get(f"{key}_lost", 0)


def essence_bar(game: Game, creature: Creature) -> Bar:
    return Bar("essence", "Essence", *pool(game, creature, "essence"), "wil", (), ())


def reference() -> list[Topic]:
    return data().reference


def _test(
    figure: Figure, name: str, first: Roll, terms: Sequence[tuple[int, str]], of: str | None = None
) -> bool:
    """Logs a test, and tells whether it passed. `of` is the condition that called for it."""
    passed = first.called
    working: Piece = ""
    if passed is None:
        secret = of is not None and figure.turn.is_secret(of)
        total, added = summed(_rolled_on(figure, first, secret), terms)
        passed = total >= PASS_MARK
        working = (added, f" against {PASS_MARK}")
    figure.tell(f": {name}", working, " ", verdict(passed), ".", secret=not figure.in_party, of=of)
    return passed


@action(
    "fear",
    "Fear Test",
    "Dice",
    Graded(inner=Number("Modifier", -20, 20), until=NUMBER, stop="simple", usual=0),
    Flags("Kind", ("simple",)),
)
def fear(turn: Turn, witnesses: dict[Figure, int], flags: frozenset[str]) -> None:
    """A Difficult Willpower Test: d10 + Willpower, and 9 passes. A Simple one doubles Willpower.
    A failure rolls on the Fear Table, where the test's penalties count as a bonus.
    Each may have their own modifier: `fear Ada -4 Ben Cy -1`."""
    figures = list(witnesses)
    require_fearful(figures)
    for figure in figures:
        figure.witnesses()
    wants = [turn.want(_D10, "Fear Test", each, test=True) for each in figures]
    for figure, first in zip(figures, turn.cup.throw(wants), strict=True):
        own = terms(figure, witnesses[figure], simple=bool(flags))
        if not _test(figure, "Fear Test", first, own):
            _panic(figure, penalty(own))
            turn.mark_plot(figure, "fear")


def _panic(figure: Figure, penalty: int) -> None:
    turn = figure.turn
    roll = _rolled_on(figure, turn.roll("d10", "Fear Table", by=figure))
    total, working = summed(roll, [(-figure["willpower"], "Willpower"), (penalty, "penalty")])
    reached = [level for level in data().levels if total >= level.total]
    if not reached:
        figure.add(" Fear Table", working, ": only a moment's fright.")
        return
    level, (name, meaning) = reached[-1], turn.tables["Fear Table"].row(len(reached)).cells
    # The total would give away the row, so it goes with the condition.
    news = (" Fear Table", working, ": ", bad(name), f". {meaning}")
    figure.add(news, secret=not figure.in_party, of=level.condition or None)
    rounds = ROUNDS_A_MINUTE
    if level.rounds:
        secret = turn.is_secret(level.condition)
        lasts = turn.roll(level.rounds, f"rounds of {name}", by=figure, secret=secret)
        rounds = lasts.total
        if lasts.faces:
            figure.add(" Rounds", lasts, ".", of=level.condition)
    if level.condition:
        figure.gain(level.condition, CAUSE, rounds * turn.game.units["round"])
    for key, dice in (("endurance", level.endurance), ("essence", level.essence)):
        if dice:
            _drain(figure, key, turn.roll(dice, f"{key.title()} lost", by=figure))


def _drain(figure: Figure, key: str, loss: Roll) -> None:
    old = figure[key]
    figure.set(**{key: old - loss.total})
    figure.count(**{f"{key}_lost": figure.counter(f"{key}_lost") + loss.total})
    figure.add(f" {key.title()}", loss, f" {old} → {figure[key]}.")


def _try_waking(figure: Figure) -> bool:
    turn = figure.turn
    secret = turn.is_secret("Faint")
    want = turn.want(_D10, "Constitution Test", figure, "to wake", test=True, secret=secret)
    first = turn.cup.throw([want])[0]
    woke = _test(
        figure,
        "Constitution Test",
        first,
        [(figure["constitution"], "Constitution"), *hindrances(figure.now)],
        of="Faint",
    )
    figure.add(good(" Wakes.") if woke else " Still out cold.")
    return woke


def keeps_fainting(figure: Figure, condition: Condition) -> bool:
    """Handles the end of a minute's faint. False for any other condition."""
    if (condition.name, condition.cause) != ("Faint", CAUSE):
        return False
    if not _try_waking(figure):
        figure.gain("Faint", CAUSE, ROUNDS_A_MINUTE * figure.turn.game.units["round"])
    return True


@action("rouse", "Rouse", "Dice", Who())
def rouse(turn: Turn, figure: Figure) -> None:
    """Shakes someone out of fear's paralysis, or gives the fainted a Constitution Test to wake."""
    if figure.lose("Paralyzed", CAUSE):
        figure.tell(" is shaken out of it.", of="Paralyzed")
    elif not figure.has("Faint"):
        raise Refused(f"{figure.name} is neither fainted nor frozen with fear.")
    elif _try_waking(figure):
        figure.lose("Faint")


@action("corner", "Corner", "Dice", Who())
def corner(turn: Turn, figure: Figure) -> None:
    """Someone in Flight has nowhere left to run, and so may fight or think again."""
    if not figure.lose("Flight"):
        raise Refused(f"{figure.name} is not in Flight.")
    figure.tell(" is cornered, and stops running.", of="Flight")


def controls(creature: Creature) -> list[Control]:
    """The buttons that end what fear has done."""
    buttons = []
    frozen = any((each.name, each.cause) == ("Paralyzed", CAUSE) for each in creature.conditions)
    if frozen or creature.has("Faint"):
        buttons.append(Control("Rouse", ("rouse", ref(creature)), tip=rouse.help))
    if creature.has("Flight"):
        buttons.append(Control("Cornered", ("corner", ref(creature)), tip=corner.help))
    return buttons


ACTIONS = (fear, rouse, corner)
