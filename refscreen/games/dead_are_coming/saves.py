"""Saves: a d20 at or under a score."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from refscreen.dice.notation import Pool
from refscreen.dice.rolling import Roll
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.game import Game
from refscreen.engine.params import Choice, Flags, Several
from refscreen.engine.turn import Turn
from refscreen.engine.wording import Piece, verdict
from refscreen.errors import Refused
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


def edge(game: Game, creature: Creature, flags: Collection[str] = ()) -> Edge:
    """Any Advantage cancels any Disadvantage, and neither stacks."""
    kinds = {each.name: game.condition(each.name) for each in creature.conditions}
    edges = {name: kind.edge for name, kind in kinds.items() if kind.when in ("", *flags)}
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


def group_save(
    figures: Sequence[Figure],
    score: str,
    reason: str = "",
    flags: Collection[str] = (),
    secret: bool = False,
) -> list[Save]:
    """Rolls for everyone in one prompt. The caller logs each result."""
    if not figures:
        return []
    turn = figures[0].turn
    edges = [edge(turn.game, figure.now, flags) for figure in figures]
    wants = [
        turn.want(
            each.pool,
            f"{score.upper()} save against {figure[score]}",
            figure,
            " · ".join(filter(None, (reason, each.why))),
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
    return Save(figure, passed, working)


def save(figure: Figure, score: str, reason: str = "", secret: bool = False) -> Save:
    return group_save([figure], score, reason, secret=secret)[0]


def require_living(figures: Sequence[Figure]) -> None:
    if dead := next((each for each in figures if not each.alive), None):
        raise Refused(f"{dead.name} is dead.")


@action(
    "save",
    "Roll a save",
    "Fight",
    Several(until="|".join(SCORES)),
    Choice("Score", SCORES),
    Flags("Circumstances", ("advantage", "disadvantage", *CIRCUMSTANCES)),
)
def roll_save(turn: Turn, figures: list[Figure], score: str, flags: frozenset[str]) -> None:
    """A d20 at or under the score passes. Conditions give Advantage or Disadvantage by
    themselves; say what the save rests on for those that apply only sometimes."""
    require_living(figures)
    for result in group_save(figures, score, flags=flags):
        result.figure.tell(": ", result.working, ".")
