"""The exact odds of a check."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from refscreen.engine.figure import Figure
from refscreen.engine.odds import Odds, reckons
from refscreen.engine.turn import Turn
from refscreen.games.jaundice import checks


@cache
def of_modifier(modifier: int) -> dict[str, Fraction]:
    bands = [checks.band_of(face, face + modifier) for face in range(1, 101)]
    counts = {"Any progress": sum(each.progress > 0 for each in bands)}
    counts |= Counter(each.name for each in bands)
    return {name: Fraction(count, 100) for name, count in counts.items()}


@reckons(checks.check)
def check(
    turn: Turn, figure: Figure, typed: str, modifier: int | None, partner: str | None
) -> Iterator[Odds]:
    name, terms = checks.check_terms(figure, typed, modifier, partner)
    yield Odds(f"{figure.name}, {name}", of_modifier(sum(value for value, _ in terms)))
