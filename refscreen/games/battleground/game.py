"""Battleground, put together."""

from collections.abc import Collection, Mapping, Sequence

from refscreen.actions import common
from refscreen.base.phrases import counted
from refscreen.engine.game import Game
from refscreen.engine.presenter import Presenter
from refscreen.games.battleground import modules
from refscreen.games.battleground.display.faces import WartimeFigures
from refscreen.games.battleground.harm import death
from refscreen.games.battleground.rulebook import book, kinds
from refscreen.games.battleground.switches import SWITCHES
from refscreen.games.fear import fear
from refscreen.games.fear.module import FEAR, Essence
from refscreen.model.campaign import Campaign
from refscreen.model.clock import MINUTE, Clock
from refscreen.model.creature import Creature
from refscreen.model.events import Event


class Battleground(Game):
    """Battleground's zombie rules, for an umpire who plays the base game on the table."""

    modules = (
        SWITCHES,
        modules.FIGURES,
        modules.TURNS,
        modules.WOUNDS,
        modules.ZOMBIES,
        modules.NERVES,
        FEAR,
        common.HEALING,
        common.EVERY_GAME,
    )
    start = Clock(MINUTE)
    units = {"round": book.TURN, "turn": book.TURN}
    groups = kinds.GROUPS
    round_name = "Turn"
    always_fighting = True
    figures = WartimeFigures()

    def make_presenter(self) -> Presenter:
        from refscreen.games.battleground.display.presenter import BattlegroundPresenter

        return BattlegroundPresenter(self)

    def assemble(self) -> None:
        self.nerve = Essence(self)

    def needed_values(self, creature: Creature) -> Sequence[str]:
        if kinds.is_zombie(creature):
            return list(kinds.fresh_values(self.rules, creature.kind))
        return ["morale"] if kinds.is_human(creature) else []

    def health(self, creature: Creature) -> float:
        if kinds.is_fallen(creature):
            return 0
        return 1 - creature.values.get("wounds", 0) / book.MOST_WOUNDS

    def values(self, creature: Creature) -> Mapping[str, int]:
        own = creature.values
        if not kinds.is_human(creature):
            return own
        return {**own, "gut": own["morale"], **fear.sheet(2, 2, 2), **own}

    def kinds(self) -> Collection[str]:
        return (*kinds.STOCK_NAMES, *map(self.in_full, book.ZOMBIES), kinds.DISGUISE)

    def in_full(self, name: str) -> str:
        kind = kinds.KINDS_BY_NAME.get(name)
        return self.rules[book.Rules].zombies[kind].title if kind else name

    def now_known_as(self, creature: Creature, name: str) -> str:
        if kinds.is_zombie(creature) and name in kinds.KINDS_BY_NAME:
            return creature.kind
        return name

    def group(self, campaign: Campaign, creature: Creature) -> str:
        return kinds.group(kinds.row_of(campaign, creature))

    def event_of_gaining(self, creature: Creature, condition: str) -> Event | None:
        if condition == "Destroyed":
            return death.destruction(self.rules, creature)
        return super().event_of_gaining(creature, condition)

    def duration(self, seconds: int) -> str:
        return counted(-(-seconds // book.TURN), "turn")
