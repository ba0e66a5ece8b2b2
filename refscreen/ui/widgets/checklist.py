"""A list of things to tick."""

from collections.abc import Collection, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QScrollArea

from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import literal
from refscreen.ui.widgets.flow import Flow

T = TypeVar("T")


class Checklist(QScrollArea, Generic[T]):
    """Tick boxes that wrap and scroll. Each stands for a value."""

    changed = Signal()

    def __init__(
        self, name: str, options: Sequence[tuple[str, T]], ticked: Collection[T] = ()
    ) -> None:
        """Each option is its text and the value that it stands for."""
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._ticks = {value: QCheckBox(literal(text) + "  ") for text, value in options}
        for text, value in options:
            tick = self._ticks[value]
            tick.setAccessibleName(text)
            tick.setChecked(value in ticked)
            tick.toggled.connect(self.changed)
        flow = Flow()
        flow.fill(self._ticks.values())
        self.setWidget(flow)
        self.setWidgetResizable(True)
        self.setFixedHeight(tokens.size("row") * min(3, -(-len(options) // 3)))

    def ticked(self) -> list[T]:
        return [value for value, tick in self._ticks.items() if tick.isChecked()]
