"""The module for exact odds and the forecast."""

from refscreen.engine.action import AnyAction
from refscreen.engine.module import Module
from refscreen.games.dead_are_coming.odds import chances


def _forecasting() -> tuple[AnyAction, ...]:
    from refscreen.games.dead_are_coming.odds import forecast

    return (forecast.forecast,)


ODDS = Module(rare_actions=_forecasting, odds=chances.ODDS_RULES)
