"""A drop-down that picks one creature, and the panel that is about the one picked."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtWidgets import QComboBox

from refscreen.model.creature import Creature
from refscreen.ui.desk import Desk
from refscreen.ui.panel_list import PanelId
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.docks.panel import LazyPanel


class Subject(QComboBox):
    """The drop-down that says which creature a panel is about."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumWidth(tokens.scaled(70))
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


class CreaturePanel(LazyPanel):
    """A panel about one creature. It follows the row that the referee picks in the tracker."""

    def __init__(self, desk: Desk, panel_id: PanelId) -> None:
        super().__init__(desk, panel_id)
        desk.looked_at.connect(self._look_at)

    @cached_property
    def subject(self) -> Subject:
        made = Subject(f"Whose {self.windowTitle().lower()}")
        made.activated.connect(self._look_again)
        return made

    def open_at(self, subject: int | None = None) -> None:
        super().open_at(subject)
        if subject is not None:
            self._look_at(subject)

    def _look_at(self, key: int) -> None:
        self.subject.wanted = key
        self._look_again()

    def _look_again(self) -> None:
        self.desk.flushing.emit()
        self.refresh()
