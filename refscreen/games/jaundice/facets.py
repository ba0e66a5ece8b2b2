"""Jaundice's map, weather and Food."""

from collections.abc import Sequence

from refscreen.engine.display import Control, Journey, Sky, Supply
from refscreen.engine.facets import Overland, Supplies, Weather
from refscreen.engine.mechanics import Mechanics
from refscreen.games.jaundice import book, food
from refscreen.games.jaundice.controls import SUPPLY_CONTROLS
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.hexes import Coord


class City(Overland):
    """A map on which moving takes no time."""

    def journey(self, campaign: Campaign, destination: Coord) -> Journey:
        move = Control("Move the party here", ("place", str(destination)))
        return Journey((), "", controls=[move])


class CityWeather(Weather):
    """One list of skies, with no seasons."""

    def __init__(self, game: Mechanics) -> None:
        self.game = game

    def sky(self, clock: Clock) -> Sky:
        weather = book.weather(self.game.rules, clock)
        return Sky(
            clock.weather,
            weather.icon,
            "hurts those outside" if weather.hurts else "",
            weather.effect,
        )

    def skies(self, clock: Clock) -> Sequence[Sky]:
        return [self.sky(Clock(weather=name)) for name in self.game.rules[book.Rules].weathers]


class Food(Supplies):
    """The only supply."""

    kinds = (Supply("food", "Food", "food-drumstick"),)
    controls = SUPPLY_CONTROLS

    def __init__(self, game: Mechanics) -> None:
        self.game = game

    def days_left(self, campaign: Campaign, supply: str) -> int | None:
        return food.days_left(campaign)
