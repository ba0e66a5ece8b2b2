"""Asks for a command's odds."""

from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.display import Words
from refscreen.engine.odds import exactly, odds_of
from refscreen.engine.params import Rest


@action("odds", "Exact odds", "Table", Rest("Command"), asks=True)
def odds(ctx: Context, words: Words) -> None:
    """The exact odds of dice or of a command, as in `odds stress Ada d4`. It changes nothing."""
    for each in odds_of(ctx.game, ctx.campaign, words):
        told = [f"{name} {exactly(chance)}" for name, chance in each.outcomes.items()]
        ctx.log(f"{each.title}: {', '.join(told) or each.note}.")
