"""The buttons under the selected row."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from refscreen.engine.display import Control
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import button, tooltip
from refscreen.ui.widgets.controls import control_button, drop_down, press
from refscreen.ui.widgets.flow import Flow

_NUMBERED = 9
_MOST_SPARE = 30


class _Looks(Struct, frozen=True):
    """All of a control that is fixed when its button is made."""

    label: str
    icon: str
    minor: bool
    aims: bool
    drops: bool
    warns: bool
    repeat: int = 0
    """How many buttons before it look the same."""

    @classmethod
    def of(cls, control: Control) -> "_Looks":
        drops = bool(control.menu)
        warns = bool(control.warning)
        return cls(control.label, control.icon, control.minor, control.aims, drops, warns)

    def is_like(self, other: "_Looks") -> bool:
        """Whether they are the same but for a warning."""
        return self == replace(other, warns=self.warns)


def _tip(control: Control, number: int) -> str:
    tip = control.tip
    if number <= _NUMBERED:
        tip = f"{tip or control.label} (key {number})"
    if control.warning:
        tip += f"\n{control.warning[0].upper()}{control.warning[1:]}. You can overrule that."
    return tip


class Tray(Flow):
    """A button for each of the selected row's controls. A weapon's is picked, to be aimed."""

    weapon_picked = Signal(object)
    other_used = Signal()

    def __init__(self, desk: Desk, menu: Callable[[], Iterable[Control]]) -> None:
        super().__init__()
        self.setObjectName("tray")
        self._desk = desk
        self.controls: Sequence[Control] | None = None
        self._buttons: list[QPushButton] = []
        self._by_looks: dict[_Looks, QPushButton] = {}
        """The buttons that have been made, the longest unused first. Styling one is slow."""
        self._control_of: dict[_Looks, Control] = {}
        more = button("", icon="dots-horizontal", tip="More: conditions, values, items, hiding")
        self._more = drop_down(more, menu, desk.trigger)

    def show_controls(self, controls: Sequence[Control]) -> None:
        """Shows a button for each. One that looks right stays, and serves its new control."""
        if controls == self.controls:
            return
        self.controls = controls
        self._control_of = {}
        for control in controls:
            looks = _Looks.of(control)
            while looks in self._control_of:
                looks = replace(looks, repeat=looks.repeat + 1)
            self._control_of[looks] = control
        for looks in self._control_of:
            is_made = looks in self._by_looks
            self._by_looks[looks] = self._by_looks.pop(looks) if is_made else self._button(looks)
        self._buttons = [self._by_looks[looks] for looks in self._control_of]
        for number, (control, made) in enumerate(zip(controls, self._buttons, strict=True), 1):
            made.setToolTip(tooltip(_tip(control, number)))
        self.fill([*self._buttons, self._more], spare=self._by_looks.values())
        for looks in list(self._by_looks)[: -len(controls) - _MOST_SPARE]:
            self._by_looks.pop(looks).deleteLater()

    def _button(self, looks: _Looks) -> QPushButton:
        """Makes a button for whichever control has those looks when it is clicked."""

        def current() -> Control:
            return self._control_of[looks]

        if looks.aims:
            made = control_button(current(), lambda _: self.weapon_picked.emit(current()), "weapon")
            made.setCheckable(True)
            return made
        if looks.drops:
            return control_button(
                current(), self._use, reword=lambda _: self._desk.odds.added_to(current())
            )
        return control_button(current(), lambda _: self._use(current()))

    def _use(self, control: Control) -> None:
        self.other_used.emit()
        self._desk.trigger(control)

    def mark(self, weapon: Control | None) -> None:
        """Lights the raised weapon's button, whose call changes as a horde's members attack."""
        for control, made in zip(self.controls or (), self._buttons, strict=True):
            made.setChecked(weapon is not None and _Looks.of(weapon).is_like(_Looks.of(control)))

    def press(self, number: int) -> None:
        for made in self._buttons[number - 1 : number]:
            press(made)
