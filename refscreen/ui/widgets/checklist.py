"""A list of things to tick."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QScrollArea

from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import literal
from refscreen.ui.widgets.flow import Flow


class Checklist(QScrollArea):
    """Tick boxes that wrap and scroll. Each stands for one word of a command."""

    def __init__(
        self, name: str, options: Sequence[tuple[str, str]], ticked: Collection[str] = ()
    ) -> None:
        """Each option is its text and the word that it stands for."""
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._ticks = {word: QCheckBox(literal(text) + "  ") for text, word in options}
        for word, tick in self._ticks.items():
            tick.setChecked(word in ticked)
        flow = Flow()
        flow.fill(self._ticks.values())
        self.setWidget(flow)
        self.setWidgetResizable(True)
        self.setFixedHeight(tokens.size("row") * min(3, -(-len(options) // 3)))

    def ticked(self) -> list[str]:
        return [word for word, tick in self._ticks.items() if tick.isChecked()]
