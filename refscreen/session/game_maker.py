"""Makes a campaign's game on its ruleset, and makes another when what went into that changes."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from refscreen.content import carried, own_files, rule_files
from refscreen.content.library import Library
from refscreen.content.own_files import OwnFile
from refscreen.content.ruleset import OWN_CREATURES, CampaignThings, Ruleset
from refscreen.content.tables import installed
from refscreen.engine import runner
from refscreen.engine.cup import Tape
from refscreen.engine.game import Game
from refscreen.games import catalogue
from refscreen.model.campaign import Campaign
from refscreen.model.house_rules import HouseRules
from refscreen.model.record import Record
from refscreen.model.table import Table
from refscreen.sites import kind_files
from refscreen.sites.catalogue import Catalogue


class _Inputs(NamedTuple):
    """All that a ruleset is made from, apart from the files that come with the program."""

    installed: Library
    carried: Mapping[int, Table]
    things: CampaignThings
    files: Mapping[str, OwnFile]
    buildings: tuple[kind_files.Stamp, ...]


def _made(game_id: str, inputs: _Inputs) -> Game:
    rules = rule_files.ruleset(
        inputs.installed,
        inputs.carried.values(),
        inputs.files,
        {
            Catalogue: partial(kind_files.catalogue, inputs.buildings),
            CampaignThings: lambda: inputs.things,
        },
    )
    return catalogue.make(game_id, rules)


def new_game(game_id: str) -> Game:
    """A game with this computer's tables and creatures, as a new campaign has it."""
    inputs = _Inputs(installed(), {}, CampaignThings(), own_files.read(), kind_files.own_files())
    return _made(game_id, inputs)


class GameMaker:
    """Gives one campaign its game, which is the same object until the ruleset's inputs change."""

    def __init__(self) -> None:
        self._files = own_files.read()
        self._buildings = kind_files.own_files()
        self._inputs: _Inputs | None = None
        self._house_rules = HouseRules()
        self._game: Game | None = None

    def game_of(self, campaign: Campaign) -> Game:
        """The game, with the referee's tables and creatures as they were last read."""
        things = CampaignThings(tuple(campaign.bestiary.values()), tuple(campaign.gear.values()))
        inputs = _Inputs(installed(), campaign.tables, things, self._files, self._buildings)
        if self._game is None or inputs != self._inputs:
            self._game = _made(campaign.header.game, inputs)
            self._house_rules = HouseRules()
        if campaign.house_rules != self._house_rules:
            self._game = self._game.under(campaign.house_rules)
        self._house_rules = campaign.house_rules
        self._inputs = inputs
        return self._game

    def reread_creatures(self) -> None:
        self._files = own_files.read()

    def change_creatures(
        self, campaign: Campaign, change: Callable[[Ruleset], Mapping[str, Record]]
    ) -> None:
        """Saves what `change` makes of the referee's creatures, as their file now has them."""
        self.reread_creatures()
        own_files.write(OWN_CREATURES, change(self.game_of(campaign).rules))
        self.reread_creatures()

    def run(
        self, campaign: Campaign, request: runner.Request, seed: str, tape: Tape | None
    ) -> runner.Run:
        """Runs a call, with the campaign's copies of tables up to date before and after it."""
        self._buildings = kind_files.own_files()
        campaign = carried.up_to_date(campaign)
        result = runner.run(self.game_of(campaign), campaign, request, seed, tape)
        if result.prompt or result.outcome is None:
            return result
        after = carried.up_to_date(result.outcome.campaign)
        outcome = replace(result.outcome, campaign=after)
        return replace(result, outcome=outcome)
