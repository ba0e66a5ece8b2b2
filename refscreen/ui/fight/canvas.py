"""The ranges as the referee sees them, with figures to click and to drag."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QWidget

from refscreen.model import sides
from refscreen.model.creature import Creature
from refscreen.player.crowd import HOME, Battlefield
from refscreen.player.scene.battlefields import lane_of
from refscreen.player.show.ranges import Knot, Layout, lay_out
from refscreen.ui.desk import Desk
from refscreen.ui.fight.muster import Muster, muster
from refscreen.ui.player.ranges_painter import (
    RangesPainter,
    box_of_figure,
    box_of_knot,
    box_of_label,
    paint_knot,
)
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import is_enter
from refscreen.ui.widgets.faces import paint_figure

_HINT = "Drag a figure, or a horde by its name. Keys: ↑ ↓ choose, ← → move, Shift moves one."
_ACROSS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_DOWN: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class _Grip(Struct, frozen=True):
    """Those whom the pointer went down on, and where."""

    crowd: int
    creatures: Sequence[Creature]
    start: QPointF


def _pixels_of(knot: Knot) -> QRect:
    return box_of_knot(knot).toAlignedRect().adjusted(-1, -1, 1, 1)


class RangesCanvas(QWidget):
    """Shows the fight, and turns drags and arrow keys into changes of range."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._painter = RangesPainter()
        self._pictures: dict[str, QImage] = {}
        self._look = desk.campaign.screen.look
        self.muster = Muster()
        self._chosen: int | None = None
        """The id of a member of the crowd that the keys move."""
        self._grip: _Grip | None = None
        self._dragged_to: QPointF | None = None
        self.setAccessibleName("The ranges")
        self.setAccessibleDescription(_HINT)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(tokens.scaled(120))

    def redraw(self) -> None:
        """Takes in the campaign, and paints again only where the picture differs."""
        was = self.muster.field
        is_plain = self._grip is None and self._look == self._desk.campaign.screen.look
        self.muster = muster(self._desk.game, self._desk.campaign)
        self._look = self._desk.campaign.screen.look
        self._grip = None
        field = self.muster.field
        if is_plain and field == was:
            return
        names = {field.picture, *(each.face.portrait for each in field.crowds)} - {""}
        self._pictures = {
            name: self._pictures.get(name) or QImage.fromData(self._desk.picture(name))
            for name in names
        }
        is_same_ground = replace(field, crowds=()) == replace(was, crowds=())
        if is_plain and is_same_ground and not self.hasFocus():
            for knot in set(self._layout_of(was).knots) ^ set(self.laid_out.knots):
                self.update(_pixels_of(knot))
        else:
            self.update()

    @property
    def laid_out(self) -> Layout:
        return self._layout_of(self.muster.field)

    def _layout_of(self, field: Battlefield) -> Layout:
        height = self.height() - tokens.size("text_line")
        return lay_out(field, self.width(), height, tokens.scaled(18))

    def paintEvent(self, event: QPaintEvent) -> None:
        layout = self.laid_out
        with QPainter(self) as painter:
            below = QRectF(0, layout.height + 2, layout.width, tokens.size("text_line"))
            painting.text(painter, below, _HINT, tokens.font("small"), "quiet")
            with tokens.staged(self._look):
                field = self.muster.field
                self._painter.paint_ground(painter, field, layout, self._look, self._pictures)
                for knot in layout.knots:
                    if event.region().intersects(_pixels_of(knot)):
                        paint_knot(painter, knot, self._pictures)
                self._paint_marks(painter, layout)

    def _paint_marks(self, painter: QPainter, layout: Layout) -> None:
        """Outlines the lane that a drag would end in, or else the crowd that the keys move."""
        painter.setPen(QPen(tokens.colour("accent"), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if self._grip and self._dragged_to is not None:
            lane = layout.lanes[self._lane_at(self._dragged_to)]
            painter.drawRect(QRectF(lane.left + 1, 1, lane.width - 2, layout.height - 2))
            box = QRectF(0, 0, 44, 44)
            box.moveCenter(self._dragged_to)
            paint_figure(painter, box, self.muster.field.crowds[self._grip.crowd].face)
        elif self.hasFocus() and layout.labels:
            label = next(each for each in layout.labels if each.crowd == self._chosen_crowd())
            painter.drawRect(box_of_label(label).adjusted(0, -2, 0, 2))

    # The pointer

    def _grip_at(self, point: QPointF) -> _Grip | None:
        """The whole crowd whose name is there, or else the nearest figure that is."""
        layout = self.laid_out
        for label in layout.labels:
            if box_of_label(label).contains(point):
                return _Grip(label.crowd, self.muster.members[label.crowd], point)
        under = [each for each in layout.figures if box_of_figure(each).contains(point)]
        if not under:
            return None
        figure = min(under, key=lambda each: QLineF(point, QPointF(each.x, each.y)).length())
        return _Grip(figure.crowd, [self.muster.members[figure.crowd][figure.member or 0]], point)

    def _lane_at(self, point: QPointF) -> int:
        return sum(lane.left <= point.x() for lane in self.laid_out.lanes[1:])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._grip = self._grip_at(event.position()) if is_left else None
        self._dragged_to = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            return
        moved = QLineF(self._grip.start, event.position()).length()
        if self._dragged_to is not None or moved >= QApplication.startDragDistance():
            self._dragged_to = event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip = self._grip
        self._grip = None
        self.update()
        if grip is None:
            return
        self._chosen = grip.creatures[0].id
        if self._dragged_to is None:
            self._desk.figure_clicked.emit(grip.creatures)
        elif self.rect().contains(event.position().toPoint()):
            self._move(grip.creatures, self._lane_at(event.position()))

    # The keyboard

    def _chosen_crowd(self) -> int:
        for at, members in enumerate(self.muster.members):
            if any(each.id == self._chosen for each in members):
                return at
        return 0

    def keyPressEvent(self, event: QKeyEvent) -> None:
        crowds = self.muster.members
        key = event.key()
        if not crowds or not (key in _DOWN or key in _ACROSS or is_enter(event)):
            super().keyPressEvent(event)
            return
        at = (self._chosen_crowd() + _DOWN.get(key, 0)) % len(crowds)
        creatures = crowds[at]
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            creatures = creatures[:1]
        self._chosen = creatures[0].id
        if key in _ACROSS:
            self._move(creatures, self.muster.field.crowds[at].lane + _ACROSS[key])
        elif is_enter(event):
            self._desk.figure_clicked.emit(creatures)
        self.update()

    # What they do

    def _move(self, creatures: Sequence[Creature], lane: int) -> None:
        """Puts them in a lane, in one step. Only friends stand in the party's own."""
        presenter = self._desk.game.presenter
        nearest = HOME if sides.is_friend(creatures[0]) else HOME + 1
        lane = max(nearest, min(lane, len(presenter.ranges)))
        if lane != lane_of(self._desk.game, creatures[0]):
            distance = None if lane == HOME else presenter.ranges[lane - 1]
            self._desk.do(presenter.placing(creatures, distance))
