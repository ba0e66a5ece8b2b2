"""Jaundice, put together."""

from collections.abc import Collection, Mapping, Sequence

from refscreen.actions import common
from refscreen.actions.sites.module import SITES
from refscreen.actions.sites.play import EXPLORING
from refscreen.base.phrases import counted
from refscreen.engine.figures import Figures
from refscreen.engine.game import Game
from refscreen.engine.presenter import Presenter
from refscreen.games.fear import fear
from refscreen.games.fear.module import FEAR, Essence
from refscreen.games.jaundice import modules
from refscreen.games.jaundice.body import wounds
from refscreen.games.jaundice.body.nature import FOLLOWER, ZOMBIE
from refscreen.games.jaundice.facets import City, CityWeather, Food
from refscreen.games.jaundice.people import bequests, characters
from refscreen.games.jaundice.places.indoors import INDOORS, Scavenging
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.rulebook.survival import Survival
from refscreen.games.jaundice.switches import SWITCHES
from refscreen.games.jaundice.work.module import WORK
from refscreen.model import emblems
from refscreen.model.campaign import Campaign
from refscreen.model.clock import HOUR, Clock
from refscreen.model.creature import Creature
from refscreen.model.face import UNDECIDED, Likeness

_ZOMBIE_FACE = Likeness(emblems.ZOMBIE, emblems.ZOMBIE_COLOUR)


class _Figures(Figures):
    """Zombies, and those who have turned."""

    of_conditions = {"Turned": emblems.ZOMBIE}

    def called(self, name: str) -> Likeness:
        return _ZOMBIE_FACE if name.casefold() == ZOMBIE.casefold() else UNDECIDED

    def of(self, creature: Creature) -> Likeness:
        return self.called(creature.kind)


class Jaundice(Game):
    """Jaundice Zombie Builder: d100 checks, in turns of eight hours."""

    modules = (
        SWITCHES,
        modules.CHARACTERS,
        modules.WOUNDS,
        modules.SURVIVAL,
        FEAR,
        common.BURIAL,
        WORK,
        modules.SIEGE,
        common.MAP,
        common.PLACES,
        EXPLORING,
        INDOORS,
        SITES,
        common.EVERY_GAME,
    )
    start = Clock(book.TURN, weather="Clear")
    units = book.UNITS
    groups = {"party": "The party"}
    has_turn_order = False
    figures = _Figures()

    def make_presenter(self) -> Presenter:
        from refscreen.games.jaundice.presenter import JaundicePresenter

        return JaundicePresenter(self)

    def assemble(self) -> None:
        self.overland = City()
        self.indoors = Scavenging()
        self.weather = CityWeather(self)
        self.supplies = Food(self)
        self.nerve = Essence(self)

    def kinds(self) -> Collection[str]:
        return (ZOMBIE, *self.rules[Survival].strangers)

    def needed_values(self, creature: Creature) -> Sequence[str]:
        follows = creature.kind == FOLLOWER or characters.Follower in creature.states
        return [*characters.BLANK, "rating"] if follows else list(characters.BLANK)

    def health(self, creature: Creature) -> float:
        share = creature.values["wounds"] / book.QUARTERS / wounds.capacity(self.rules, creature)
        return max(0, 1 - share) if creature.alive else 0

    def values(self, creature: Creature) -> Mapping[str, int]:
        own = creature.values
        if creature.kind == ZOMBIE:
            return own
        return {**own, **fear.sheet(own["spirit"], own["stamina"], own["agility"]), **own}

    def has_things_to_share(self, campaign: Campaign, body: Creature) -> bool:
        return bequests.has_heirs(campaign, body)

    def group(self, campaign: Campaign, creature: Creature) -> str:
        return "party"

    def duration(self, seconds: int) -> str:
        if seconds < HOUR:
            return super().duration(seconds)
        return counted(-(-seconds // book.TURN), "turn")
