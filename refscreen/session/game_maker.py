"""Makes a campaign's game on its ruleset, and makes another when what went into that changes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.content import carried, own_files, owning, rule_files
from refscreen.content.library import Library
from refscreen.content.own_files import OwnFile
from refscreen.content.owning import Thing
from refscreen.content.ruleset import CampaignThings, RuleData
from refscreen.content.tables import installed
from refscreen.engine import runner
from refscreen.engine.cup import Tape
from refscreen.engine.game import Game
from refscreen.games import catalogue
from refscreen.model.campaign import Campaign
from refscreen.model.house_rules import HouseRules
from refscreen.model.own_things import OwnCreature, OwnGear
from refscreen.sites import kind_files
from refscreen.sites.catalogue import Catalogue


class _Library(Struct, frozen=True):
    """The referee's files, as they were at one moment."""

    tables: Library
    files: Mapping[str, OwnFile]
    buildings: tuple[kind_files.Stamp, ...]


def _made(game_id: str, library: _Library, campaign: Campaign | None = None) -> Game:
    """A game on the library, with any campaign's own things and copies laid over it."""
    tables = campaign.tables.values() if campaign else ()
    buildings = campaign.buildings.values() if campaign else ()
    things = CampaignThings.of(campaign) if campaign else CampaignThings()
    readers: dict[type[RuleData], Callable[[], RuleData]] = {
        Catalogue: partial(kind_files.with_copies, library.buildings, buildings),
        CampaignThings: lambda: things,
    }
    rules = rule_files.ruleset(library.tables, tables, library.files, readers)
    return catalogue.make(game_id, rules)


def _stock(game_id: str, library: _Library) -> carried.Stock:
    """The things in the library that a game can use."""
    things: list[Thing] = []
    is_damaged = False
    if any(each != OwnFile() for each in library.files.values()):
        game = _made(game_id, library)
        for read in (lambda: game.library(OwnCreature), lambda: game.library(OwnGear)):
            try:
                things += read()
            except Refused:
                is_damaged = True
    if library.buildings:
        kinds = kind_files.catalogue(library.buildings)
        things += (each.own for each in kinds.entries.values() if each.own)
        is_damaged = is_damaged or bool(kinds.problems)
    return carried.Stock(library.tables, things, is_damaged)


def new_game(game_id: str) -> Game:
    """A game with this computer's tables and creatures, as a new campaign has it."""
    return _made(game_id, _Library(installed(), own_files.read(), kind_files.own_files()))


class GameMaker:
    """Gives one campaign its game, which is the same object until the ruleset's inputs change."""

    def __init__(self) -> None:
        self._files = own_files.read()
        self._buildings = kind_files.own_files()
        self._inputs: object = None
        self._stocked: tuple[_Library, carried.Stock] | None = None
        self._carrier = carried.Carrier()
        self._house_rules = HouseRules()
        self._game: Game | None = None
        self._campaign: Campaign | None = None
        """The one that was last asked about, unless the files have been read since."""
        self._tables: Library | None = None

    def game_of(self, campaign: Campaign) -> Game:
        """The game, with the referee's tables and creatures as they were last read."""
        if self._game and campaign is self._campaign and installed() is self._tables:
            return self._game
        library = self._library()
        inputs = (library, owning.shelves(campaign))
        if self._game is None or inputs != self._inputs:
            self._game = _made(campaign.header.game, library, self._as_played(campaign))
            self._house_rules = HouseRules()
        if campaign.house_rules != self._house_rules:
            self._game = self._game.under(campaign.house_rules)
        self._house_rules = campaign.house_rules
        self._inputs = inputs
        self._campaign = campaign
        self._tables = library.tables
        return self._game

    def _library(self) -> _Library:
        return _Library(installed(), self._files, self._buildings)

    def _stock(self, campaign: Campaign) -> carried.Stock:
        library = self._library()
        if self._stocked is None or self._stocked[0] != library:
            self._stocked = (library, _stock(campaign.header.game, library))
        return self._stocked[1]

    def _as_played(self, campaign: Campaign) -> Campaign:
        """The campaign with its copies as the next action will find them, so lists are not behind.

        Its tables are left as they are, since its drawn rows and its assignments go with them.
        """
        if not (campaign.bestiary or campaign.gear or campaign.buildings):
            return campaign
        followed = carried.followed(replace(campaign, tables={}), self._stock(campaign))
        return replace(followed, tables=campaign.tables)

    def reread_library(self) -> None:
        """Takes in any edit to the files of creatures, gear and buildings."""
        self._files = own_files.read()
        self._reread_buildings()

    def _reread_buildings(self) -> None:
        self._buildings = kind_files.own_files()
        self._campaign = None

    def up_to_date(self, campaign: Campaign, rolled: Sequence[str] = ()) -> Campaign:
        """The campaign with the copies that it needs. It is the same object if it has them."""
        return self._carrier.up_to_date(campaign, self._stock(campaign), rolled)

    def run(
        self, campaign: Campaign, request: runner.Request, seed: str, tape: Tape | None
    ) -> runner.Run:
        """Runs a call, with the campaign's copies up to date before and after it."""
        self._reread_buildings()
        campaign = self.up_to_date(campaign)
        result = runner.run(self.game_of(campaign), campaign, request, seed, tape)
        if result.prompt or result.outcome is None:
            return result
        rolled = [each.result.table for each in result.outcome.entries if each.result]
        after = self.up_to_date(result.outcome.campaign, rolled)
        outcome = replace(result.outcome, campaign=after)
        return replace(result, outcome=outcome)
