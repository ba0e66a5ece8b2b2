"""Adds, names, scales and removes a site's floors."""

from math import dist
from typing import Annotated, Literal

from msgspec.structs import replace

from refscreen.actions.sites import keeping, rooms, shapes
from refscreen.base.errors import Refused
from refscreen.base.phrases import counted
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.plain import Number, Text
from refscreen.engine.params.points import APoint
from refscreen.engine.params.sites import HIGHEST_LEVEL, ASite, Level
from refscreen.model.floor_plan import FEET_IN_A_SQUARE, Floor, Point
from refscreen.model.sites import Building
from refscreen.sites import drafting, outlines

_WIDEST = 5000
"""How many squares a scaled floor may reach from its origin."""
_MOST_SCALING = 50


def _put_floor(ctx: Context, site: Building, floor: Floor) -> None:
    by_level = {each.level: each for each in (*site.site.floors, floor)}
    keeping.put_site(ctx, site.page, floors=tuple(by_level[each] for each in sorted(by_level)))


def ensure(ctx: Context, site: Building, level: int) -> None:
    """Adds the floor at a level, unless the site has it."""
    if abs(level) > HIGHEST_LEVEL:
        raise Refused(f"A floor can be at most {HIGHEST_LEVEL} from the ground.")
    if all(floor.level != level for floor in site.site.floors):
        _put_floor(ctx, site, Floor(level))
        ctx.log(f"{site.page.title} has a new floor: {Floor(level).title}.")


@action("floor add", "Add a floor", "Sites")
def add_floor(ctx: Context, site: ASite, where: Literal["above", "below"]) -> None:
    """Adds an empty floor above the highest, or below the lowest."""
    building = keeping.read(ctx, site)
    floors = building.site.floors
    ensure(ctx, building, floors[-1].level + 1 if where == "above" else floors[0].level - 1)


@action("floor name", "Name a floor", "Sites", writes_text=True)
def name_floor(
    ctx: Context, site: ASite, floor: Level, name: Annotated[str, Text(may_be_empty=True)] = ""
) -> None:
    """Gives a floor a name. With none, it goes by its level. The ground floor is 0."""
    building = keeping.read(ctx, site)
    old = shapes.floor_in(building, floor)
    new = replace(old, name=" ".join(name.split()))
    _put_floor(ctx, building, new)
    ctx.log(f"In {site.title}, {old.title} is now called {new.title}.")


@action("floor remove", "Remove a floor", "Sites")
def remove_floor(ctx: Context, site: ASite, floor: Level) -> None:
    """Removes a floor with its rooms. Whoever is on it is put outside."""
    building = keeping.read(ctx, site)
    old = shapes.floor_in(building, floor)
    kept = tuple(each for each in building.site.floors if each != old)
    if not kept:
        raise Refused("A site needs at least one floor.")
    keys = {key for key, room in building.rooms.items() if room.floor == floor}
    ctx.log(f"In {site.title}, {old.title} is removed, with {counted(len(keys), 'room')}.")
    rooms.drop_rooms(ctx, building, keys)
    keeping.put_site(ctx, site, floors=kept)


@action("floor scale", "Set a floor's scale", "Sites")
def scale_floor(
    ctx: Context,
    site: ASite,
    floor: Level,
    start: APoint,
    end: APoint,
    feet: Annotated[int, Number(1, 10_000)],
) -> None:
    """Says how many feet lie between two points. The floor's picture and rooms are scaled to
    suit, at five feet a square."""
    building = keeping.read(ctx, site)
    old = shapes.floor_in(building, floor)
    if start == end:
        raise Refused("The two points are the same.")
    factor = feet / FEET_IN_A_SQUARE / dist(start, end)
    if not 1 / _MOST_SCALING <= factor <= _MOST_SCALING:
        raise Refused(f"That would change the floor's size more than {_MOST_SCALING} times.")

    def scaled(point: Point) -> Point:
        if max(abs(point.x), abs(point.y)) * factor > _WIDEST:
            raise Refused(f"That would make the floor over {_WIDEST:,} squares wide.")
        return outlines.rounded(point.x * factor, point.y * factor)

    drawn = shapes.shapes_on(building, floor)
    pages = []
    for key, shape in drawn.items():
        room = replace(building.rooms[key], shape=drafting.mapped(shape, scaled))
        pages.append(replace(building.pages[key], about=room))
    keeping.put_pages(ctx, pages)
    openings = []
    for each in building.site.openings:
        at = drafting.mapped_line(each.at, scaled) if each.room in drawn else each.at
        lands = drafting.mapped_line(each.lands, scaled) if each.beyond in drawn else each.lands
        openings.append(replace(each, at=at, lands=lands))
    keeping.put_site(ctx, site, openings=tuple(openings))
    if old.picture_box:
        box = drafting.mapped_box(old.picture_box, scaled)
        _put_floor(ctx, building, replace(old, picture_box=box))
    ctx.log(f"In {site.title}, {old.title} is scaled by {factor:.3g}.")


ACTIONS = (add_floor, name_floor, remove_floor, scale_floor)
