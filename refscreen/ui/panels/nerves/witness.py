"""One witness in the stress and fear panel."""

from PySide6.QtCore import QLineF, QPoint, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox

from refscreen.dice.notation import Dice
from refscreen.engine.facets import Level
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import button, restyle, tooltip
from refscreen.ui.widgets.layouts import STRETCH, row

HEIGHT = 22
_WIDEST_NAME = 84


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

    def _name_area(self) -> QRectF:
        width = painting.width(self.accessibleName(), tokens.font())
        left = tokens.size("tick") + tokens.size("gap") + 2
        return QRectF(left, 0, min(width, tokens.scaled(_WIDEST_NAME)), self.height())

    def sizeHint(self) -> QSize:
        width = round(self._name_area().right()) + 2 + self.grade.sizeHint().width()
        return QSize(width, self.height())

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
