"""Makes a site of an imported plan, picture or key, or adds one of those to a site."""

import re
from collections.abc import Iterator
from typing import Annotated, cast

from msgspec.structs import replace

from refscreen.actions.journal import keeping as journal
from refscreen.actions.sites import keeping
from refscreen.base.errors import Refused
from refscreen.base.phrases import counted
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.hexes import Where
from refscreen.engine.params.plain import Text
from refscreen.engine.params.plans import PlanFile
from refscreen.engine.params.sites import HIGHEST_KEY, WhichSite
from refscreen.engine.wording import named
from refscreen.model import pictures
from refscreen.model.call import Call
from refscreen.model.floor_plan import OUTSIDE, Box
from refscreen.model.hexes import Coord
from refscreen.model.journal import Page
from refscreen.model.sites import Building
from refscreen.sites.blueprint import Blueprint
from refscreen.sites.imported import Imported

_USUAL_SQUARES = 30
"""Along the longer side of a picture that does not say."""
_SQUARES_IN_NAME = re.compile(r"(?<![0-9])([1-9][0-9]{0,2}) ?[x×] ?([1-9][0-9]{0,2})(?![0-9])")


@action("site import", "Import a plan, picture or key", "Sites")
def import_site(
    ctx: Context,
    plan: Annotated[Imported, PlanFile()],
    name: Annotated[str | None, Text(after="as")] = None,
    site: Annotated[Page | None, WhichSite(label="Site", after="into")] = None,
    at: Annotated[Coord | None, Where(after="at")] = None,
) -> None:
    """Makes a site from Universal VTT, Watabou's Dwellings or One Page Dungeon, a picture, or a
    numbered key. Into a site, a plan or a picture is a further floor, and a key fills in its
    rooms."""
    from refscreen.actions.sites import filling

    if site and (name or at):
        raise Refused(
            "Give a name or a hex for a new site, or a site to import into, but not both."
        )
    present = keeping.read(ctx, site) if site else None
    plan = _with_stored_picture(ctx, plan, present)
    if present is None:
        present = keeping.build(ctx, plan.blueprint, name, at)
    elif plan.form == "key":
        filling.fill(ctx, present, plan.blueprint)
    else:
        _add_floors(ctx, present, plan.blueprint)
    if plan.form == "key":
        filling.join_up(ctx, present.page)
    for sentence in plan.remarks:
        ctx.log(" ", sentence, follows=True)


def plan_of(call: Call) -> Imported:
    """What a call of `import_site` holds."""
    return cast(Imported, call.arguments["plan"])


def with_plan(call: Call, plan: Imported) -> Call:
    """The same call, holding another plan."""
    return Call(call.action, {**call.arguments, "plan": plan})


def _with_stored_picture(ctx: Context, plan: Imported, site: Building | None) -> Imported:
    if not plan.picture:
        return plan
    if len(plan.picture) > pictures.LARGEST_PICTURE:
        return plan.without_picture(f"is over {pictures.LARGEST_PICTURE // 10**6} MB")
    try:
        width, height = pictures.size_of(plan.picture)
    except Refused as cause:
        return plan.without_picture(str(cause))
    floor = plan.blueprint.floors[0]
    squares = _squares_across(plan.source, width / height, site)
    box = floor.picture_box or Box(0, 0, squares, round(squares * height / width, 3))
    floor = replace(floor, picture=ctx.keep_picture(plan.picture), picture_box=box)
    return replace(plan, blueprint=replace(plan.blueprint, floors=(floor,)))


def _squares_across(file: str, proportion: float, site: Building | None) -> float:
    """A picture's width: what its file's name says, as in "Ward 30x20", or another floor's."""
    for across, down in _SQUARES_IN_NAME.findall(file):
        if abs(int(across) / int(down) / proportion - 1) < 0.02 and int(across) <= 200:
            return int(across)
    for floor in site.site.floors if site else ():
        if floor.picture_box:
            return floor.picture_box.width
    return _USUAL_SQUARES * min(1, proportion)


def _add_floors(ctx: Context, site: Building, blueprint: Blueprint) -> None:
    """Puts a plan's floors above those that are in use, with keys after the site's own."""
    from refscreen.actions.sites import filling

    in_use = {room.floor for room in site.rooms.values()}
    kept = [each for each in site.site.floors if each.level in in_use or each.picture or each.name]
    rise = kept[-1].level + 1 - blueprint.floors[0].level if kept else 0
    added = [replace(each, level=each.level + rise) for each in blueprint.floors]
    levels = {each.level: each for each in (*site.site.floors, *added)}
    keys = dict(zip((room.key for room in blueprint.rooms), _free_keys(site), strict=False))
    first = keeping.next_number(site)
    openings = []
    for number, opening in enumerate(blueprint.openings, first):
        beyond = OUTSIDE if opening.beyond is OUTSIDE else keys[opening.beyond]
        openings.append(replace(opening, number=number, room=keys[opening.room], beyond=beyond))
    rooms = [replace(each, key=keys[each.key], floor=each.floor + rise) for each in blueprint.rooms]
    private = filling.joined(site.page.private, blueprint.secret)
    journal.put(ctx, replace(site.page, private=private))
    keeping.put_site(ctx, site.page, floors=tuple(levels[level] for level in sorted(levels)))
    keeping.add_rooms(ctx, site.page, rooms)
    page = keeping.put_site(ctx, site.page, openings=(*site.site.openings, *openings))
    size = f", with {counted(len(rooms), 'room')}" if rooms else ""
    ctx.log(f"Added {counted(len(added), 'floor')} to ", named(page), f"{size}.")


def _free_keys(site: Building) -> Iterator[int]:
    last = max(site.pages, default=0)
    yield from range(last + 1, HIGHEST_KEY + 1)
    yield from (key for key in range(1, last) if key not in site.pages)
