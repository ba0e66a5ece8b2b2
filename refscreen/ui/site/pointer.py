"""The plan's tool during play: it picks rooms, goes to them, works doors and drags tokens."""

import math
from collections.abc import Iterable
from typing import Protocol

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter

from refscreen.engine.display import Control
from refscreen.model.creature import Creature, InRoom, row_title
from refscreen.model.floor_plan import Opening, Point
from refscreen.model.sites import Building
from refscreen.sites import spaces
from refscreen.sites.sketch import SketchOpening, SketchRoom
from refscreen.ui import entering, place_menus
from refscreen.ui.desk import Desk
from refscreen.ui.panels.tracker.creature_menu import creature_menu
from refscreen.ui.plan import hits
from refscreen.ui.plan.painter import highlight, highlight_opening, mark_picked
from refscreen.ui.site import room_menu
from refscreen.ui.site.canvas import PlanCanvas, Tool, is_a_drag
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import is_enter
from refscreen.ui.widgets.controls import pop_up

_STEPS = {
    Qt.Key.Key_Left: Point(-1, 0),
    Qt.Key.Key_Right: Point(1, 0),
    Qt.Key.Key_Up: Point(0, -1),
    Qt.Key.Key_Down: Point(0, 1),
}
_CLIMBS = {Qt.Key.Key_PageUp: 1, Qt.Key.Key_PageDown: -1}


class Body(Protocol):
    """What the pointer needs of the tab's body."""

    desk: Desk
    canvas: PlanCanvas
    building: Building | None
    level: int
    picked: int | None

    def pick(self, key: int) -> None: ...
    def climb(self, floors: int) -> None: ...


def middle_of(room: SketchRoom) -> Point:
    return spaces.clearing(room.shape.outline, room.shape.holes).middle


def nearest_toward(rooms: Iterable[SketchRoom], start: Point, step: Point) -> SketchRoom | None:
    """The room that an arrow key leads to. One straight ahead beats a nearer one to the side."""
    best = None
    least = math.inf
    for room in rooms:
        across = middle_of(room).x - start.x
        down = middle_of(room).y - start.y
        ahead = across * step.x + down * step.y
        cost = ahead + 2 * abs(across * step.y + down * step.x)
        if ahead > 0 and cost < least:
            best = room
            least = cost
    return best


