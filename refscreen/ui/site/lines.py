"""The lines of a room's card, worked out from the campaign: people, things and ways out."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from refscreen.actions.people import burial
from refscreen.actions.sites import moving, searching
from refscreen.engine.display import Control
from refscreen.engine.game import Game
from refscreen.engine.portrayal import portrayal_of
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature, by_row, row_title
from refscreen.model.face import Face
from refscreen.model.floor_plan import OUTSIDE, DoorState, Opening
from refscreen.model.journal import Page
from refscreen.model.sites import Building, room_of
from refscreen.ui import entering
from refscreen.ui.desk import Desk
from refscreen.ui.panels.tracker.creature_menu import showing
from refscreen.ui.place_menus import cutting_to
from refscreen.ui.site import room_menu

_DOOR_LOOKS: dict[DoorState, tuple[str, str]] = {
    "open": ("door-open", "quiet"),
    "closed": ("door", "quiet"),
    "locked": ("lock", "bad"),
    "barricaded": ("fence", "bad"),
    "secret": ("eye-off", "series_0"),
}
"""An icon and its colour."""


class Line(Struct, frozen=True):
    """One line of the card."""

    name: str
    detail: str
    icon: str
    icon_colour: str
    link: Control | None = None
    """What a click on the name does. With none, it opens the line's menu."""
    action: Control | None = None
    """The likeliest thing to do, at the right."""
    about: tuple[Creature, ...] | Opening | None = None
    """Whose menu it has."""
    menu: Sequence[Control] = ()
    """Its menu, if the game gives it."""
    face: Face | None = None
    """Whose it is, drawn in place of the icon."""


def rows_in(campaign: Campaign, room: int) -> list[list[Creature]]:
    """The tracker's rows that are in the room with that id."""
    return list(by_row(campaign.in_room(room)).values())


def people(game: Game, campaign: Campaign, room: Page) -> Iterator[Line]:
    """The party's members, in a line for each group, and then a line for every other row."""
    rows = rows_in(campaign, room.id)
    for group in campaign.all_groups():
        own = [row for row in rows if row[0].side == "party" and row[0].where == group.id]
        own = [row for row in own if row[0].shown and row[0].alive]
        if own:
            rows = [row for row in rows if row not in own]
            yield _group_line(campaign, group.id, own)
    for members in rows:
        yield _row_line(members, portrayal_of(game, campaign).true_face(members[0]))


def _group_line(campaign: Campaign, key: int, rows: Sequence[Sequence[Creature]]) -> Line:
    group = campaign.focused_on(key).party
    names = ", ".join(map(row_title, rows))
    cut = None
    if key != campaign.party.id:
        cut = replace(cutting_to(group), label="Cut to them")
    link = Control(names, page="Journal", subject=rows[0][0].id)
    detail = group.name if campaign.groups else ""
    return Line(names, detail, "account-group", "accent_text", link, cut)


def _row_line(members: Sequence[Creature], face: Face) -> Line:
    """A row's line, with its face, or with a skull once all of it are dead."""
    first = members[0]
    living = sum(each.alive for each in members)
    detail = str(first.side) if living else "dead"
    action = None if living else next(iter(burial.controls(members)), None)
    if not first.shown:
        detail = "unseen"
        action = replace(showing(members), label="Show players", tip="Show them to the players")
    if 0 < living < len(members):
        detail = f"{living} left · {detail}"
    line = Line(row_title(members), detail, "skull", "quiet", None, action, tuple(members))
    return replace(line, face=face) if living else line


def things(desk: Desk, room: Page) -> Iterator[Line]:
    """What a search would find, and what has been left."""
    indoors = desk.game.indoors
    first_item = len(room_of(room).loot)
    for at, taking in enumerate(searching.controls(desk.campaign, room)):
        action = None if taking.obstacle else replace(taking, label="Take")
        line = Line(taking.label, "", "treasure-chest", "accent_text", None, action)
        if indoors and at >= first_item:
            item = room_of(room).items[at - first_item]
            menu = indoors.thing_menu(desk.campaign, room, at - first_item)
            line = replace(line, detail="lit" if item.is_lit else "", menu=menu)
        yield line


def ways_out(desk: Desk, building: Building, key: int) -> Iterator[Line]:
    """In the order of the rooms beyond, after any way outside."""
    for way in sorted(building.ways_from(key), key=lambda each: each.across_from(key) or 0):
        beyond = way.across_from(key)
        icon, colour = _DOOR_LOOKS[way.state]
        detail = "" if way.state == "closed" else str(way.state)
        name = "Outside"
        link = None
        if beyond is not OUTSIDE:
            name = building.rooms[beyond].label
            link = entering.showing(building.pages[beyond])
        if way.kind == "stairs" and way.is_passable:
            icon = "stairs"
            is_up = beyond is OUTSIDE or building.rooms[beyond].floor > building.rooms[key].floor
            detail = "up" if is_up else "down"
        yield Line(name, detail, icon, colour, link, _likely(desk, building, key, way), way)


def going_on(ways: Sequence[Line]) -> Control | None:
    """A menu of a room's ways out, each with its likeliest action, if it has any."""
    entries = [
        replace(way.action, label=f"{way.action.label}: {way.name}", detail=way.detail)
        for way in ways
        if way.action
    ]
    if not entries:
        return None
    return Control("Ways out", icon="door-open", tip="Ways out", menu=entries, minor=True)


def _likely(desk: Desk, building: Building, key: int, way: Opening) -> Control | None:
    """To go through a way out of the present room, or else the first thing in the door's menu."""
    campaign = desk.campaign
    beyond = way.across_from(key)
    if way.is_passable and campaign.party.room == building.pages[key].id:
        if beyond is OUTSIDE:
            return Control("Leave", moving.leave.call(), tip="Go back outside")
        return replace(entering.going(campaign, building.pages[beyond]), label="Go", icon="")
    if way.is_passable and way.kind == "stairs":
        return None
    first = next(room_menu.door_entries(desk, building, way, key))
    return replace(first, label=first.label.removesuffix(" it"))
