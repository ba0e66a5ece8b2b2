"""The copies of tables that a campaign carries, so that it plays the same on any computer.

It carries each own table that is assigned to a hex or a terrain, each table that is half drawn,
and the own tables that those refer to. A copy follows the table that it was made from. Any other
table of that name leaves it alone, and the copy is what the campaign rolls.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from refscreen.content import drawn_rows, lineage
from refscreen.content.drawing import referred_tables
from refscreen.content.tables import Library, installed
from refscreen.model.campaign import Campaign
from refscreen.model.hexmap import ByChunk, HexMap
from refscreen.model.table import Table

_names_by_chunk = ByChunk(lambda _, chunk: {each.table for each in chunk if each.table})


@dataclass
class _LastCheck:
    """What was last found to be up to date. Every action asks, and the answer seldom changes."""

    inputs: object = None


_last_check = _LastCheck()


def library_of(campaign: Campaign) -> Library:
    """The installed tables, with the campaign's copies in place of their namesakes."""
    library = installed()
    if not campaign.tables:
        return library
    return Library([*library, *campaign.tables.values()], library.problems)


def has_rival(table: Table) -> bool:
    """Whether this is a campaign's copy, and the referee has a different table of its name."""
    local = installed().get(table.name)
    return table.carried and local is not None and local.is_own and local.as_carried() != table


def up_to_date(campaign: Campaign) -> Campaign:
    """The campaign with the copies that it needs. It is the same object if it has them."""
    assigned = _assigned_names(campaign.map)
    inputs = (installed(), campaign.tables, assigned, set(campaign.party.drawn))
    if inputs == _last_check.inputs:
        return campaign
    updated = campaign
    for copy in campaign.tables.values():
        if source := _source_of(copy, updated):
            updated = with_copy(updated, source, instead_of=copy.name)
    updated = _with_needed_copies(updated)
    if updated is campaign:
        _last_check.inputs = inputs
    return updated


def with_copy(campaign: Campaign, table: Table, instead_of: str) -> Campaign:
    """The campaign with a copy of an installed table, in place of any under that name."""
    copy = table.as_carried()
    if copy.carried:
        lineage.record(copy, copy.name)
    same = (key for key, each in campaign.tables.items() if _is_called(each, instead_of))
    key = next(same, max(campaign.tables, default=0) + 1)
    old = campaign.tables.get(key)
    if old == copy:
        return campaign
    campaign = replace(campaign, tables={**campaign.tables, key: copy})
    return _following(campaign, old, copy) if old else campaign


def _is_called(table: Table, name: str) -> bool:
    return table.name.casefold() == name.casefold()


def _assigned_names(region: HexMap) -> set[str]:
    _names_by_chunk.update(region)
    return set(region.tables.values()).union(*_names_by_chunk.values.values())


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
    if source and any(_is_called(each, source.name) for each in others):
        return None
    return source


def _following(campaign: Campaign, old: Table, new: Table) -> Campaign:
    """The campaign with its drawn rows and its assignments moved to a table's new version."""
    drawn = {}
    for name, rows in campaign.party.drawn.items():
        if not _is_called(old, name):
            drawn[name] = rows
        elif still_drawn := drawn_rows.after_edit(old, new, set(rows)):
            drawn[new.name] = still_drawn
    campaign = replace(campaign, party=replace(campaign.party, drawn=drawn))
    if old.name == new.name:
        return campaign
    region = campaign.map
    hexes = (at for at in region.coords() if _is_called(old, region[at].table))
    by_terrain = {
        terrain: new.name if _is_called(old, name) else name
        for terrain, name in region.tables.items()
    }
    region = replace(region.changed(*hexes, table=new.name), tables=by_terrain)
    return replace(campaign, map=region)


def _with_needed_copies(campaign: Campaign) -> Campaign:
    """The campaign with a copy of each table that it needs, and of no other."""
    half_drawn = campaign.party.drawn
    in_use = _reached([*sorted(_assigned_names(campaign.map)), *half_drawn], library_of(campaign))
    needed = {
        each.name: each
        for each in in_use
        if each.is_own or any(_is_called(each, name) for name in half_drawn)
    }
    kept = {key: each for key, each in campaign.tables.items() if each.name in needed}
    if len(kept) < len(campaign.tables):
        campaign = replace(campaign, tables=kept)
    held = {each.name for each in kept.values()}
    for name, table in needed.items():
        if name not in held:
            campaign = with_copy(campaign, table, instead_of=name)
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
