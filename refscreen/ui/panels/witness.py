"""One line of the stress and fear panel."""

from PySide6.QtCore import QLineF, QPoint, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox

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
        self.own: dict[bool, str] = {}
        """Their own severity and their own modifier, by whether it is for the Fear Test."""
        self.grade = button("", role="tab")
        self.grade.setFixedSize(tokens.scaled(34), tokens.scaled(20))
        self.setLayout(row(STRETCH, self.grade))

    def show_creature(self, name: str, bar: Level, series: int, tip: str) -> None:
        if (self._shown, self.accessibleName()) != ((bar, series), name):
            self.update()
        self._shown = bar, series
        self.setAccessibleName(name)
        self.setToolTip(tooltip(tip))

    def show_grade(self, fearing: bool) -> None:
        what = "modifier" if fearing else "severity"
        own = self.own.get(fearing, "")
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
