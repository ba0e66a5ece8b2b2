"""The scene of a fight outdoors, in which figures slide to their new places."""

from msgspec.structs import replace
from PySide6.QtCore import QEasingCurve, QObject, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter

from refscreen.player.crowd import Battlefield
from refscreen.player.show.ranges import SLIDE_MS, STAGE_TYPE, Layout, lay_out
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.ranges_painter import RangesPainter
from refscreen.ui.player.scene import Scene


class RangesScene(Scene):
    """The ranges, with everyone who stands in them."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._painter = RangesPainter()
        self._field = Battlefield(())
        self._earlier = self._field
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
        return frame.view.battlefield, frame.view.motion

    def paint(self, painter: QPainter, area: QRectF, frame: Frame) -> None:
        layout = lay_out(self._field, area.width(), area.height(), STAGE_TYPE)
        if self.slide.state() == QVariantAnimation.State.Running:
            earlier = lay_out(self._earlier, area.width(), area.height(), STAGE_TYPE)
            layout = _on_the_way(earlier, layout, self.slide.currentValue())
        self._painter.paint(painter, self._field, layout, frame.view.look, frame.pictures)


def _places(field: Battlefield) -> object:
    """What decides where the figures are."""
    crowds = [(each.name, each.lane, each.standing, each.fallen) for each in field.crowds]
    return field.ranges, crowds


def _on_the_way(start: Layout, end: Layout, share: float) -> Layout:
    """A share of the way between two layouts. Whoever has gone may be hidden, so goes at once."""

    def between(old: float, new: float) -> float:
        return old + (new - old) * share

    old_figures = {each.key: each for each in start.figures}
    figures = []
    for new in end.figures:
        old = old_figures.get(new.key) or replace(new, opacity=0)
        moved = replace(new, x=between(old.x, new.x), y=between(old.y, new.y))
        opacity = between(old.opacity, new.opacity)
        figures.append(replace(moved, size=between(old.size, new.size), opacity=opacity))
    old_labels = {each.key: each for each in start.labels}
    labels = []
    for label in end.labels:
        was = old_labels.get(label.key, label)
        labels.append(replace(label, x=between(was.x, label.x), y=between(was.y, label.y)))
    return replace(end, figures=tuple(figures), labels=tuple(labels))