class Pointer(Tool):
    """One click picks a room, and another on the same room goes there."""

    def __init__(self, body: Body) -> None:
        self._body = body
        self._desk = body.desk
        self._canvas = body.canvas
        self.armed: int | None = None
        """The key of the room that the last click picked, to which the next one goes."""
        self._refused: int | None = None
        """The key of the room that the group could not go to when it was asked to."""
        self._hovered: SketchRoom | SketchOpening | None = None
        self._at = QPointF()
        self._held: list[Creature] = []
        self._held_from = QPointF()
        self._is_dragging = False

    # What is under the pointer

    def _room_at(self, point: QPointF) -> SketchRoom | None:
        return hits.room_at(self._canvas.sketch, self._canvas.to_plan(point))

    def _way_at(self, point: QPointF) -> SketchOpening | None:
        canvas = self._canvas
        found = hits.opening_at(canvas.sketch, canvas.to_plan(point), canvas.camera.scale)
        return found if found and found.kind != "window" else None

    def _row_at(self, point: QPointF) -> list[Creature]:
        canvas = self._canvas
        token = hits.token_at(canvas.sketch, canvas.to_plan(point), canvas.camera.scale)
        return self._desk.campaign.row(token.row) if token and token.row is not None else []

    def _picked_room(self) -> SketchRoom | None:
        rooms = self._canvas.sketch.rooms
        return next((each for each in rooms if each.key == self._body.picked), None)

    def _going(self, key: int | None) -> Control | None:
        """What takes the group to the room with that key, unless it is there."""
        building = self._body.building
        if building is None or key is None or key not in building.pages:
            return None
        page = building.pages[key]
        campaign = self._desk.campaign
        return None if campaign.party.room == page.id else entering.going(campaign, page)

    # The mouse

    def hover(self, point: QPointF | None) -> None:
        hovered = None
        cursor = Qt.CursorShape.ArrowCursor
        if point is not None and self._row_at(point):
            cursor = Qt.CursorShape.OpenHandCursor
        elif point is not None:
            hovered = self._way_at(point) or self._room_at(point)
        self._canvas.setCursor(Qt.CursorShape.PointingHandCursor if hovered else cursor)
        self._at = point or self._at
        if hovered != self._hovered or self._is_over_the_armed_room():
            self._hovered = hovered
            self._canvas.update()

    def _is_over_the_armed_room(self) -> bool:
        return isinstance(self._hovered, SketchRoom) and self._hovered.key == self.armed

    def click(self, point: QPointF) -> None:
        room = self._room_at(point)
        if self._way_at(point):
            self.menu(point, self._canvas.mapToGlobal(point.toPoint()))
        elif room and room.key == self.armed:
            self._go(room.key)
        elif room and room.key is not None:
            self._body.pick(room.key)
            self.armed = room.key
            self._refused = None
            self.hover(point)

    def click_again(self, point: QPointF) -> None:
        """Does nothing, so that a double click only picks."""

    def _go(self, key: int | None) -> None:
        going = self._going(key)
        if going and going.obstacle:
            self._refused = key
            self._canvas.update()
        elif going:
            self._desk.trigger(going)

    def refusal(self) -> str | None:
        """Why the group cannot go to the picked room, if it has just been asked to."""
        going = self._going(self._refused) if self._refused == self._body.picked else None
        return going.obstacle if going else None

    def menu(self, point: QPointF, corner: QPoint) -> None:
        building = self._body.building
        way = self._way_at(point)
        room = self._room_at(point)
        if building is None:
            return
        if members := self._row_at(point):
            self._offer(corner, creature_menu(self._desk, members))
        elif way:
            opening = _opening(building, way)
            near = opening.room
            if opening.beyond is not None and building.rooms[near].floor != self._body.level:
                near = opening.beyond
            self._offer(corner, room_menu.door_entries(self._desk, building, opening, near))
        elif room and room.key is not None:
            self._body.pick(room.key)
            self._offer(corner, room_menu.room_entries(self._desk, building, room.key))

    def _offer(self, corner: QPoint, controls: Iterable[Control], by_key: bool = False) -> None:
        pop_up(self._canvas.window(), corner, controls, self._desk.trigger, by_key)

    # Dragging a token

    def grabs(self, point: QPointF) -> bool:
        return bool(self._row_at(point))

    def press(self, point: QPointF) -> None:
        self._held = self._row_at(point)
        self._held_from = point

    def drag(self, point: QPointF) -> None:
        if self._held and (self._is_dragging or is_a_drag(self._held_from, point)):
            self._is_dragging = True
            self._at = point
            self._hovered = self._room_at(point)
            self._canvas.setCursor(Qt.CursorShape.ClosedHandCursor)
            self._canvas.update()

    def release(self, point: QPointF) -> None:
        members = self._held
        was_dragged = self._is_dragging
        self.put_down()
        building = self._body.building
        room = self._room_at(point)
        if not (members and building and room and room.key is not None):
            return
        if not was_dragged:
            self._body.pick(room.key)
            living = [each for each in members if each.alive]
            self._desk.figure_clicked.emit(living or members)
        elif room != self._room_at(self._held_from):
            place = InRoom(building.pages[room.key].id)
            self._desk.trigger(place_menus.sending(members, place, "Send"))

    def put_down(self) -> None:
        self._held = []
        self._is_dragging = False
        self._hovered = None
        self._canvas.update()

    # The keyboard

    def key(self, event: QKeyEvent) -> bool:
        key = Qt.Key(event.key())
        building = self._body.building
        picked = self._body.picked
        present = self._desk.campaign.party.room
        if key == Qt.Key.Key_Escape and self._held:
            self.put_down()
        elif key in _STEPS:
            self._step(_STEPS[key])
        elif key in _CLIMBS:
            self._body.climb(_CLIMBS[key])
        elif is_enter(event):
            self._go(picked)
        elif key == Qt.Key.Key_Home and present is not None:
            self._desk.open_site(present)
        elif key == Qt.Key.Key_M and building and picked is not None:
            corner = self._canvas.mapToGlobal(self._canvas.rect().center())
            self._offer(corner, room_menu.room_entries(self._desk, building, picked), by_key=True)
        else:
            return False
        return True

    def _step(self, step: Point) -> None:
        rooms = self._canvas.sketch.rooms
        start = self._picked_room()
        found = nearest_toward(rooms, middle_of(start), step) if start else next(iter(rooms), None)
        if found and found.key is not None:
            self._body.pick(found.key)

    # Painting

    def forget_the_hover(self) -> None:
        """Called when the plan has changed under the pointer."""
        self._hovered = None
        self._refused = None

    def paint(self, painter: QPainter) -> None:
        canvas = self._canvas
        if isinstance(self._hovered, SketchRoom):
            highlight(painter, self._hovered, canvas.camera, canvas.view)
        elif self._hovered:
            highlight_opening(painter, self._hovered, canvas.camera, canvas.view)
        picked = self._picked_room()
        if picked and picked.light != "present":
            mark_picked(painter, canvas.sketch, picked, canvas.camera, canvas.view)
        if self._is_dragging:
            self._paint_tag(painter, row_title(self._held))
        elif picked and (refusal := self.refusal()):
            self._paint_refusal(painter, picked, refusal)
        elif self._is_over_the_armed_room():
            going = self._going(self.armed)
            if going and not going.obstacle:
                self._paint_tag(painter, f"Click to {going.label.lower()}")

    def _paint_refusal(self, painter: QPainter, room: SketchRoom, refusal: str) -> None:
        """Writes it under the room's name, and within the plan, so that the card stays in view."""
        font = tokens.font("small", bold=True)
        gap = tokens.size("gap")
        plan = QRectF(self._canvas.rect()).adjusted(2 * gap, 2 * gap, -2 * gap, -2 * gap)
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        words = QFontMetricsF(font).boundingRect(plan, flags, refusal)
        words.moveCenter(self._canvas.to_screen(middle_of(room)) + QPointF(0, 2 * words.height()))
        words.moveLeft(max(plan.left(), min(words.left(), plan.right() - words.width())))
        words.moveTop(max(plan.top(), min(words.top(), plan.bottom() - words.height())))
        painting.box(painter, words.adjusted(-gap, -gap, gap, gap), "accent", gap)
        painter.setFont(font)
        painter.setPen(tokens.colour("on_accent"))
        painter.drawText(words, flags, refusal)

    def _paint_tag(self, painter: QPainter, words: str) -> None:
        font = tokens.font("small", bold=True)
        height = tokens.size("drop")
        tag = QRectF(0, 0, painting.chip_width(words, font, height), height)
        tag.moveCenter(self._at - QPointF(0, height))
        tag.moveLeft(max(0, min(tag.left(), self._canvas.width() - tag.width())))
        tag.moveTop(max(0, tag.top()))
        painting.box(painter, tag, "accent", height / 2)
        painting.text(painter, tag, words, font, "on_accent", painting.CENTRE)


def _opening(building: Building, drawn: SketchOpening) -> Opening:
    return next(each for each in building.site.openings if each.number == drawn.number)
