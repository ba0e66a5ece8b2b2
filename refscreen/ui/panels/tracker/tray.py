"""The buttons under the selected row."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from refscreen.engine.display import TARGET, Control
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import button, tooltip
from refscreen.ui.widgets.controls import control_button, drop_down, press
from refscreen.ui.widgets.flow import Flow

_NUMBERED = 9


class Tray(Flow):
    """A button for each of the selected row's controls. A weapon's is picked, to be aimed."""

    weapon_picked = Signal(object)
    other_used = Signal()

    def __init__(self, desk: Desk, menu: Callable[[], Iterable[Control]]) -> None:
        super().__init__()
        self.setObjectName("tray")
        self._desk = desk
        self._menu = menu
        self.controls: Sequence[Control] | None = None
        self._buttons: list[QPushButton] = []

    def show_controls(self, controls: Sequence[Control]) -> None:
        if controls == self.controls:
            return
        self._buttons = list(map(self._button, controls))
        self.controls = controls
        pairs = zip(controls, self._buttons[:_NUMBERED], strict=False)
        for number, (control, made) in enumerate(pairs, 1):
            made.setToolTip(tooltip(f"{control.tip or control.label} (key {number})"))
        more = button("", icon="dots-horizontal", tip="More: conditions, values, items, hiding")
        self.fill([*self._buttons, drop_down(more, self._menu, self._desk.trigger)])

    def _button(self, control: Control) -> QPushButton:
        if TARGET not in control.words:
            return control_button(control, self._use, reword=self._desk.with_odds)
        # A weapon's menu holds its variants, which the aim bar shows.
        made = control_button(replace(control, menu=()), partial(self._pick, control), "weapon")
        made.setCheckable(True)
        return made

    def _use(self, control: Control) -> None:
        self.other_used.emit()
        self._desk.trigger(control)

    def _pick(self, weapon: Control, _: Control) -> None:
        self.weapon_picked.emit(weapon)

    def mark(self, weapon: Control | None) -> None:
        for control, made in zip(self.controls or (), self._buttons, strict=True):
            made.setChecked(weapon is not None and weapon.label == control.label)

    def press(self, number: int) -> None:
        for made in self._buttons[number - 1 : number]:
            press(made)
