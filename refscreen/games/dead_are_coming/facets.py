"""The map, weather, Resources and stress of The Dead Are Coming."""

from collections.abc import Sequence

from refscreen.dice.notation import Dice, parse
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Control, Journey, Sky, Supply
from refscreen.engine.facets import Level, Nerve, Overland, Severity, StressRoll, Supplies, Weather
from refscreen.engine.mechanics import Mechanics
from refscreen.games.dead_are_coming.body import stress
from refscreen.games.dead_are_coming.gear import camp, supplies
from refscreen.games.dead_are_coming.overland import places, route_planning
from refscreen.games.dead_are_coming.overland.travel import forage, travel
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days, rests, weather
from refscreen.model import sides
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord


class HexCrawl(Overland):
    """Travel by the watch."""

    controls = (
        Control("Forage", forage.call(), "sprout", f"Forage. {forage.help}", minor=True),
        Control("Camp", rests.rest.call("long"), "tent", "Camp: a Long Rest, here", minor=True),
    )
    one_watch = travel.call(BLANK, stopping=True)
    mark_safe = camp.set_party.call(safe=BLANK)

    def __init__(self, game: Mechanics) -> None:
        self.game = game

    def journey(self, campaign: Campaign, destination: Coord) -> Journey:
        one_watch = travel.call(destination, stopping=True)
        onward = travel.call(destination, onward=True, stopping=True)
        return route_planning.journey(self.game, campaign, destination, one_watch, onward)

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

    def change(self, name: str | None) -> Call:
        return weather.set_weather.call(name)

    def season_controls(self, clock: Clock) -> Sequence[Control]:
        return [
            Control(each.title(), weather.set_season.call(each), checked=each == clock.season)
            for each in book.SEASONS
        ]


class Resources(Supplies):
    """Food, Water, Bullets and Fuel."""

    kinds = (
        Supply("food", "Food", "food-drumstick"),
        Supply("water", "Water", "water"),
        Supply("bullets", "Bullets", "ammunition"),
        Supply("fuel", "Fuel", "gas-station"),
    )

    def __init__(self, game: Mechanics) -> None:
        self.game = game

    def controls(self, campaign: Campaign) -> Sequence[Control]:
        stash = {kind: campaign.party.values.get(kind, 0) for kind in book.RESOURCES}
        setting = camp.set_party.call(stash=BLANK)
        return [
            Control("Set the stash…", setting, form=True, initial={"stash": stash}),
            Control("Add to the stash…", supplies.loot.call(BLANK, BLANK), form=True),
            Control("Pool everyone's supplies", supplies.pool.call()),
            Control("Share them out evenly", supplies.share.call()),
            Control("Who has what", page="Party"),
        ]

    def is_counted(self, supply: str) -> bool:
        return self.game.rules[book.Numbers].uses_up(supply)

    def days_left(self, campaign: Campaign, supply: str) -> int | None:
        return days.days_left(self.game.rules, campaign, supply) if supply in book.RATIONS else None


class _WilSave(StressRoll):
    """A WIL save, or the loss of so much WIL."""

    severities = (
        Severity(Dice.of(1), "A stranger is eaten"),
        Severity(parse("d4"), "A close friend dies, or an acquaintance is eaten"),
        Severity(parse("d6"), "A loved one is dead, or a close friend is eaten"),
        Severity(parse("d8"), "A loved one is eaten"),
    )

    def call(self, witnesses: Sequence[tuple[Creature, Dice]]) -> Call:
        return stress.stress.call({ref(creature): dice for creature, dice in witnesses})


class Stress(Nerve):
    """The WIL of each person in the party, or allied with it."""

    def __init__(self, game: Mechanics) -> None:
        self.stress = _WilSave() if game.rules[book.Numbers].stress else None

    def level(self, creature: Creature) -> Level | None:
        if not sides.is_friend(creature) or creature.is_("zombie", "band"):
            return None
        return Level("WIL", creature.values["wil"], creature.values["max_wil"])
