"""The Dead Are Coming, put together."""

from collections.abc import Collection, Mapping, Sequence

from refscreen.actions import common
from refscreen.actions.sites.module import SITES
from refscreen.actions.sites.play import EXPLORING
from refscreen.engine.game import Game
from refscreen.engine.presenter import Presenter
from refscreen.games.dead_are_coming import facets
from refscreen.games.dead_are_coming.body import death
from refscreen.games.dead_are_coming.body.module import BODY, CHANGES
from refscreen.games.dead_are_coming.changing_rules import HOUSE_RULES
from refscreen.games.dead_are_coming.combat import fights
from refscreen.games.dead_are_coming.combat.module import COMBAT
from refscreen.games.dead_are_coming.community import communities
from refscreen.games.dead_are_coming.community.module import COMMUNITIES
from refscreen.games.dead_are_coming.gear import loot
from refscreen.games.dead_are_coming.gear.module import GEAR
from refscreen.games.dead_are_coming.odds.module import ODDS
from refscreen.games.dead_are_coming.overland.indoors import INDOORS, RoomByRoom
from refscreen.games.dead_are_coming.overland.module import OVERLAND
from refscreen.games.dead_are_coming.people.module import GROUPS, SURVIVORS
from refscreen.games.dead_are_coming.results import RESULTS
from refscreen.games.dead_are_coming.rulebook import bestiary, book, gear_list
from refscreen.games.dead_are_coming.rulebook.figures import BestiaryFigures
from refscreen.games.dead_are_coming.time.module import TIME
from refscreen.games.fear import fear
from refscreen.games.fear.module import FEAR
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import DEAD, Creature
from refscreen.model.events import Event
from refscreen.model.own_things import Block, OwnCreature, OwnGear


def _unisystem(score: int) -> int:
    """A maximum score on the Fear Test's scale of 1 to 5 (house rule)."""
    return 1 + sum(score >= step for step in (8, 11, 13, 15))


class DeadAreComing(Game):
    """Diogo Nogueira's game of survival on the road."""

    modules = (
        CHANGES,
        SURVIVORS,
        TIME,
        GEAR,
        COMBAT,
        BODY,
        RESULTS,
        GROUPS,
        COMMUNITIES,
        OVERLAND,
        ODDS,
        HOUSE_RULES,
        FEAR,
        common.MAP,
        common.PLACES,
        EXPLORING,
        INDOORS,
        SITES,
        common.BURIAL,
        common.HEALING,
        common.EVERY_GAME,
    )
    start = Clock(book.DAWN, book.SEASONS[0])
    units = book.UNITS
    groups = fights.GROUPS
    has_prepared_encounters = True
    has_shipped_adventure = True

    def make_presenter(self) -> Presenter:
        from refscreen.games.dead_are_coming.presenter import DeadAreComingPresenter

        return DeadAreComingPresenter(self)

    def assemble(self) -> None:
        self.figures = BestiaryFigures(self.rules)
        self.overland = facets.HexCrawl(self)
        self.indoors = RoomByRoom(self)
        self.weather = facets.SeasonalWeather(self)
        self.supplies = facets.Resources(self)
        self.nerve = facets.Stress(self)

    def needed_values(self, creature: Creature) -> Sequence[str]:
        keys = [*book.BARS, *(f"max_{key}" for key in book.BARS), "def"]
        if creature.is_("community"):
            keys += [each.key for each in (communities.POPULATION, *communities.WALLS.values())]
        return keys

    def health(self, creature: Creature) -> float:
        own = creature.values
        return (own["hp"] + own["str"]) / (own["max_hp"] + own["max_str"]) if creature.alive else 0

    def values(self, creature: Creature) -> Mapping[str, int]:
        own = creature.values
        nerves = fear.sheet(*(_unisystem(own[f"max_{score}"]) for score in ("wil", "str", "dex")))
        return {**own, **dict.fromkeys(book.RESOURCES, 0), **nerves, **own}

    def kinds(self) -> Collection[str]:
        return bestiary.everything(self.rules).keys()

    def is_a_persons_name(self, name: str) -> bool:
        """So is one with a first name from the tables of names in it, such as "Old Ivan"."""
        if name in self.rules[book.Bestiary].blocks:
            return False
        tables = (book.BookTable.FEMININE_NAMES, book.BookTable.MASCULINE_NAMES)
        rows = (row for table in tables for row in self.rules.tables[table].rows)
        words = name.split()
        has_a_first_name = any(row.text.partition(" ")[0] in words for row in rows)
        return has_a_first_name or super().is_a_persons_name(name)

    def library(self, kind: type[Block]) -> Sequence[Block]:
        if issubclass(kind, OwnCreature):
            return [kind(*each) for each in bestiary.own(self.rules).items()]
        return [kind(*each) for each in gear_list.own(self.rules).items()]

    def flaw_of_own(self, thing: OwnCreature | OwnGear) -> str | None:
        if isinstance(thing, OwnCreature):
            return bestiary.flaw(self.rules, thing.name, thing.block)
        return gear_list.flaw(self.rules, thing.name, thing.block)

    def has_things_to_share(self, campaign: Campaign, body: Creature) -> bool:
        things = loot.rows(self.rules, campaign, loot.Pile((body.id,), is_burial=True))
        return bool(things and campaign.living_friends())

    def group(self, campaign: Campaign, creature: Creature) -> str:
        return fights.newcomer_group(campaign, creature)

    def event_of_gaining(self, creature: Creature, condition: str) -> Event | None:
        if condition == DEAD:
            return death.event_of(self.rules, creature)
        return super().event_of_gaining(creature, condition)
