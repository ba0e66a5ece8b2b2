"""Keeps what a campaign remembers of a table in step with that table's edits."""

from msgspec.structs import replace

from refscreen.content import drawn_rows
from refscreen.model.campaign import Campaign
from refscreen.model.journal import Page, Site
from refscreen.model.table import Table


def is_called(table: Table, name: str) -> bool:
    return table.name.casefold() == name.casefold()


def following(campaign: Campaign, old: Table, new: Table) -> Campaign:
    """The campaign with its drawn rows and its assignments moved to a table's new version."""
    drawn = {}
    for name, rows in campaign.party.drawn.items():
        if not is_called(old, name):
            drawn[name] = rows
        elif still_drawn := drawn_rows.after_edit(old, new, set(rows)):
            drawn[new.name] = still_drawn
    campaign = replace(campaign, party=replace(campaign.party, drawn=drawn))
    if old.name == new.name:
        return campaign
    region = campaign.map
    hexes = (at for at in region.coords() if is_called(old, region[at].table))
    by_terrain = {
        terrain: new.name if is_called(old, name) else name
        for terrain, name in region.tables.items()
    }
    region = replace(region.changed(*hexes, table=new.name), tables=by_terrain)
    pages = {key: _reassigned(page, old, new) for key, page in campaign.pages.items()}
    return replace(campaign, map=region, pages=pages)


def _reassigned(page: Page, old: Table, new: Table) -> Page:
    """A site's page with a table's new name. Any other page is as it was."""
    site = page.about
    if not isinstance(site, Site):
        return page
    encounters = new.name if is_called(old, site.encounters) else site.encounters
    omens = new.name if is_called(old, site.omens) else site.omens
    return replace(page, about=replace(site, encounters=encounters, omens=omens))
