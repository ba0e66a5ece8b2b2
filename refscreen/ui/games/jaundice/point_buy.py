"""Makes a character from five points."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from refscreen.engine.commands import Command
from refscreen.games.jaundice import book, characters
from refscreen.ui import theme
from refscreen.ui.desk import Desk, failure
from refscreen.ui.widgets.basics import (
    STRETCH,
    Field,
    button,
    column,
    label,
    restyle,
    row,
    spinner,
    tooltip,
)


class PointBuy(QDialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("A new character")
        self._desk, self._name = desk, Field("Name", "Name")
        self._stats = {stat: spinner(stat.title(), 1, 20, 1) for stat in book.STATS}
        self._food = spinner("Food", 0, 999)
        self._points, self._problem = label(wrap=True), label(role="bad", wrap=True)
        form = QFormLayout()
        for box in self._stats.values():
            form.addRow(label(box.accessibleName()), box)
            box.valueChanged.connect(self._count)
        form.addRow(self._points)
        form.addRow(label("Food"), self._food)
        self._food.setToolTip(tooltip("They eat one a day"))
        join = button("Join the party", self._submit, role="main")
        join.setDefault(True)
        hint = label("Set their skills afterwards, on the Character tab.", "quiet")
        ends = row(STRETCH, button("Cancel", self.reject), join)
        title = label(self.windowTitle(), "title")
        self.setLayout(column(title, self._name, form, hint, self._problem, ends, margin="wide"))
        self.setMinimumWidth(theme.scaled(360))
        self._count()

    def _count(self) -> None:
        stats = {stat: box.value() for stat, box in self._stats.items()}
        left = book.POINTS_TO_SPEND - characters.points_spent(stats)
        flaws = "; ".join(characters.build_flaws(stats))
        self._points.setText(
            f"Against the rules: {flaws}. You may keep it."
            if flaws
            else f"{left} of {book.POINTS_TO_SPEND} points left."
        )
        restyle(self._points, "bad" if flaws else "strong")

    def _submit(self) -> None:
        values = (
            f"{key}={box.value()}" for key, box in (self._stats | {"food": self._food}).items()
        )
        command = Command(("add", "character", self._name.text(), *values))
        self._problem.setText(failure(lambda: self._desk.session.perform(command)))
        if not self._problem.text():
            self.accept()
