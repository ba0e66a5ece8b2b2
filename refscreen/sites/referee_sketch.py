"""Sketches a floor as the referee sees it."""

from collections.abc import Callable, Iterator

from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature, by_row
from refscreen.model.face import Face
from refscreen.model.journal import Room, RoomState
from refscreen.model.sites import Building
from refscreen.sites import diagram
from refscreen.sites.bearings import with_secret_doors
from refscreen.sites.sketch import Light, RoomMark, Sketch, SketchRoom, Token
from refscreen.sites.sketching import sketch_openings

FaceOf = Callable[[Creature], Face]
_LIGHTS: dict[RoomState, Light] = {"unknown": "dark", "seen": "glimpsed", "visited": "explored"}


def sketch_of(campaign: Campaign, building: Building, level: int, face_of: FaceOf) -> Sketch:
    """One floor of a site, with all its secrets. The room of the group in focus is lit."""
    site = building.site
    rooms = {key: room for key, room in building.rooms.items() if room.floor == level}
    shapes = {key: room.shape for key, room in rooms.items()}
    layout = diagram.lay_out(shapes, site.openings, with_secret_doors(building, level))
    sketched = []
    for key, room in rooms.items():
        page = building.pages[key].id
        light: Light = "present" if page == campaign.party.room else _LIGHTS[room.state]
        marks = tuple(_marks(room))
        tokens = _tokens(campaign, campaign.in_room(page), face_of)
        sketched.append(SketchRoom(layout.shapes[key], light, room.name, key, marks, tokens))
    levels = {key: room.floor for key, room in building.rooms.items()}
    boxes = {floor.level: floor.picture_box for floor in site.floors if floor.picture}
    openings = sketch_openings(site.openings, layout, levels)
    return Sketch(tuple(sketched), openings, layout.links, boxes.get(level))


def _marks(room: Room) -> Iterator[RoomMark]:
    if room.is_searched:
        yield "searched"
    if room.loot or room.items:
        yield "things"
    if room.hazard:
        yield "hazard"


def _tokens(campaign: Campaign, occupants: list[Creature], face_of: FaceOf) -> tuple[Token, ...]:
    """One for each row. A horde counts its living, while it has any."""
    rows = by_row(occupants)
    fight = campaign.fight
    tokens = []
    for row, members in rows.items():
        counted = [each for each in members if each.alive] or members
        first = counted[0]
        token = Token(
            first.name if len(counted) == 1 else first.stem,
            first.side,
            count=len(counted),
            face=face_of(first),
            is_acting=fight.round > 0 and fight.active == row,
            is_dead=not first.alive,
            is_unseen=not any(each.shown for each in counted),
            row=row,
        )
        tokens.append(token)
    return tuple(tokens)
