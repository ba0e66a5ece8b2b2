"""The scene of a fight outdoors, in which figures slide to their new places."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QImage, QPainter

from refscreen.player.crowd import Battlefield
from refscreen.player.show.ranges import SLIDE_MS, STAGE_TYPE, Figure, Knot, Layout, lay_out
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.piece import Piece
from refscreen.ui.player.ranges_painter import RangesPainter, box_of_knot, paint_knot
from refscreen.ui.player.scene import Scene


class RangesScene(Scene):
    """The ranges, with everyone who stands in them."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._painter = RangesPainter()
        self._field = Battlefield(())
        self._earlier = self._field
        self._pieces: dict[Knot, Piece] = {}
        self._pieces_for: tuple[QPointF, Mapping[str, QImage]] = (QPointF(), {})
        """The corner and the pictures with which those were made."""
        self.slide = QVariantAnimation(self)
        self.slide.setStartValue(0.0)
        self.slide.setEndValue(1.0)
        self.slide.setDuration(SLIDE_MS)
        self.slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.slide.valueChanged.connect(self.moved)
        self.slide.finished.connect(self.moved)

    def take(self, frame: Frame) -> None:
        field = frame.view.battlefield or Battlefield(())
        earlier = self._field
        self._field = field
        if not frame.view.motion:
            self.slide.stop()
        elif earlier.crowds and _places(field) != _places(earlier):
            self._earlier = earlier
            self.slide.stop()
            self.slide.start()

    def looks(self, frame: Frame) -> object:
        return replace(self._field, crowds=())

    def paint(self, painter: QPainter, area: QRectF, frame: Frame) -> None:
        layout = lay_out(self._field, area.width(), area.height(), STAGE_TYPE)
        self._painter.paint_ground(painter, self._field, layout, frame.view.look, frame.pictures)

    def foreground(self, frame: Frame, area: QRectF) -> list[Piece]:
        layout = lay_out(self._field, area.width(), area.height(), STAGE_TYPE)
        knots: Sequence[Knot] = layout.knots
        if self.slide.state() == QVariantAnimation.State.Running:
            earlier = lay_out(self._earlier, area.width(), area.height(), STAGE_TYPE)
            knots = _on_the_way(earlier, layout, self.slide.currentValue())
        if self._pieces_for != (area.topLeft(), frame.pictures):
            self._pieces_for = (area.topLeft(), frame.pictures)
            self._pieces = {}
        at_rest = set(layout.knots)
        self._pieces = {
            knot: self._pieces.get(knot) or _piece(knot, *self._pieces_for, knot in at_rest)
            for knot in knots
        }
        return list(self._pieces.values())


def _piece(knot: Knot, corner: QPointF, pictures: Mapping[str, QImage], is_at_rest: bool) -> Piece:
    box = box_of_knot(knot)

    def paint(painter: QPainter, area: QRectF) -> None:
        painter.translate(-box.topLeft())
        paint_knot(painter, knot, pictures)

    return Piece(box.translated(corner), knot, paint, is_kept=is_at_rest)


def _places(field: Battlefield) -> object:
    """What decides where the figures are."""
    crowds = [(each.name, each.lane, each.standing, each.fallen) for each in field.crowds]
    return field.ranges, crowds


def _on_the_way(start: Layout, end: Layout, share: float) -> list[Knot]:
    """A share of the way between two layouts. Whoever has gone may be hidden, so goes at once."""

    def between(old: float, new: float) -> float:
        return old + (new - old) * share

    unmoved = set(start.knots) & set(end.knots)
    left = [each for each in start.knots if each not in unmoved]
    old_figures = {figure.key: figure for each in left for figure in each.figures}
    old_labels = {each.label.key: each.label for each in left}

    def figure_between(new: Figure) -> Figure:
        old = old_figures.get(new.key) or replace(new, opacity=0)
        moved = replace(new, x=between(old.x, new.x), y=between(old.y, new.y))
        opacity = between(old.opacity, new.opacity)
        return replace(moved, size=between(old.size, new.size), opacity=opacity)

    def knot_between(new: Knot) -> Knot:
        was = old_labels.get(new.label.key, new.label)
        label = replace(new.label, x=between(was.x, new.label.x), y=between(was.y, new.label.y))
        return Knot(tuple(map(figure_between, new.figures)), label)

    return [each if each in unmoved else knot_between(each) for each in end.knots]
