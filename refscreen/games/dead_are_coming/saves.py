"""Saves: a d20 at or under a score."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from refscreen.dice.notation import Dice, Pool, Term
from refscreen.dice.odds import chances
from refscreen.dice.rolling import Roll
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.game import Game
from refscreen.engine.params import Choice, Flags, Several, Text, Who, maybe
from refscreen.engine.turn import Turn
from refscreen.engine.wording import Piece, strong, verdict
from refscreen.errors import Refused
from refscreen.games.dead_are_coming import gear
from refscreen.games.dead_are_coming.book import SCORES
from refscreen.model.creature import Creature

CIRCUMSTANCES = ("sight", "hearing", "social", "phobia")


@dataclass(frozen=True)
class Edge:
    """Advantage (1), Disadvantage (-1) or neither, and why."""

    sign: int
    why: str

    @property
    def pool(self) -> Pool:
        return Pool(2, 20, keep=-self.sign) if self.sign else Pool(1, 20)


@dataclass(frozen=True)
class Save:
    figure: Figure
    passed: bool
    working: Piece
    """Such as "STR save [15] against 3 fails", with no full stop."""
    face: int
    """The die that counted; 0 if only a verdict was called out."""


def edge(
    game: Game,
    creature: Creature,
    flags: Collection[str] = (),
    more: Mapping[str, int] | None = None,
) -> Edge:
    """Any Advantage cancels any Disadvantage, and neither stacks."""
    kinds = {each.name: game.condition(each.name) for each in creature.conditions}
    edges = {name: kind.edge for name, kind in kinds.items() if kind.when in ("", *flags)}
    edges |= more or {}
    helps = [name for name, value in edges.items() if value > 0]
    hinders = [name for name, value in edges.items() if value < 0]
    reasons = [
        f"{title}: {', '.join(names)}" if names else title
        for title, names in (("Advantage", helps), ("Disadvantage", hinders))
        if names or title.lower() in flags
    ]
    if len(reasons) != 1:
        return Edge(0, " cancels ".join(reasons))
    return Edge(1 if reasons[0].startswith("Advantage") else -1, reasons[0])


def passes(face: int, score: int) -> bool:
    return face == 1 or (face != 20 and face <= score)


def chance(game: Game, creature: Creature, score: str, flags: Collection[str] = ()) -> Fraction:
    pool = edge(game, creature, _bearing_on(score, flags)).pool
    return _chance(pool, creature.values[score])


@cache
def _chance(pool: Pool, score: int) -> Fraction:
    faces = chances(Dice((Term(1, pool),)))
    return sum((each for face, each in faces.items() if passes(face, score)), Fraction(0))


def _bearing_on(score: str, flags: Collection[str]) -> set[str]:
    return set(flags) - ({"social"} if score != "wil" else set())


def group_save(
    figures: Sequence[Figure],
    score: str,
    reason: str = "",
    flags: Collection[str] = (),
    secret: bool = False,
    more: Mapping[str, int] | None = None,
) -> list[Save]:
    """Rolls for everyone in one prompt. The caller logs each result."""
    if not figures:
        return []
    turn = figures[0].turn
    flags = _bearing_on(score, flags)
    edges = [edge(turn.game, figure.now, flags, more) for figure in figures]
    wants = [
        turn.want(
            each.pool,
            f"{score.upper()} save against {figure[score]}",
            figure,
            " · ".join(filter(None, (each.why, reason))),
            test=True,
            secret=secret,
        )
        for figure, each in zip(figures, edges, strict=True)
    ]
    rolls = turn.cup.throw(wants)
    return [_judged(*each, score) for each in zip(figures, edges, rolls, strict=True)]


def _judged(figure: Figure, its_edge: Edge, roll: Roll, score: str) -> Save:
    passed = passes(roll.total, figure[score]) if roll.called is None else roll.called
    why = f" ({its_edge.why})" if its_edge.why else ""
    working = (f"{score.upper()} save", roll, f" against {figure[score]}{why} ", verdict(passed))
    return Save(figure, passed, working, roll.total)


def save(figure: Figure, score: str, reason: str = "", secret: bool = False) -> Save:
    return group_save([figure], score, reason, secret=secret)[0]


def living(figures: Sequence[Figure]) -> list[Figure]:
    """Leaves out the dead, and refuses if that is everyone."""
    if not any(each.alive for each in figures):
        raise Refused(f"{figures[0].name} is dead.")
    return [each for each in figures if each.alive]


_SCORE = Choice("Score", SCORES)


@action(
    "save",
    "Roll a save",
    "Dice",
    Several(until="|".join(SCORES)),
    _SCORE,
    Flags("Circumstances", ("advantage", "disadvantage", *CIRCUMSTANCES)),
    maybe(Text("Item"), after="using"),
)
def roll_save(
    turn: Turn, figures: list[Figure], score: str, flags: frozenset[str], item: str | None
) -> None:
    """A d20 at or under the score passes. Conditions give Advantage or Disadvantage by
    themselves; say what the save rests on for those that apply only sometimes.
    A 20 marks the item that was used."""
    places = {each: gear.find(each.now, item) for each in living(figures) if item}
    for result in group_save(living(figures), score, flags=flags):
        figure, before = result.figure, result.figure.now
        figure.tell(": ", result.working, ".")
        if item and result.face == 20:
            gear.mark(figure, places[figure], 1)
            gear.weigh(figure, before)
        if not result.passed:
            turn.offer("Consequences…", "consequence", ref(figure))


@action(
    "oppose",
    "Roll an opposed save",
    "Dice",
    Who(),
    Who("Against"),
    _SCORE,
    maybe(Choice("Their score", SCORES)),
)
def oppose(turn: Turn, one: Figure, other: Figure, score: str, theirs: str | None) -> None:
    """Both save, and the lower roll that passes wins. A tie or two failures is a stalemate."""
    if one == other or not (one.alive and other.alive):
        raise Refused("An opposed save takes two who are alive.")
    sides = ((one, score), (other, theirs or score))
    edges = [edge(turn.game, figure.now) for figure, _ in sides]
    # A bare "passes" would not say who rolled lower, so these are asked for as numbers.
    wants = [
        turn.want(each.pool, f"{key.upper()} save against {figure[key]}", figure, each.why)
        for (figure, key), each in zip(sides, edges, strict=True)
    ]
    rolls = zip(sides, edges, turn.cup.throw(wants), strict=True)
    results = [_judged(figure, each, roll, key) for (figure, key), each, roll in rolls]
    for result in results:
        result.figure.tell(": ", result.working, ".")
    passed = sorted((each for each in results if each.passed), key=lambda each: each.face)
    if not passed or (passed[1:] and passed[0].face == passed[1].face):
        turn.log(strong("A stalemate"), ": the referee decides.", public=True)
    else:
        turn.log(passed[0].figure, " ", strong("wins"), ".", public=True)
