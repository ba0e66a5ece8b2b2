"""The exact odds of each roll of the d100."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from refscreen.engine.figure import Figure
from refscreen.engine.odds import Odds, reckons
from refscreen.engine.turn import Turn
from refscreen.engine.wording import net
from refscreen.games.jaundice import bleeding, book, checks, followers, skills, training


@cache
def _outcomes(modifier: int) -> dict[str, Fraction]:
    bands = [checks.band_of(face, face + modifier) for face in range(1, 101)]
    counts = {"Any progress": sum(each.progress > 0 for each in bands)}
    counts |= Counter(each.name for each in bands)
    return {name: Fraction(count, 100) for name, count in counts.items()}


def _odds(figure: Figure, name: str, terms: skills.Terms) -> Odds:
    return Odds(f"{figure.name}, {skills.title(name)}", _outcomes(net(terms)))


@reckons(checks.check)
def check(
    turn: Turn, figure: Figure, typed: str, modifier: int | None, partner: str | None
) -> Iterator[Odds]:
    yield _odds(figure, *checks.read_check(figure, typed, modifier, partner))


@reckons(training.train)
def train(turn: Turn, figure: Figure, typed: str, modifier: int | None) -> Iterator[Odds]:
    yield _odds(figure, *training.read_training(figure, typed, modifier))


@reckons(followers.order)
def order(turn: Turn, leader: Figure, task: str | None, modifier: int | None) -> Iterator[Odds]:
    yield _odds(leader, "follower roll", followers.order_terms(leader, modifier))


@reckons(bleeding.bind)
def bind(turn: Turn, medic: Figure, patient: Figure, modifier: int | None) -> Iterator[Odds]:
    bleedout, terms = bleeding.binding(medic, patient, modifier)
    needed, chances = bleeding.progress_needed(bleedout), _outcomes(net(terms))
    enough = (
        chances.get(each.name, Fraction(0))
        for each in book.rules().bands
        if each.progress >= needed
    )
    yield Odds(
        f"{medic.name} binds {patient.name}", {"Stops the bleeding": sum(enough, Fraction(0))}
    )
