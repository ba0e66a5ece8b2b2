"""The map, weather, Resources and stress of The Dead Are Coming."""

from collections.abc import Sequence

from refscreen.engine.display import Control, Journey, Sky, Supply
from refscreen.engine.facets import Level, Nerve, Overland, Supplies, Weather
from refscreen.engine.mechanics import Mechanics
from refscreen.games.dead_are_coming.controls import SEVERITIES
from refscreen.games.dead_are_coming.overland import places, route_planning, travel
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days, weather
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord


class HexCrawl(Overland):
    """Travel by the watch."""

    has_safe_places = True
    controls = (
        Control("Forage", ("forage",), "sprout", f"Forage. {travel.forage.help}", minor=True),
        Control("Camp", ("rest", "long"), "tent", "Camp: a Long Rest, here", minor=True),
    )

    def __init__(self, game: Mechanics) -> None:
        self.game = game

    def journey(self, campaign: Campaign, destination: Coord) -> Journey:
        return route_planning.journey(self.game, campaign, destination)

    def hex_controls(self, campaign: Campaign, at: Coord) -> Sequence[Control]:
        return list(places.controls(self.game.rules, campaign, at))

    def hex_menu(self, campaign: Campaign, at: Coord) -> Sequence[Control]:
        return places.menu(self.game.rules, campaign, at)


class SeasonalWeather(Weather):
    """A table of skies for each season."""

    seasons = book.SEASONS

    def __init__(self, game: Mechanics) -> None:
        self.game = game

    def sky(self, clock: Clock) -> Sky:
        return weather.sky(self.game.rules, clock)

    def skies(self, clock: Clock) -> Sequence[Sky]:
        return [
            weather.sky(self.game.rules, Clock(weather=name))
            for name in weather.of_season(self.game.rules, clock.season)
        ]


class Resources(Supplies):
    """Food, Water, Bullets and Fuel."""

    kinds = (
        Supply("food", "Food", "food-drumstick"),
        Supply("water", "Water", "water"),
        Supply("bullets", "Bullets", "ammunition"),
        Supply("fuel", "Fuel", "gas-station"),
    )
    controls = (
        Control("Add to the stash…", ("loot",), form=True),
        Control("Pool everyone's supplies", ("pool",)),
        Control("Share them out evenly", ("share",)),
        Control("Who has what", page="Party"),
    )

    def __init__(self, game: Mechanics) -> None:
        self.game = game

    def days_left(self, campaign: Campaign, supply: str) -> int | None:
        return days.days_left(self.game.rules, campaign, supply) if supply in book.RATIONS else None


class Stress(Nerve):
    """The WIL of each person in the party."""

    severities = SEVERITIES

    def level(self, creature: Creature) -> Level | None:
        if creature.side != "party" or creature.is_("zombie", "band"):
            return None
        return Level("WIL", creature.values["wil"], creature.values["max_wil"])
