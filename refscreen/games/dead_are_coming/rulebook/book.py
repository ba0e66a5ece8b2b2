"""The game's numbers, and the typed form of its data files."""

from typing import Literal, get_args

from refscreen.content.library import TableId
from refscreen.content.ruleset import OWN_CREATURES, OWN_GEAR, RuleData
from refscreen.engine.conditions import ConditionKind
from refscreen.engine.display import ReferencePage
from refscreen.games.dead_are_coming.rulebook.numbers import Numbers as Numbers
from refscreen.model.clock import DAY, HOUR, MINUTE
from refscreen.model.creature import Attack, Item
from refscreen.model.own_things import GearBlock
from refscreen.model.own_things import StatBlock as StatBlock
from refscreen.model.record import Record

ROUND = 10
TURN = 10 * MINUTE
WATCH = 6 * HOUR
WEEK = 7 * DAY
DAWN = 6 * HOUR
UNITS = {"round": ROUND, "turn": TURN, "hour": HOUR, "watch": WATCH, "day": DAY}
Score = Literal["str", "dex", "wil"]
SCORES: tuple[Score, ...] = get_args(Score)
SCORE_NAMES = {"str": "Strength", "dex": "Dexterity", "wil": "Willpower"}
BarKey = Literal["hp", Score]
BARS: tuple[BarKey, ...] = get_args(BarKey)
Resource = Literal["food", "water", "bullets", "fuel"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)
RATIONS: tuple[Resource, ...] = ("food", "water")
Season = Literal["spring", "summer", "fall", "winter"]
SEASONS: tuple[Season, ...] = get_args(Season)
BEST_SCORE = 18
MILES_A_WATCH = 12
Range = Literal["close", "short", "medium", "long", "distant"]
RANGES: tuple[Range, ...] = get_args(Range)
GRIPS = ("Engulfed", "Held", "Nauseated", "Transfixed")
"""Conditions that end when whoever caused them is gone, or the fight is over."""
WallSide = Literal["north", "east", "south", "west"]
SIDES: tuple[WallSide, ...] = get_args(WallSide)


class BookTable(TableId):
    """The tables that the rules use."""

    BACKGROUNDS = "backgrounds"
    ANY_NAME = "any-name"
    FEMININE_NAMES = "feminine-names"
    MASCULINE_NAMES = "masculine-names"
    A_STRANGER = "a-stranger"
    PHYSICAL_DETAILS = "physical-details"
    PERSONALITY_TRAITS = "personality-traits"
    CARRYING = "carrying"
    LUCK = "luck"
    REACTION = "reaction"
    ENCOUNTER_DISTANCE = "encounter-distance"
    INDOOR_DISTANCE = "indoor-distance"
    INDOOR_ENCOUNTERS = "indoor-encounters"
    INDOOR_OMENS = "indoor-omens"
    SCARS = "scars"
    STRESSFUL_EVENTS = "stressful-events"
    MUTATIONS = "mutations"
    SPRING_WEATHER = "spring-weather"
    SUMMER_WEATHER = "summer-weather"
    FALL_WEATHER = "fall-weather"
    WINTER_WEATHER = "winter-weather"
    COUNTRYSIDE_ENCOUNTERS = "countryside-encounters"
    COUNTRYSIDE_OMENS = "countryside-omens"
    COUNTRYSIDE_LANDMARKS = "countryside-landmarks"
    COUNTRYSIDE_STRUCTURES = "countryside-structures"
    COUNTRYSIDE_FINDINGS = "countryside-findings"
    COUNTRYSIDE_HAZARDS = "countryside-hazards"
    SMALL_TOWN_ENCOUNTERS = "small-town-encounters"
    SMALL_TOWN_OMENS = "small-town-omens"
    SMALL_TOWN_PLACES = "small-town-places"
    SMALL_TOWN_FEATURES = "small-town-features"
    SMALL_TOWN_FINDINGS = "small-town-findings"
    SMALL_TOWN_HAZARDS = "small-town-hazards"
    BIG_CITY_ENCOUNTERS = "big-city-encounters"
    BIG_CITY_OMENS = "big-city-omens"
    BIG_CITY_PLACES = "big-city-places"
    BIG_CITY_FEATURES = "big-city-features"
    BIG_CITY_FINDINGS = "big-city-findings"
    BIG_CITY_HAZARDS = "big-city-hazards"


class Special(Record, frozen=True):
    """What a creature's trait or an item does, and when."""

    title: str
    help: str
    when: Literal["", "action", "turn", "wounded", "death"] = ""
    item: bool = False
    area: str = ""
    save: str = ""
    hindered: bool = False
    damage: str = ""
    score: str = "hp"
    condition: str = ""
    lasts: str = ""
    unit: str = ""
    while_near: bool = False


class Mutation(Record, frozen=True):
    """What a mutation changes in a zombie."""

    trait: str = ""
    score: str = ""
    """Gains d4."""
    bigger_dice: bool = False
    defense: str = ""
    attack: Attack | None = None


