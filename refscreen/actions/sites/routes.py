"""Finds the way from room to room, through the rooms that have been visited."""

from collections.abc import Collection

from refscreen.model import presence, sides, sites
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.floor_plan import OUTSIDE
from refscreen.model.journal import Page
from refscreen.model.sites import Building


def enemies_in(campaign: Campaign, room: Page) -> list[Creature]:
    """Those in a room who stop a walk through it."""
    there = filter(presence.is_there, campaign.in_room(room.id))
    return list(filter(sides.is_enemy, there))


def is_only_a_list(site: Building) -> bool:
    """Whether it has no plan and no door between rooms, so that the referee says what adjoins."""
    if any(each.beyond is not OUTSIDE for each in site.site.openings):
        return False
    return all(room.shape is None for room in site.rooms.values())


def way_to(campaign: Campaign, site: Building, key: int) -> list[int] | None:
    """The keys that the group in focus would walk through to a room, ending with that one."""
    return _way(campaign, site, {key})


def way_out(campaign: Campaign, site: Building) -> list[int] | None:
    """The keys that it would walk through to the nearest way out that it knows."""
    here = _present_key(campaign, site)
    entrances = site.open_entrances()
    known = {key for key in entrances if key == here or site.rooms[key].state == "visited"}
    return _way(campaign, site, known)


def _present_key(campaign: Campaign, site: Building) -> int | None:
    room = campaign.party.room
    if room is None or campaign.site_with(room).id != site.page.id:
        return None
    return sites.room_of(campaign.pages[room]).key


def _way(campaign: Campaign, site: Building, goals: Collection[int]) -> list[int] | None:
    """The shortest way. If it can, it goes round the enemies whom the players know of."""
    start = _present_key(campaign, site)
    if start is None:
        return None
    visited = {key for key, room in site.rooms.items() if room.state == "visited"}
    dreaded = {
        key for key in visited if any(each.shown for each in enemies_in(campaign, site.pages[key]))
    }
    way = _shortest(site, start, goals, visited - dreaded)
    if way is None and dreaded:
        return _shortest(site, start, goals, visited)
    return way


def _shortest(
    site: Building, start: int, goals: Collection[int], through: Collection[int]
) -> list[int] | None:
    came_from = {start: start}
    queue = [start]
    for key in queue:
        if key in goals:
            return _traced(came_from, key)
        if key != start and key not in through:
            continue
        for way in site.ways_from(key):
            beyond = way.across_from(key)
            if way.is_passable and beyond is not OUTSIDE and beyond not in came_from:
                came_from[beyond] = key
                queue.append(beyond)
    return None


def _traced(came_from: dict[int, int], key: int) -> list[int]:
    """The keys from just after the start up to this one."""
    backward = []
    while came_from[key] != key:
        backward.append(key)
        key = came_from[key]
    return backward[::-1]
