"""The copies of tables that a campaign carries, so that it plays the same on any computer.

It carries each own table that is assigned to a hex or a terrain, each table that is half drawn,
and the own tables that those refer to. A copy follows the table that it was made from. Any other
table of that name leaves it alone, and the copy is what the campaign rolls.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from refscreen.content import lineage
from refscreen.content.drawing import referred_tables
from refscreen.content.library import Library
from refscreen.content.owning import with_copy
from refscreen.content.table_copies import is_called
from refscreen.content.tables import installed
from refscreen.model.campaign import Campaign
from refscreen.model.hexmap import ByChunk
from refscreen.model.journal import Site
from refscreen.model.table import Table

_names_by_chunk = ByChunk(lambda _, chunk: {each.table for each in chunk if each.table})


@dataclass
class _LastCheck:
    """What was last found to be up to date. Every action asks, and the answer seldom changes."""

    inputs: object = None


_last_check = _LastCheck()


def up_to_date(campaign: Campaign) -> Campaign:
    """The campaign with the copies that it needs. It is the same object if it has them."""
    assigned = _assigned_names(campaign)
    inputs = (installed(), campaign.tables, assigned, set(campaign.party.drawn))
    if inputs == _last_check.inputs:
        return campaign
    updated = campaign
    for copy in campaign.tables.values():
        if not copy.owned and (source := _source_of(copy, updated)):
            updated = _with_noted_copy(updated, source, instead_of=copy.name)
    updated = _with_needed_copies(updated)
    if updated is campaign:
        _last_check.inputs = inputs
    return updated


def _with_noted_copy(campaign: Campaign, table: Table, instead_of: str) -> Campaign:
    """The campaign with a copy of the table, whose version this computer then knows as its own."""
    if table.is_own:
        lineage.record(table, table.name)
    return with_copy(campaign, table, instead_of)


def _assigned_names(campaign: Campaign) -> set[str]:
    """Those of the tables that terrains, hexes and sites have been given."""
    _names_by_chunk.update(campaign.map)
    sites = (page.about for page in campaign.pages.values() if isinstance(page.about, Site))
    of_sites = {name for site in sites for name in (site.encounters, site.omens) if name}
    return of_sites.union(campaign.map.tables.values(), *_names_by_chunk.values.values())


def _source_of(copy: Table, campaign: Campaign) -> Table | None:
    """The installed table that is this copy, or has been made of it by editing."""
    library = installed()
    namesake = library.get(copy.name)
    if not copy.carried or (namesake and namesake.as_carried() == copy):
        return namesake
    name = lineage.present_name(copy)
    if name is None:
        return None
    renamed_by_hand = (each for each in library if each.is_own and each.rows == copy.rows)
    source = library.get(name) or next(renamed_by_hand, None)
    others = (each for each in campaign.tables.values() if each is not copy)
    if source and any(is_called(each, source.name) for each in others):
        return None
    return source


def _with_needed_copies(campaign: Campaign) -> Campaign:
    """The campaign with a copy of each table that it needs, and of no other."""
    library = installed().with_copies(campaign.tables.values())
    half_drawn = campaign.party.drawn
    in_use = _reached([*sorted(_assigned_names(campaign)), *half_drawn], library)
    needed = {
        each.name: each
        for each in in_use
        if each.is_own or any(is_called(each, name) for name in half_drawn)
    }
    kept = {key: each for key, each in campaign.tables.items() if each.owned or each.name in needed}
    if len(kept) < len(campaign.tables):
        campaign = replace(campaign, tables=kept)
    held = {each.name for each in kept.values()}
    for name, table in needed.items():
        if name not in held:
            campaign = _with_noted_copy(campaign, table, instead_of=name)
    return campaign


def _reached(names: Iterable[str], library: Library) -> list[Table]:
    """The tables of those names, and all that their results can roll on."""
    found: dict[str, Table] = {}
    waiting = [table for name in names if (table := library.get(name))]
    while waiting:
        table = waiting.pop()
        if table.name not in found:
            found[table.name] = table
            waiting += referred_tables(table, library)
    return list(found.values())
