"""Reads the shapes of a floor for the drawing actions, and stores them with their openings."""

from collections.abc import Mapping
from types import MappingProxyType

from msgspec.structs import replace

from refscreen.actions.sites import keeping
from refscreen.base.errors import Refused
from refscreen.engine.context import Context
from refscreen.model.floor_plan import Floor, Point, Shape
from refscreen.model.journal import Page
from refscreen.model.sites import Building, room_of
from refscreen.sites.refitting import refitted
from refscreen.sites.walls import Shapes

NO_SHIFTS: Mapping[int, Point] = MappingProxyType({})


def floor_in(site: Building, level: int) -> Floor:
    """The floor at a level. Refuses if there is none."""
    for floor in site.site.floors:
        if floor.level == level:
            return floor
    raise Refused(f"{site.page.title} has no floor {level}.")


def shapes_on(site: Building, level: int) -> dict[int, Shape]:
    """The shapes of a floor's rooms, by key. A room that has none is left out."""
    rooms = site.rooms.items()
    return {key: room.shape for key, room in rooms if room.floor == level and room.shape}


def shape_of(page: Page) -> Shape:
    """A room's shape. Refuses if it has none."""
    shape = room_of(page).shape
    if shape is None:
        raise Refused(f"{page.title} has no shape yet: draw its outline first.")
    return shape


def put_shapes(
    ctx: Context, site: Building, level: int, after: Shapes, shifts: Mapping[int, Point] = NO_SHIFTS
) -> None:
    """Stores a floor's changed shapes. Its doors, windows and stairs follow them."""
    before = shapes_on(site, level)
    pages = [
        replace(site.pages[key], about=replace(site.rooms[key], shape=shape))
        for key, shape in after.items()
        if shape != before.get(key)
    ]
    keeping.put_pages(ctx, pages)
    keeping.put_site(ctx, site.page, openings=refitted(site.site.openings, before, after, shifts))
