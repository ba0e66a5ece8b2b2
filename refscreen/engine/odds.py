"""The exact odds of a command, worked out from its own words, without performing it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.dice.notation import is_dice, parse
from refscreen.dice.odds import Chances, chances
from refscreen.engine.action import Action
from refscreen.engine.commands import Command, arguments
from refscreen.engine.context import Context
from refscreen.engine.cup import Cup
from refscreen.engine.display import Words
from refscreen.model.campaign import Campaign

if TYPE_CHECKING:
    from refscreen.engine.game import Game


@dataclass(frozen=True)
class Odds:
    """The chance of each way in which something can turn out."""

    title: str
    outcomes: Mapping[str, Fraction]
    """The one that matters most comes first."""
    chart: Chances = field(default_factory=dict)
    note: str = ""
    """What the chart shows."""


Reckon = Callable[..., Iterable[Odds]]
"""Takes what the action's rule takes. It gives one Odds for each creature concerned."""
OddsRule = tuple[Action, Reckon]


def reckons(action: Action) -> Callable[[Reckon], OddsRule]:
    """Declares the function that it decorates as the one that works out an action's odds."""
    return lambda reckon: (action, reckon)


def exactly(chance: Fraction) -> str:
    """A chance as a percentage to one decimal, and never 0.0% or 100.0% unless it is so."""
    if 0 < chance < Fraction(1, 2000):
        return "<0.1%"
    if 1 - Fraction(1, 2000) < chance < 1:
        return ">99.9%"
    return f"{float(chance):.1%}"


def mean(chart: Chances) -> float:
    return sum(total * float(chance) for total, chance in chart.items())


def odds_of(game: Game, campaign: Campaign, words: Words) -> list[Odds]:
    """The odds of dice, or of a command. Raises Refused if it has none."""
    text = " ".join(words).removeprefix("roll ")
    if is_dice(text):
        dice = parse(text)
        chart = chances(dice)
        top = "no limit" if any(pool.explodes for pool in dice.pools) else max(chart)
        note = f"From {min(chart)} to {top}; {mean(chart):.1f} on average"
        return [Odds(str(dice), {}, chart, note)]
    for action, reckon in game.odds:
        if words and action.name == words[0].lower():
            ctx = Context(game, campaign, Cup(""))
            return list(reckon(ctx, *arguments(action, Command(words, typed=True), ctx)))
    names = listed([*(action.name for action, _ in game.odds), "dice, such as 2d6"], "or")
    raise Refused(f"Odds are known for {names}.")
