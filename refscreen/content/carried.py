"""The copies of library things that a campaign carries, so that it plays the same anywhere.

It takes a copy of each thing of the referee's when it first uses it, and keeps that until it is
both deleted from the library and out of use. A copy follows the thing that it was made from. Any
other thing of that name leaves it alone, and the copy is what the campaign uses.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby

from refscreen.content import owning
from refscreen.content.library import Library
from refscreen.content.lineage import Lineage
from refscreen.content.owning import Key, Thing, key_of
from refscreen.content.uses import Uses, spellings_of, tables_called
from refscreen.model.campaign import Campaign
from refscreen.model.own_things import OwnBuilding
from refscreen.model.table import Table


class Stock:
    """What this computer's library holds at one moment."""

    def __init__(self, tables: Library, others: Iterable[Thing], is_damaged: bool) -> None:
        self.tables = tables
        own_tables = [each for each in tables if each.is_own]
        self.things = {key_of(each): each for each in (*own_tables, *others)}
        """The referee's own."""
        self.is_damaged = is_damaged or bool(tables.problems)
        """Whether a file cannot be read, so that what is missing may not have been deleted."""
        self.spellings = spellings_of(self.things.values())
        self._stand_ins = [each for each in own_tables if each.folder]
        self.buildings = {key for key in self.things if key.kind is OwnBuilding}
        """They are written outside the program, so any may have been made for a campaign."""

    def get(self, key: Key) -> Thing | None:
        """The referee's thing, or else the built-in table."""
        return self.tables.get(key.name) if key.kind is Table else self.things.get(key)

    def stand_ins(self, game_id: str) -> set[Key]:
        """The referee's versions of built-in tables, which a game's rules may use at any time."""
        return {key_of(each) for each in self._stand_ins if each.folder in ("common", game_id)}


def followed(campaign: Campaign, stock: Stock) -> Campaign:
    """The campaign with each copy as the thing that it was made from now is."""
    copies = [each for each in owning.everything(campaign) if not each.owned]
    for kind, of_kind in groupby(copies, type):
        lineage = Lineage(kind)
        sources = []
        for copy in of_kind:
            if source := _source_of(copy, campaign, stock, lineage):
                campaign = owning.with_copy(campaign, source, instead_of=copy.name)
                sources.append(source)
        lineage.note(each for each in sources if key_of(each) in stock.things)
    return campaign


def _source_of(copy: Thing, campaign: Campaign, stock: Stock, lineage: Lineage) -> Thing | None:
    """The library's thing that is this copy, or has been made of it by editing."""
    namesake = stock.get(key_of(copy))
    if _is_built_in(copy) or (namesake and owning.as_copy(namesake) == copy):
        return namesake
    name = lineage.present_name(copy)
    if name is None:
        return None
    if not isinstance(copy, Table):
        # Creatures in play and texts go on using the old name, so a new one is not followed.
        return namesake
    renamed_by_hand = (each for each in stock.tables if each.is_own and each.rows == copy.rows)
    source = stock.tables.get(name) or next(renamed_by_hand, None)
    if source and owning.find(campaign, Table, source.name) not in (None, copy):
        return None
    return source


def _is_built_in(copy: Thing) -> bool:
    """Whether it is a book's table, which is carried only while it is half drawn."""
    return isinstance(copy, Table) and not copy.is_own


class Carrier:
    """Keeps one campaign's copies up to date. Every action asks, and the answer seldom changes."""

    def __init__(self) -> None:
        self._uses = Uses(frozenset())
        self._followed: object = None
        """The stock and the shelves with which every copy was last found to be up to date."""
        self._settled: object = None
        """Those, and the needs for which no copy was last found to be missing or spare."""

    def up_to_date(self, campaign: Campaign, stock: Stock, rolled: Sequence[str] = ()) -> Campaign:
        """The campaign with the copies that it needs. It is the same object if it has them.

        `rolled` names the tables that have just been rolled.
        """
        if not (stock.things or campaign.party.drawn or any(owning.shelves(campaign))):
            return campaign
        while True:
            campaign = self._with_copies_followed(campaign, stock)
            needed = self._uses.of_campaign(campaign) | stock.stand_ins(campaign.header.game)
            needed |= stock.buildings
            needed |= tables_called(*rolled) & stock.things.keys()
            state = (self._followed, needed, set(campaign.party.drawn))
            if state == self._settled:
                return campaign
            updated = _without_spare(_with_missing(campaign, stock, needed), stock, needed)
            if updated is campaign:
                self._settled = state
            # What has just been copied may need others in turn.
            campaign = updated

    def _with_copies_followed(self, campaign: Campaign, stock: Stock) -> Campaign:
        if (stock, owning.shelves(campaign)) == self._followed:
            return campaign
        campaign = followed(campaign, stock)
        self._followed = (stock, owning.shelves(campaign))
        held = (each for each in owning.everything(campaign) if not _is_built_in(each))
        spellings = stock.spellings | spellings_of(held)
        if spellings != self._uses.spellings:
            self._uses = Uses(spellings)
        return campaign


def _with_missing(campaign: Campaign, stock: Stock, needed: set[Key]) -> Campaign:
    """The campaign with a copy of each needed thing of the referee's, and each half-drawn table."""
    wanted = (needed & stock.things.keys()) | tables_called(*campaign.party.drawn)
    missing = wanted.difference(map(key_of, owning.everything(campaign)))
    for key in sorted(missing, key=lambda key: key.name):
        if thing := stock.get(key):
            campaign = owning.with_copy(campaign, thing)
    return campaign


def _without_spare(campaign: Campaign, stock: Stock, needed: set[Key]) -> Campaign:
    """The campaign without the unused copies of what this computer's referee has deleted."""
    half_drawn = tables_called(*campaign.party.drawn)
    copies = [each for each in owning.everything(campaign) if not each.owned]
    spare = [each for each in copies if _is_built_in(each) and key_of(each) not in half_drawn]
    if not stock.is_damaged:
        unused = (each for each in copies if key_of(each) not in needed)
        orphans = (each for each in unused if stock.get(key_of(each)) is None)
        for kind, of_kind in groupby(orphans, type):
            spare += filter(Lineage(kind).present_name, of_kind)
    for copy in spare:
        campaign = owning.without(campaign, copy)
    return campaign
