"""Who is where on the referee's map."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from refscreen.engine.display import Control
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature, InRoom, row_title
from refscreen.model.hexes import Coord
from refscreen.model.sites import all_sites, site_of
from refscreen.ui import place_menus
from refscreen.ui.desk import Desk
from refscreen.ui.map.scene import GroupMarker, MapDrawing


def with_people(scene: MapDrawing, campaign: Campaign) -> MapDrawing:
    """The drawing with every group on it, those left in hexes, sites, and what is prepared."""
    left = {each.where for each in campaign.creatures.values() if isinstance(each.where, Coord)}
    waiting = {plan.place for plan in campaign.plans.values() if plan.place and not plan.played}
    built = (site_of(page).hex for page in all_sites(campaign.pages))
    return replace(
        scene,
        trail=campaign.party.trail,
        name=campaign.party.name if campaign.groups else None,
        others=[GroupMarker(each.name, each.hex) for each in campaign.other_groups() if each.hex],
        occupied=sorted(left),
        prepared=sorted(waiting),
        sites=sorted({at for at in built if at}),
    )


def rows_in(campaign: Campaign, at: Coord) -> list[Sequence[Creature]]:
    """The rows of those in a hex who could be brought. A site lists its own occupants."""
    return [
        members
        for members in campaign.rows().values()
        if members[0].where != campaign.party.id
        and members[0].absence != "away"
        and not isinstance(members[0].where, InRoom)
        and campaign.hex_of(members[0]) == at
    ]


def fetchings(campaign: Campaign, at: Coord) -> Iterator[Control]:
    """The entries that cut to a group in a hex, or bring those who are there."""
    for group in campaign.other_groups():
        if group.hex == at:
            yield place_menus.cutting_to(group)
    rows = rows_in(campaign, at)
    whither = campaign.party.name if campaign.groups else "the party"
    for members in rows:
        yield place_menus.bringing(members, f"Bring {row_title(members)} to {whither}")
    if len(rows) > 1:
        everyone = [each for members in rows for each in members]
        yield place_menus.bringing(everyone, "Bring them all")


def people_menu(desk: Desk, at: Coord) -> Iterator[Control]:
    """Those entries, and the one that sends the tracker's selected row to the hex."""
    if not place_menus.has_places(desk.game):
        return
    campaign = desk.campaign
    yield from fetchings(campaign, at)
    selected = [campaign.creatures[key] for key in desk.selected if key in campaign.creatures]
    if selected and campaign.hex_of(selected[0]) != at:
        yield place_menus.sending(selected, at, f"Send {row_title(selected)} here")
