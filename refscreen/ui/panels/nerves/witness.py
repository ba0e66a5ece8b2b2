"""One witness in the stress and fear panel."""

import math
from itertools import groupby
from typing import cast

from PySide6.QtCore import QLineF, QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox

from refscreen.dice.notation import Dice
from refscreen.engine.facets import Level
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import button, restyle, tooltip
from refscreen.ui.widgets.flow import Flow
from refscreen.ui.widgets.layouts import STRETCH, row

HEIGHT = 22
_SURE_WIDTH = 84
"""Of a name. A longer one gets more only if its line has that to spare."""


def _name_start() -> int:
    return tokens.size("tick") + tokens.size("gap") + 2


class Witness(QCheckBox):
    """A tick, a name and their nerve. A click on the number gives them a grade of their own."""

    def __init__(self) -> None:
        super().__init__()
        self.setChecked(True)
        self.setFixedHeight(tokens.scaled(HEIGHT))
        self._level = Level("", 0, 0)
        self._series: int | None = None
        self.source: object = None
        """What it was last filled in from."""
        self.severity: Dice | None = None
        """Their own for the next stress roll, if it is not the same as everyone's."""
        self.modifier: int | None = None
        """Their own for the next Fear Test, likewise."""
        self.grade = button("", role="grade")
        self.setLayout(row(STRETCH, self.grade))

    def show_creature(self, name: str, level: Level, series: int | None, tip: str) -> None:
        """Shows them. `series` is the number of their pen, while the plot is on show."""
        if (self._series, self.accessibleName()) != (series, name):
            self.setAccessibleName(name)
            self.updateGeometry()
            self.update()
        self._level = level
        self._series = series
        self.setToolTip(tooltip(f"{name}\n{tip}"))

    @property
    def words(self) -> tuple[str, str]:
        """Their name and their grade, which decide its width."""
        return self.accessibleName(), self.grade.text()

    def _own_grade(self, fearing: bool) -> str | None:
        if fearing:
            return None if self.modifier is None else f"{self.modifier:+}"
        return None if self.severity is None else str(self.severity)

    def set_severity(self, dice: Dice | None) -> None:
        self.severity = dice
        self.show_grade(fearing=False)

    def set_modifier(self, modifier: int | None) -> None:
        self.modifier = modifier
        self.show_grade(fearing=True)

    def show_grade(self, fearing: bool) -> None:
        what = "modifier" if fearing else "severity"
        own = self._own_grade(fearing)
        level = self._level
        self.grade.setText(f"{level.value} · {own}" if own else str(level.value))
        self.grade.setAccessibleName(f"{self.accessibleName()}'s {what}")
        tip = f"{level.label} {level.value}/{level.maximum}"
        self.grade.setToolTip(tooltip(f"{tip}\nClick to give them a {what} of their own"))
        restyle(self.grade, "own" if own else "grade")

    def _name_width(self) -> int:
        return math.ceil(painting.width(self.accessibleName(), tokens.font()))

    def _width_beside_name(self) -> int:
        return _name_start() + 2 + self.grade.sizeHint().width()

    def whole_width(self) -> int:
        """The width that shows all of their name."""
        return self._name_width() + self._width_beside_name()

    def _name_area(self) -> QRectF:
        return QRectF(_name_start(), 0, self.width() - self._width_beside_name(), self.height())

    def sizeHint(self) -> QSize:
        name = min(self._name_width(), tokens.scaled(_SURE_WIDTH))
        return QSize(name + self._width_beside_name(), self.height())

    def hitButton(self, point: QPoint) -> bool:
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        area = self._name_area()
        with QPainter(self) as painter:
            painting.text(painter, area, self.accessibleName(), tokens.font())
            if self._series is not None:
                painter.setPen(painting.series_pen(self._series))
                painter.drawLine(QLineF(area.bottomLeft(), area.bottomRight()).translated(0, -2))


class Witnesses(Flow):
    """The ticks, in lines. What a line has to spare goes to the names that would be cut short."""

    def _places(self) -> list[QRect]:
        places = super()._places()
        ticks = cast(list[Witness], self._widgets)
        for _, run in groupby(zip(ticks, places, strict=True), lambda pair: pair[1].y()):
            line = list(run)
            spare = self.width() - max(place.right() + 1 for _, place in line)
            given = 0
            for tick, place in line:
                more = min(spare - given, tick.whole_width() - place.width())
                place.adjust(given, 0, given + more, 0)
                given += more
        return places
