"""A small site, and its twin, which differs in all that the players do not find out.

Ward  | Store (locked)
Lobby | Hall | Office (seen through an open door)
Yard, with a Hut in it
"""

import hashlib

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from table_top import Table, beginning

from refscreen.actions.sites import keeping
from refscreen.engine.context import scratch
from refscreen.model.floor_plan import Box, Floor, Furniture, Opening, Point, Segment, Shape
from refscreen.sites.blueprint import Blueprint, PlannedRoom
from refscreen.sites.geometry import rectangle

_FOUND = {
    "Lobby": Box(0, 4, 6, 5),
    "Hall": Box(6, 4, 3, 5),
    "Ward": Box(0, 0, 6, 4),
    "Yard": Box(0, 9, 13, 6),
}
_OFFICE = Box(9, 4, 4, 5)
_HUT = Box(8, 11, 3, 3)
_PIXELS = 10
_PICTURE = Box(-20, -20, 50, 50)


def _moved(box, shift):
    return box._replace(left=box.left + shift, top=box.top + shift)


def _rooms(is_twin, shift):
    """Each room's shape and floor, by name."""

    def shape(box, bed=True):
        box = _moved(box, shift)
        beds = (Furniture("bed", Box(box.left + 0.2, box.top + 0.2, 1, 1.5)),)
        return Shape(rectangle(box), furniture=beds if bed else ())

    rooms = {name: (shape(box), 0) for name, box in _FOUND.items()}
    rooms["Yard"] = (replace(rooms["Yard"][0], is_outdoors=True, holes=(shape(_HUT).outline,)), 0)
    if not is_twin:
        return rooms | {
            "Office": (shape(_OFFICE, bed=False), 0),
            "Store": (shape(Box(6, 0, 3, 4)), 0),
            "Hut": (shape(_HUT), 0),
            "Attic": (shape(_FOUND["Hall"]), 1),
        }
    lobby = rooms["Lobby"][0]
    jambs = (Point(shift, shift + 7), Point(shift, shift + 6))
    rooms["Lobby"] = (replace(lobby, outline=(*jambs, *lobby.outline)), 0)
    rooms |= {
        "Nest": (shape(_OFFICE), 0),
        "Armoury": (shape(Box(6, -9, 20, 13)), 0),
        "Shrine": (shape(_HUT), 0),
        "Belfry": (shape(_FOUND["Hall"]), 7),
        "Vault": (shape(Box(-18, 0, 18, 9)), 0),
    }
    return rooms


def _openings(is_twin, shift, keys):
    def opening(room, beyond, x, y, is_across=True, **fields):
        start = Point(x + shift, y + shift)
        end = Point(start.x + 1, start.y) if is_across else Point(start.x, start.y + 1)
        if is_twin and beyond and "kind" not in fields:
            return Opening(0, keys[beyond], keys[room], at=Segment(end, start), **fields)
        return Opening(0, keys[room], keys.get(beyond), at=Segment(start, end), **fields)

    made = [
        opening("Yard", None, 2, 15),
        opening("Yard", "Lobby", 2, 9),
        opening("Lobby", "Ward", 3, 4),
        opening("Lobby", "Hall", 6, 6, False, state="open"),
        opening("Ward", None, 2, 0, kind="window"),
        opening("Hall", "Nest" if is_twin else "Office", 9, 6, False, state="open"),
        opening("Hall", "Belfry" if is_twin else "Attic", 7, 8, kind="stairs"),
    ]
    if is_twin:
        made += [
            opening("Ward", "Armoury", 6, 1, False, state="barricaded"),
            opening("Yard", "Shrine", 9, 11, state="locked"),
            opening("Lobby", "Vault", 0, 6, False, state="secret"),
            opening("Nest", "Armoury", 10, 4),
        ]
        made.reverse()
    else:
        made += [
            opening("Ward", "Store", 6, 1, False, state="locked"),
            opening("Yard", "Hut", 9, 11),
        ]
    return tuple(replace(each, number=number) for number, each in enumerate(made, 1))


def _picture(is_twin):
    """Green in the rooms that are found, and a colour of its own everywhere else."""
    fog = QColor("magenta" if is_twin else "red")
    image = QImage(50 * _PIXELS, 50 * _PIXELS, QImage.Format.Format_RGB32)
    image.fill(fog)
    with QPainter(image) as painter:
        painter.scale(_PIXELS, _PIXELS)
        painter.translate(-_PICTURE.left, -_PICTURE.top)
        for box in _FOUND.values():
            painter.fillRect(QRectF(*box), QColor("#008000"))
        painter.fillRect(QRectF(*_HUT), fog)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


def campaign_with_clinic(is_twin=False, drawn_as="plan", game="the-dead-are-coming"):
    """The start of a campaign. The site is drawn as a "plan", a "picture" or a "diagram"."""
    shift = 37 if is_twin else 0
    rooms = _rooms(is_twin, shift)
    keys = {name: number * (9 if is_twin else 1) for number, name in enumerate(rooms, 1)}
    planned = [
        PlannedRoom(keys[name], name, level, shape, text=f"Room {keys[name]}", hazard=str(shift))
        for name, (shape, level) in rooms.items()
    ]
    openings = _openings(is_twin, shift, keys)
    floors = [Floor(0, "First of eight"), Floor(7)] if is_twin else [Floor(0), Floor(1)]
    pictures = {}
    if drawn_as == "picture":
        data = _picture(is_twin)
        name = hashlib.sha256(data).hexdigest()
        pictures[name] = data
        floors[0] = replace(floors[0], picture=name, picture_box=_moved(_PICTURE, shift))
    if drawn_as == "diagram":
        planned = [replace(each, shape=None) for each in planned]
        openings = tuple(replace(each, at=None) for each in openings)
    with Table(game) as table:
        ctx = scratch(table.session.game, table.campaign)
        keeping.build(ctx, Blueprint("Clinic", tuple(planned), openings, tuple(floors), "Bricks"))
    return replace(beginning(game, 1), campaign=ctx.campaign, pictures=pictures)
