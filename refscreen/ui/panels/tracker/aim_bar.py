"""The strip that shows a picked weapon until its target is clicked."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton

from refscreen.engine.display import Control
from refscreen.model.call import Call
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, toggle, tooltip
from refscreen.ui.widgets.layouts import STRETCH, refill, row


class AimBar(QFrame):
    """Holds the raised weapon and its options, and gives the call for its next attack."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "ask")
        self.weapon: Control | None = None
        self._spent = 0
        """How many of its attacks have been made."""
        self._variants: dict[str, QPushButton] = {}
        self._text = Elided(role="strong")
        self._buttons = row(gap="tight")
        cancel = button("", self.lower_weapon, "close", "flat", "Put the weapon down (Esc)")
        line = row(self._text, STRETCH, self._buttons, cancel, gap="tight")
        line.setContentsMargins(tokens.size("gap"), 0, 0, 0)
        self.setLayout(line)
        self.hide()

    def raise_weapon(self, weapon: Control) -> None:
        self.weapon = weapon
        self._spent = 0
        variants = weapon.strikes.variants if weapon.strikes else ()
        self._variants = {each: toggle(each.title(), role="small") for each in variants}
        refill(self._buttons, *self._variants.values())
        self._show()

    def lower_weapon(self) -> None:
        if self.weapon:
            self.weapon = None
            self._show()

    def next_call(self) -> Call | None:
        """The call for the next attack, with a blank for its target. None with no weapon up."""
        if self.weapon is None:
            return None
        if self.weapon.strikes is None:
            return self.weapon.call
        ticked = [variant for variant, tick in self._variants.items() if tick.isChecked()]
        return self.weapon.strikes.call(self._spent, ticked)

    def switch_variant(self, initial: str) -> None:
        for variant, tick in self._variants.items():
            if variant.startswith(initial):
                tick.click()

    def spend(self) -> None:
        """Counts an attack as made. The weapon goes down after its last."""
        self._spent += 1
        if self._attacks_left <= 0:
            self.weapon = None
        self._show()

    @property
    def _attacks_left(self) -> int:
        strikes = self.weapon.strikes if self.weapon else None
        return (strikes.count if strikes else 1) - self._spent

    def _show(self) -> None:
        if self.weapon:
            left = self._attacks_left
            self.setToolTip(tooltip("Click a target in the list, once for each attack"))
            self._text.setText(f"Pick {left}" if left > 1 else "Target?")
        self.setVisible(self.weapon is not None)
        self.changed.emit()
