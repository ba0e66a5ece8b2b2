"""What must hold of every site, and of whoever is in one."""

from collections.abc import Iterator
from math import isfinite

from refscreen.model.campaign import Campaign
from refscreen.model.creature import InRoom
from refscreen.model.floor_plan import OUTSIDE, Segment, Shape
from refscreen.model.journal import MOST_ROOMS, Note, Page, Room, Site

_FARTHEST = 100_000
"""In squares, from the plan's origin."""


def flaw_of_sites(campaign: Campaign) -> str | None:
    """The first thing about a site that does not fit together, or None."""
    rooms: dict[int, dict[int, Room]] = {}
    sites: dict[int, tuple[Page, Site]] = {}
    for page in campaign.pages.values():
        if isinstance(page.about, Note):
            continue
        if isinstance(page.about, Room):
            rooms.setdefault(page.about.site, {})[page.id] = page.about
        elif isinstance(page.about, Site):
            sites[page.id] = (page, page.about)
    if not rooms.keys() <= sites.keys():
        return "a room is in a site that there is not"
    for page, site in sites.values():
        if site.hex and site.hex not in campaign.map:
            return f"the site {page.title} is off the map"
        if problem := _flaw_of_site(site, rooms.get(page.id, {})):
            return f"the site {page.title} {problem}"
    return _flaw_of_those_inside(campaign)


def _flaw_of_site(site: Site, rooms: dict[int, Room]) -> str | None:
    keys = {room.key for room in rooms.values()}
    levels = [floor.level for floor in site.floors]
    if len(rooms) > MOST_ROOMS:
        return f"has more than {MOST_ROOMS:,} rooms"
    if len(keys) != len(rooms):
        return "has two rooms with one key"
    if list(site.rooms) != sorted(rooms, key=lambda each: rooms[each].key):
        return "does not list each of its rooms once, by key"
    if not levels or levels != sorted(set(levels)):
        return "does not list each of its floors once, from the lowest up"
    if not {room.floor for room in rooms.values()} <= set(levels):
        return "has a room on a floor that there is not"
    if len({each.number for each in site.openings}) != len(site.openings):
        return "has two openings with one number"
    for each in site.openings:
        if each.room not in keys or (each.beyond is not OUTSIDE and each.beyond not in keys):
            return "has an opening to a room that there is not"
    return None


def _flaw_of_those_inside(campaign: Campaign) -> str | None:
    for where in {each.where for each in campaign.creatures.values()}:
        if isinstance(where, InRoom) and not _is_a_room(campaign, where.page):
            return "someone is in a room that there is not"
    for group in campaign.all_groups():
        if group.room is None:
            continue
        if not _is_a_room(campaign, group.room):
            return "a group is in a room that there is not"
        site = campaign.site_with(group.room).about
        if isinstance(site, Site) and site.hex not in (None, group.hex):
            return "a group is in a site that is not in its hex"
    return None


def _is_a_room(campaign: Campaign, key: int) -> bool:
    return key in campaign.pages and isinstance(campaign.pages[key].about, Room)


def flaw_of_plans(campaign: Campaign) -> str | None:
    """The first plan that could not be drawn, or None. This is too slow for every step."""
    for page in campaign.pages.values():
        about = page.about
        if isinstance(about, Room) and about.shape and not _can_be_drawn(about.shape):
            return f"the room {page.title} has an impossible shape"
        if isinstance(about, Site) and not all(map(_is_in_reach, _measures_of(about))):
            return f"the site {page.title} has an impossible plan"
    return None


def _can_be_drawn(shape: Shape) -> bool:
    outlines = (shape.outline, *shape.holes)
    measures = [each for outline in outlines for corner in outline for each in corner]
    measures += [each for piece in shape.furniture for each in (*piece.box, piece.turn)]
    return all(len(outline) >= 3 for outline in outlines) and all(map(_is_in_reach, measures))


def _measures_of(site: Site) -> Iterator[float]:
    for floor in site.floors:
        yield from floor.picture_box or ()
    lines: list[Segment | None] = [each.at for each in site.openings]
    lines += [each.lands for each in site.openings]
    for line in filter(None, lines):
        yield from (*line.start, *line.end)


def _is_in_reach(measure: float) -> bool:
    return isfinite(measure) and abs(measure) <= _FARTHEST
