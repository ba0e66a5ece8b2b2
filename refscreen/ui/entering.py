"""The entries that lead into a site, and from room to room."""

from collections.abc import Iterator

from refscreen.actions.sites import moving
from refscreen.engine.display import Control
from refscreen.model.campaign import Campaign
from refscreen.model.hexes import Coord
from refscreen.model.journal import Page
from refscreen.model.sites import all_sites, room_of, site_of


def sites_in(campaign: Campaign, at: Coord) -> list[Page]:
    return [page for page in all_sites(campaign.pages) if site_of(page).hex == at]


def is_inside(campaign: Campaign, site: int) -> bool:
    """Whether the group in focus is in the site with that id."""
    room = campaign.party.room
    return room is not None and campaign.site_with(room).id == site


def showing(page: Page, label: str = "") -> Control:
    """Turns the Site tab to a site or a room, and changes nothing."""
    return Control(label or page.title, page="Site", subject=page.id)


def entering(campaign: Campaign, site: Page, label: str = "Enter") -> Control:
    return Control(
        label,
        moving.enter.call(site),
        tip="The group in focus goes in. No time passes",
        obstacle=moving.why_not_enter(campaign, site),
    )


def going(campaign: Campaign, room: Page) -> Control:
    """Takes the group in focus to a room: from another room, or from outside."""
    site = campaign.site_with(room.id)
    if is_inside(campaign, site.id):
        return Control(
            "Go here",
            moving.go.call(room),
            "walk",
            f"The group in focus goes to {room_of(room).label}",
            obstacle=moving.why_not_go(campaign, room),
        )
    return Control(
        "Enter here",
        moving.enter.call(site, str(room_of(room).key)),
        "walk",
        f"The group in focus comes in at {room_of(room).label}. No time passes",
        obstacle=moving.why_not_enter(campaign, site),
    )


def hex_entries(campaign: Campaign, at: Coord) -> Iterator[Control]:
    """For a hex's menu: its sites, to enter or to look at."""
    for site in sites_in(campaign, at):
        if not is_inside(campaign, site.id):
            yield entering(campaign, site, f"Enter {site.title}")
        yield showing(site, f"The plan of {site.title}")
