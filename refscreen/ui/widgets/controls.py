"""Turns a game's controls into buttons and menus."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from refscreen.engine.display import Control
from refscreen.ui import keys
from refscreen.ui.widgets.basics import button, literal, tooltip

Trigger = Callable[[Control], object]
SEPARATOR = Control("")


def _click(control: Control) -> None:
    if control.on_click:
        control.on_click()


def add_entry(menu: QWidget, text: str, on_click: Callable[[], object], key: str = "") -> QAction:
    """Adds an entry to the menu, and returns it. `key` names one of the shortcuts."""
    entry = QAction(literal(text), menu)
    # Left to guess, macOS would move an entry such as "Set up…" to the application's menu.
    entry.setMenuRole(QAction.MenuRole.NoRole)
    entry.triggered.connect(lambda: on_click())
    if key:
        entry.setShortcuts(keys.sequences(keys.SHORTCUTS[key].keys))
    menu.addAction(entry)
    return entry


def fill_menu(menu: QMenu, controls: Iterable[Control], trigger: Trigger) -> QMenu:
    """Adds an entry or a submenu for each control. One that does nothing is a caption."""
    menu.setToolTipsVisible(True)
    for control in controls:
        if control is SEPARATOR:
            menu.addSeparator()
        elif control.menu:
            inner = QMenu(literal(control.label), menu)
            menu.addMenu(fill_menu(inner, control.menu, trigger))
        else:
            text = f"{control.label}\t{control.detail}" if control.detail else control.label
            entry = add_entry(menu, text, partial(trigger, control))
            entry.setToolTip(tooltip(control.obstacle or control.tip))
            entry.setEnabled(
                bool(control.call or control.page or control.on_click) and not control.obstacle
            )
            entry.setCheckable(control.checked is not None)
            entry.setChecked(bool(control.checked))
    return menu


def live_menu(
    menu: QMenu, controls: Callable[[], Iterable[Control]], trigger: Trigger = _click
) -> QMenu:
    """Fills it anew each time that it opens."""

    def fill() -> None:
        for inner in (each for each in menu.children() if isinstance(each, QMenu)):
            inner.deleteLater()
        menu.clear()
        fill_menu(menu, controls(), trigger)

    menu.aboutToShow.connect(fill)
    return menu


def fill_when_first_opened(menu: QMenu, fill: Callable[[], object]) -> None:
    """Spares the start the making of a menu's entries."""

    def first_opening() -> None:
        fill()
        # For those of the new entries that are brought up to date at each opening.
        menu.aboutToShow.emit()

    menu.aboutToShow.connect(first_opening, Qt.ConnectionType.SingleShotConnection)


def pop_up(
    parent: QWidget, at: QPoint, controls: Iterable[Control], trigger: Trigger, by_key: bool = False
) -> None:
    menu = fill_menu(QMenu(parent), controls, trigger)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    _open(menu, at, by_key)


def _open(menu: QMenu, at: QPoint, by_key: bool) -> None:
    """Pops the menu up. For a key it opens on its first entry, so that Enter takes that."""
    menu.popup(at)
    first = next((each for each in menu.actions() if each.isEnabled()), None)
    # Making a submenu's entry active would open it. `QAction.menu` would let Python delete it.
    if by_key and first is not None and not QMenu.menuInAction(first):
        menu.setActiveAction(first)


def unhover(owner: QWidget) -> None:
    """Takes the hovered look off a button.

    Qt does not tell a button that the pointer has left it for its pop-up.
    """
    owner.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    owner.update()


def _below(owner: QWidget) -> QPoint:
    return owner.mapToGlobal(owner.rect().bottomLeft())


def drop_down(
    owner: QPushButton, controls: Callable[[], Iterable[Control]], trigger: Trigger = _click
) -> QPushButton:
    """Makes a button open a menu, which is built as it opens."""

    def open_menu() -> None:
        unhover(owner)
        pop_up(owner.window(), _below(owner), controls(), trigger, owner.hasFocus())

    owner.clicked.connect(open_menu)
    return owner


def drop_down_or_form(
    owner: QPushButton, controls: Callable[[], Iterable[Control]], trigger: Trigger
) -> QPushButton:
    """Like `drop_down`, but if all that the menu has is one form, the button opens that."""

    def act() -> None:
        entries = list(controls())
        unhover(owner)
        if len(entries) == 1 and entries[0].form:
            trigger(entries[0])
        else:
            pop_up(owner.window(), _below(owner), entries, trigger, owner.hasFocus())

    owner.clicked.connect(act)
    return owner


def control_button(
    control: Control,
    trigger: Trigger,
    role: str = "",
    reword: Callable[[Control], Control] = lambda each: each,
) -> QPushButton:
    """Makes the button for a control.

    Its menu is built as it opens, from the control as `reword` then has it.
    """
    if not control.menu:
        made = button(
            "" if control.minor else control.label,
            partial(trigger, control),
            "alert" if control.warning else control.icon,
            role,
            control.tip,
            warns=bool(control.warning),
        )
        made.setAccessibleName(control.label)
        return made
    made = button(control.label, None, control.icon, role, control.tip)
    made.setProperty("drops", True)
    made.setMenu(live_menu(QMenu(made), lambda: reword(control).menu, trigger))
    made.menu().aboutToHide.connect(partial(unhover, made))
    return made


def press(made: QPushButton) -> None:
    """Presses the button as a key does: it clicks, or its menu opens on the first entry."""
    if menu := made.menu():
        _open(menu, _below(made), by_key=True)
    else:
        made.click()
