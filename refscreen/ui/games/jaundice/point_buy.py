"""Makes a character from five points."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from refscreen.engine.commands import Command
from refscreen.games.jaundice import book, people
from refscreen.ui import theme
from refscreen.ui.desk import Desk, failure
from refscreen.ui.widgets.basics import STRETCH, Field, button, column, label, restyle, row, spinner


class PointBuy(QDialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("A new character")
        self._desk, self._name = desk, Field("Name", "Name")
        self._stats = {stat: spinner(stat.title(), 1, 20, 1) for stat in book.STATS}
        self._food = spinner("Food", 0, 999)
        form = QFormLayout()
        for box in (*self._stats.values(), self._food):
            form.addRow(label(box.accessibleName()), box)
            box.valueChanged.connect(self._count)
        self.points, self._problem = label(wrap=True), label(role="bad", wrap=True)
        join = button("Join the party", self._submit, role="main")
        join.setDefault(True)
        hint = label("Set their skills afterwards, on the Character tab.", "quiet")
        ends = row(STRETCH, button("Cancel", self.reject), join)
        self.setLayout(
            column(
                label("A new character", "title"),
                self._name,
                form,
                self.points,
                hint,
                self._problem,
                ends,
                margin="wide",
            )
        )
        self.setMinimumWidth(theme.scaled(360))
        self._count()

    def _count(self) -> None:
        stats = {stat: box.value() for stat, box in self._stats.items()}
        left, flaws = (
            book.POINTS_TO_SPEND + len(stats) - sum(stats.values()),
            "; ".join(people.build_flaws(stats)),
        )
        self.points.setText(
            f"Against the rules: {flaws}. You may keep it."
            if flaws
            else f"{left} of {book.POINTS_TO_SPEND} points left."
        )
        restyle(self.points, "bad" if flaws else "strong")

    def _submit(self) -> None:
        values = (
            f"{key}={box.value()}" for key, box in (self._stats | {"food": self._food}).items()
        )
        command = Command(("add", "character", self._name.text(), *values))
        self._problem.setText(failure(lambda: self._desk.session.perform(command)))
        if not self._problem.text():
            self.accept()
