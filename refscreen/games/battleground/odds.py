"""The exact odds of close combat, and of the Decay, Morale and Gut rolls."""

from collections.abc import Iterator
from fractions import Fraction

from refscreen.dice.notation import parse
from refscreen.dice.odds import chances
from refscreen.engine.figure import Figure
from refscreen.engine.odds import Odds, reckons
from refscreen.engine.turn import Turn
from refscreen.engine.wording import net
from refscreen.games.battleground import combat, kinds, nerves, rolls, smashing


@reckons(combat.melee)
def melee(turn: Turn, one: Figure, other: Figure, settings: dict[str, str]) -> Iterator[Odds]:
    (living, ours), (zombie, its) = combat.sides(one, other, settings)
    lead = net(its) - net(ours)
    margins = {each + lead: chance for each, chance in chances(parse("d20-d20")).items()}

    def at_least(least: int) -> Fraction:
        return sum((chance for each, chance in margins.items() if each >= least), Fraction(0))

    outcomes = {
        "The zombie kills": 1 - at_least(0),
        "Tie": at_least(0) - at_least(1),
        "Wins": at_least(1),
    }
    if kinds.is_human(living.now) and not zombie.has("Immobile"):
        outcomes |= {
            "…and floors it": at_least(combat.FLOORS),
            "…with a Gory Death": at_least(combat.MANGLES),
        }
    yield Odds(f"{living.name} against {zombie.name}", outcomes, margins, "The margin of their win")


def _passing(check: rolls.Check) -> Odds:
    return Odds(check.figure.name, {"Passes": check.chance})


@reckons(smashing.smash)
def smash(turn: Turn, zombie: Figure, typed: str, settings: dict[str, str]) -> Iterator[Odds]:
    check = smashing.decay_check(zombie, typed, settings)
    yield Odds(f"{zombie.name}, {check.reason}", {"Breaks it": check.chance})


@reckons(nerves.morale)
def morale(turn: Turn, figures: list[Figure], cause: str) -> Iterator[Odds]:
    return map(_passing, nerves.morale_checks(figures, cause))


@reckons(nerves.recognise)
def recognise(turn: Turn, figure: Figure, zombie: Figure) -> Iterator[Odds]:
    yield _passing(nerves.recognition_check(figure, zombie))


@reckons(nerves.gut)
def gut(turn: Turn, figure: Figure) -> Iterator[Odds]:
    yield _passing(nerves.gut_check(figure))
