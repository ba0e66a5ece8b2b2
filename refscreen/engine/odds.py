"""The exact odds of a call, worked out from its arguments without performing it."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Concatenate, ParamSpec

from msgspec import Struct

from refscreen.dice.notation import Dice
from refscreen.dice.odds import Chances, chances
from refscreen.engine.action import Action, AnyAction
from refscreen.engine.context import Context
from refscreen.model.call import Call

P = ParamSpec("P")


class Odds(Struct, frozen=True):
    """The chance of each way in which something can turn out."""

    title: str
    outcomes: Mapping[str, Fraction]
    """The one that matters most comes first."""
    chart: Chances = {}
    note: str = ""
    """What the chart shows."""


class OddsRule(Struct, frozen=True):
    """An action, and the function that works out its odds: one Odds for each creature concerned."""

    action: AnyAction
    work_out: Callable[..., Iterable[Odds]]

    def of(self, call: Call, ctx: Context) -> list[Odds]:
        return list(self.work_out(ctx, **self.action.arguments(call, ctx)))


def odds_for(
    action: Action[P],
) -> Callable[[Callable[Concatenate[Context, P], Iterable[Odds]]], OddsRule]:
    """Declares the function that works out an action's odds. It takes what the rule takes."""
    return lambda work_out: OddsRule(action, work_out)


def exactly(chance: Fraction) -> str:
    """A chance as a percentage to one decimal, and never 0.0% or 100.0% unless it is so."""
    if 0 < chance < Fraction(1, 2000):
        return "<0.1%"
    if 1 - Fraction(1, 2000) < chance < 1:
        return ">99.9%"
    return f"{float(chance):.1%}"


def mean(chart: Chances) -> float:
    return sum(total * float(chance) for total, chance in chart.items())


def odds_of_dice(dice: Dice) -> Odds:
    """The chance of each total."""
    chart = chances(dice)
    top = "no limit" if any(pool.explodes for pool in dice.pools) else max(chart)
    note = f"From {min(chart)} to {top}; {mean(chart):.1f} on average"
    return Odds(str(dice), {}, chart, note)


def odds_among(known: Mapping[str, OddsRule], question: Dice | Call, ctx: Context) -> list[Odds]:
    """The odds of dice, or of a call by the rule for its action. Without one, the list is empty."""
    if isinstance(question, Dice):
        return [odds_of_dice(question)]
    rule = known.get(question.action)
    return rule.of(question, ctx) if rule else []
