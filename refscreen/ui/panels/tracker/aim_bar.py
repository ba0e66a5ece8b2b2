"""The strip that shows a picked weapon until its target is clicked."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton

from refscreen.engine.display import TARGET, Control, Words, filled
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, toggle, tooltip
from refscreen.ui.widgets.layouts import STRETCH, refill, row


class AimBar(QFrame):
    """Holds the raised weapon and its options, and makes the words of its next attack."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "ask")
        self.weapon: Control | None = None
        self._attacks: list[Words] = []
        self._variants: list[tuple[QPushButton, Words]] = []
        self._text = Elided(role="strong")
        self._buttons = row(gap="tight")
        cancel = button("", self.lower_weapon, "close", "flat", "Put the weapon down (Esc)")
        line = row(self._text, STRETCH, self._buttons, cancel, gap="tight")
        line.setContentsMargins(tokens.size("gap"), 0, 0, 0)
        self.setLayout(line)
        self.hide()

    def raise_weapon(self, weapon: Control) -> None:
        self.weapon = weapon
        self._attacks = [weapon.words, *weapon.then]
        self._variants = [(toggle(each.label, role="small"), each.words) for each in weapon.menu]
        refill(self._buttons, *(tick for tick, _ in self._variants))
        self._show()

    def lower_weapon(self) -> None:
        self._attacks = []
        self._show()

    def words(self, target: str) -> Words:
        """The command for the next attack, on this target."""
        extra = [word for tick, words in self._variants if tick.isChecked() for word in words]
        return (*filled(self._attacks[0], TARGET, target), *extra)

    def switch_variant(self, initial: str) -> None:
        for tick, _ in self._variants:
            if tick.text().lower().startswith(initial):
                tick.click()

    def spend(self) -> None:
        del self._attacks[:1]
        self._show()

    def _show(self) -> None:
        if not self._attacks:
            self.weapon = None
        elif self.weapon:
            left = len(self._attacks)
            self.setToolTip(tooltip("Click a target in the list, once for each attack"))
            self._text.setText(f"Pick {left}" if left > 1 else "On whom?")
        self.setVisible(self.weapon is not None)
        self.changed.emit()
