"""One line of the stress and fear panel."""

from PySide6.QtCore import QLineF, QPoint, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox

from refscreen.dice.notation import Dice
from refscreen.engine.facets import Level
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import button, restyle, tooltip
from refscreen.ui.widgets.layouts import STRETCH, row

HEIGHT = 22


class Witness(QCheckBox):
    """A tick, a name, a sample of their line on the plot, their bar, and their own grade."""

    def __init__(self) -> None:
        super().__init__()
        self.setChecked(True)
        self.setFixedHeight(tokens.scaled(HEIGHT))
        self.setMinimumWidth(tokens.size("field"))
        self._shown: tuple[Level, int] | None = None
        self.severity: Dice | None = None
        """Their own for the next stress roll, if it is not the same as everyone's."""
        self.modifier: int | None = None
        """Their own for the next Fear Test, likewise."""
        self.grade = button("", role="tab")
        self.grade.setFixedSize(tokens.scaled(34), tokens.scaled(20))
        self.setLayout(row(STRETCH, self.grade))

    def show_creature(self, name: str, bar: Level, series: int, tip: str) -> None:
        if (self._shown, self.accessibleName()) != ((bar, series), name):
            self.update()
        self._shown = bar, series
        self.setAccessibleName(name)
        self.setToolTip(tooltip(tip))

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
        self.grade.setText(own or "all")
        self.grade.setAccessibleName(f"{self.accessibleName()}'s {what}")
        self.grade.setToolTip(tooltip(f"Click to give them a {what} of their own"))
        restyle(self.grade, "own" if own else "tab")

    def hitButton(self, point: QPoint) -> bool:
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._shown is None:
            return
        (bar, series) = self._shown
        gap = tokens.size("gap")
        high = self.height()
        right = self.width() - self.grade.width() - 2
        split = right * 0.64
        with QPainter(self) as painter:
            left = tokens.size("tick") + gap + 2
            painting.text(
                painter,
                QRectF(left, 0, split - left - 4.5 * gap, high),
                self.accessibleName(),
                tokens.font(),
            )
            painter.setPen(painting.series_pen(series))
            painter.drawLine(QLineF(split - 4 * gap, high / 2, split - gap, high / 2))
            area = QRectF(split, 2, right - split, high - 4)
            painting.bar(
                painter,
                area,
                bar.label,
                bar.value,
                bar.maximum,
                "wil",
                tokens.font("tiny", bold=True),
            )