class GearGroup(Record, frozen=True):
    """Items that are listed together, at one price."""

    title: str
    price: str
    items: tuple[Item, ...]
    starting: bool = False


class Vehicle(Record, frozen=True):
    """A way to travel: its speed, its seats, and the hours that it runs on a unit of Fuel."""

    speed: int
    seats: int = 0
    """0 if everyone has their own."""
    hours: int = 0
    price: str = ""
    closed: bool = False
    floats: bool = False
    house: bool = False


class Gear(RuleData, frozen=True):
    """Everything that can be carried, ridden or traded for."""

    file = "the-dead-are-coming/data/gear.yaml"

    rolled_weapons: tuple[str, ...]
    rolled_grenades: tuple[str, ...]
    shelves: tuple[GearGroup, ...]
    favors: dict[str, str]
    vehicles: dict[str, Vehicle]
    others: tuple[Item, ...]
    lights: dict[str, int]
    """The minutes for which a thing burns, by a word in its name."""

    @property
    def items(self) -> list[Item]:
        return [*(item for shelf in self.shelves for item in shelf.items), *self.others]

    @property
    def prices(self) -> dict[str, str]:
        goods = {item.name: shelf.price for shelf in self.shelves for item in shelf.items}
        rides = {name: each.price for name, each in self.vehicles.items() if each.price}
        return goods | self.favors | rides


class Activity(Record, frozen=True):
    """A kind of work for a community's band: the save that it takes, and what it yields."""

    title: str
    save: str = ""
    gives: str = ""


class Scouting(Record, frozen=True):
    """What one result of the scouts' Luck costs and reveals."""

    lost: int
    learns: int
    text: str


class Groups(RuleData, frozen=True):
    """The upkeep and the work of bands and communities."""

    file = "the-dead-are-coming/data/groups.yaml"

    band_week: dict[str, int]
    band_week_of_battle: dict[str, int]
    community_month: dict[str, int]
    activities: dict[str, Activity]
    scouting: dict[int, Scouting]


class Growth(Record, frozen=True):
    """The dice for a new maximum HP, and how many scores may improve."""

    hp: str
    scores: int


Ending = Literal["", "treatment", "calm", "revenge", "comfort"]


class Scar(Record, frozen=True):
    """What one row of the Scars table does."""

    condition: str = ""
    cause: str = ""
    ends: Ending = ""
    places: tuple[str, ...] = ()
    growth: Growth | None = None
    waits: bool = False
    grave: bool = False
    """Whether Critical Damage kills while it lasts."""
    new_wil: str = ""


class StressfulEvent(Record, frozen=True):
    """What one row of the Stressful Events table does."""

    condition: str
    lasts: str = ""
    unit: str = ""
    drops: bool = False
    deadly: bool = False


class Aftermath(RuleData, frozen=True):
    """The Scars and the Stressful Events, by row."""

    file = "the-dead-are-coming/data/aftermath.yaml"

    scars: dict[int, Scar]
    events: dict[int, StressfulEvent]


class Area(Record, frozen=True):
    """A kind of country, and its tables."""

    name: str
    """It is also the name of its tables' group."""
    encounters: BookTable
    omens: BookTable
    places: dict[str, BookTable]
    """What can be rolled for a hex."""
    terrains: tuple[str, ...] = ()


class World(RuleData, frozen=True):
    """The numbers for terrain, weather and places."""

    file = "the-dead-are-coming/data/world.yaml"

    rough: tuple[str, ...]
    areas: tuple[Area, ...]
    """The first takes every terrain that no other lists."""
    weather: dict[str, BookTable]
    """By season."""
    skies: dict[str, str]


class Bestiary(RuleData, frozen=True):
    """The book's creatures, by kind."""

    file = "the-dead-are-coming/data/bestiary.yaml"

    blocks: dict[str, StatBlock]


class OwnCreatures(RuleData, frozen=True):
    """The referee's creatures, by kind, unchecked. Ask `bestiary.own` for them."""

    file = OWN_CREATURES

    blocks: dict[str, StatBlock] = {}


class OwnGearFile(RuleData, frozen=True):
    """The library's gear, by name, unchecked. Ask `gear_list.own` for it."""

    file = OWN_GEAR

    blocks: dict[str, GearBlock] = {}


class Conditions(RuleData, frozen=True):
    """What each condition does, by name."""

    file = "the-dead-are-coming/data/conditions.yaml"

    kinds: dict[str, ConditionKind]


class Specials(RuleData, frozen=True):
    """What creatures and items can do, by trait. Ask `texts.specials` for their words."""

    file = "the-dead-are-coming/data/specials.yaml"

    by_trait: dict[str, Special]


class Mutations(RuleData, frozen=True):
    """What each row of the Mutations table does."""

    file = "the-dead-are-coming/data/mutations.yaml"

    by_row: dict[int, Mutation]


class Reference(RuleData, frozen=True):
    """The pages of the Rules tab."""

    file = "the-dead-are-coming/data/reference.yaml"

    pages: list[ReferencePage]
