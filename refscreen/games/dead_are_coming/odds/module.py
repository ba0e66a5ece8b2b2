"""The module for exact odds and the forecast."""

from refscreen.engine.module import Module
from refscreen.games.dead_are_coming.odds import chances, forecast

ODDS = Module(actions=(forecast.forecast,), odds=chances.ODDS_RULES)
