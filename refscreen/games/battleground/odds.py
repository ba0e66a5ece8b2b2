"""The exact odds of close combat and of a Decay roll."""

from collections.abc import Iterator
from fractions import Fraction

from refscreen.dice.notation import parse
from refscreen.dice.odds import chances
from refscreen.engine.figure import Figure
from refscreen.engine.odds import Odds, reckons
from refscreen.engine.turn import Turn
from refscreen.games.battleground import book, combat, zombies


@reckons(combat.melee)
def melee(turn: Turn, one: Figure, other: Figure, settings: dict[str, str]) -> Iterator[Odds]:
    (living, ours), (zombie, its) = combat.sides(one, other, settings)
    lead = sum(value for value, _ in its) - sum(value for value, _ in ours)
    margins = {each + lead: chance for each, chance in chances(parse("d20-d20")).items()}

    def from_(least: int) -> Fraction:
        return sum((chance for each, chance in margins.items() if each >= least), Fraction(0))

    outcomes = {"The zombie kills": 1 - from_(0), "Tie": from_(0) - from_(1), "Wins": from_(1)}
    if book.is_human(living.now) and not zombie.has("Immobile"):
        outcomes |= {
            "…and floors it": from_(combat.FLOORS),
            "…with a Gory Death": from_(combat.MANGLES),
        }
    yield Odds(f"{living.name} against {zombie.name}", outcomes, margins, "The margin of their win")


@reckons(zombies.smash)
def smash(turn: Turn, zombie: Figure, typed: str, settings: dict[str, str]) -> Iterator[Odds]:
    obstacle, helpers, target = zombies.decay_roll(zombie, typed, settings)
    yield Odds(f"{zombie.name}, {obstacle}", {"Breaks it": Fraction(min(20, target + helpers), 20)})
