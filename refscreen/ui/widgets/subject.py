"""A drop-down that picks one creature."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox

from refscreen.model.creature import Creature
from refscreen.ui import theme


class Subject(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumWidth(theme.scaled(140))
        self.wanted = 0
        """The id to show at the next `fill`."""
        self._ids: list[int] = []
        self.activated.connect(self._on_choice)

    def _on_choice(self, at: int) -> None:
        self.wanted = self._ids[at]

    def fill(self, creatures: Sequence[Creature]) -> Creature | None:
        """Returns the one that is picked."""
        names = [each.name for each in creatures]
        self._ids = [each.id for each in creatures]
        if names != [self.itemText(at) for at in range(self.count())]:
            self.clear()
            self.addItems(names)
        self.setCurrentIndex(self._ids.index(self.wanted) if self.wanted in self._ids else 0)
        self.setVisible(bool(creatures))
        return creatures[self.currentIndex()] if creatures else None
