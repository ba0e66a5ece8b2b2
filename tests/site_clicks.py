"""Works the Site tab by pointer, on a small clinic."""

from PySide6.QtCore import QPoint
from referee import LEFT

from refscreen.model.floor_plan import Point
from refscreen.sites import geometry
from refscreen.ui.plan.arranging import arrange
from refscreen.ui.plan.survey import survey

CLINIC = (
    "site blank Clinic",
    'room Clinic Lobby text="Chairs in rows" secret="The key to [[3 Dispensary (Clinic)]]"',
    'room Clinic Surgery loot="3 Food" hazard="Broken glass: d6"',
    "room Clinic Dispensary",
    "room Clinic Cellar",
    "door Clinic Lobby outside closed",
    "door Clinic Lobby Surgery closed",
    "door Clinic Lobby Dispensary locked",
    "door Clinic Surgery Cellar secret",
)


def room_point(ref, key):
    """A spot in a room that no door or token covers."""
    canvas = ref.page.site.body.canvas
    room = next(each for each in canvas.sketch.rooms if each.key == key)
    box = geometry.bounds(room.shape.outline)
    corner = box.middle._replace(x=box.left + box.width * 0.12, y=box.top + box.height * 0.18)
    return canvas.to_screen(corner).toPoint()


def click_room(ref, key, button=LEFT):
    ref.click_at(ref.page.site.body.canvas, room_point(ref, key), button)


def door_between(ref, one, other):
    ways = ref.page.site.body.building.ways_from(one)
    return next(each for each in ways if each.across_from(one) == other)


def click_door(ref, one, other):
    canvas = ref.page.site.body.canvas
    number = door_between(ref, one, other).number
    drawn = next(each for each in canvas.sketch.openings if each.number == number)
    ref.click_at(canvas, canvas.to_screen(drawn.at.middle).toPoint())


def token_middle(sketch, row, scale):
    """Where on a plan the token of one of the tracker's rows is, in squares."""
    for room, own in zip(sketch.rooms, survey(sketch).rooms, strict=True):
        rows = [token.row for token in room.tokens]
        if row in rows:
            middle = arrange(room, own.flights, scale).tokens[rows.index(row)].center()
            return Point(middle.x() / scale, middle.y() / scale)
    raise AssertionError("it has no token")


def token_point(ref, name) -> QPoint:
    canvas = ref.page.site.body.canvas
    middle = token_middle(canvas.sketch, ref[name].row, canvas.camera.scale)
    return canvas.to_screen(middle).toPoint()


def click_on_card(ref, name):
    """Scrolls the room's card to a button, and clicks it."""
    card = ref.page.site.body.card
    card.area.ensureWidgetVisible(ref.find(name, within=card))
    ref.click(name, card)
