"""The exact odds of a Fear Test."""

from collections.abc import Iterator
from fractions import Fraction

from refscreen.engine.figure import Figure
from refscreen.engine.odds import Odds, reckons
from refscreen.engine.turn import Turn
from refscreen.games import fear


@reckons(fear.fear)
def fear_test(turn: Turn, witnesses: dict[Figure, int], flags: frozenset[str]) -> Iterator[Odds]:
    fear.require_fearful(list(witnesses))
    names = [row.cells[0] for row in turn.tables["Fear Table"].rows]
    for figure, modifier in witnesses.items():
        terms = fear.terms(figure, modifier, simple=bool(flags))
        fails = 1 - fear.at_least(fear.PASS_MARK - sum(value for value, _ in terms))
        shift = figure["willpower"] - fear.penalty(terms)
        reached = [*(fear.at_least(each.total + shift) for each in fear.data().levels), Fraction(0)]
        rows = {name: fails * (reached[at] - reached[at + 1]) for at, name in enumerate(names)}
        yield Odds(figure.name, {"Fails": fails, "Only a fright": fails * (1 - reached[0]), **rows})
