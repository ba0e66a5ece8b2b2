"""Every key that does something. The menus, the sheet of keys and the manual all read this."""

import re
import sys
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence


class Key(NamedTuple):
    """One line of the sheet of keys: what to press, and what that does."""

    keys: str
    """In Qt's spelling, which a Mac shows and takes with Cmd for Ctrl. Commas part alternatives."""
    does: str
    needs: str | None = None
    """The action without which the key is of no use. Commas part alternatives."""


SHORTCUTS = {
    "next": Key("Ctrl+Return, Ctrl+Enter", "Start play, or go to the next turn"),
    "end fight": Key("Ctrl+E", "End the fight", needs="end fight"),
    "add": Key("Ctrl+N", "Add friends or foes"),
    "travel": Key("Ctrl+G", "Travel one watch on the chosen route", needs="travel"),
    "next group": Key("Ctrl+J", "Cut to the next group of a split party", needs="focus"),
    "offers": Key("Ctrl+L", "Take one of the log's offers"),
    "amend": Key("Ctrl+U", "Correct a die of the last action; Tab goes to the next"),
    "undo": Key("Ctrl+Z", "Undo"),
    "redo": Key("Ctrl+Shift+Z, Ctrl+Y", "Redo"),
    "command": Key("Ctrl+K", "Find anything, or type a command"),
    "jot": Key("F2, Ctrl+Shift+J", "Jot a private line in the log"),
    "tracker": Key("Ctrl+I", "Go to the tracker"),
    "nerves": Key("Ctrl+R", "Go to the panel of witnesses", needs="stress, fear"),
    "tables": Key("Ctrl+T", "Find a table; Enter rolls the first"),
    "log": Key("Ctrl+F", "Search the log"),
    "paste": Key("Ctrl+V", "Paste a table"),
    "players": Key("Ctrl+P", "Open the player screen"),
    "hold": Key("F8, Ctrl+D", "Hold it; again to go on"),
    "blank": Key("F9, Ctrl+B", "Blank it; again to go on"),
    "cue next": Key("F7, Ctrl+.", "Reveal the next result, if you time the reveal"),
    "cue all": Key("Shift+F7", "Reveal all that wait"),
    "cue again": Key("F6, Ctrl+Shift+R", "Play the last result again"),
    "cue dismiss": Key("F4, Ctrl+Shift+D", "Dismiss a death from the player screen"),
    "larger": Key("Ctrl++, Ctrl+=", "Larger text"),
    "smaller": Key("Ctrl+-", "Smaller text"),
    "open": Key("Ctrl+O", "Open a campaign"),
    "quit": Key("Ctrl+Q", "Quit"),
    "keys": Key("F1, Ctrl+/", "This sheet"),
}
FULL_SCREEN = Key("F11, Ctrl+Shift+F", "Full screen, or back")
BACK = Key("Alt+Left", "Back to the page before")
ON_THE_MAP = "On the map"
SHEET = {
    "Anywhere": [
        *SHORTCUTS.values(),
        Key("Ctrl+1, Ctrl+2", "The first tab in the middle, the second… View has them all"),
    ],
    "Among the controls": [
        Key("Tab, Shift+Tab", "The next, or the one before"),
        Key("Space, Return", "Press it"),
        Key("Esc", "Back to the tracker"),
        Key("Alt+C, Alt+E", "A menu, by its underlined letter"),
    ],
    "In the tracker": [
        Key("Up, Down", "Pick a row, or a target"),
        Key("1, 2", "The row's first button, its second…"),
        Key("Return", "Choose the target, or type into a bar"),
        Key("Left, Right", "Pick a bar, or one of a horde"),
        Key("E, I, B, S", "A weapon's option, by its first letter", needs="hit"),
        Key("Space", "Expand or fold a horde"),
        Key("W", "List or fold those who are elsewhere", needs="send"),
        Key("M", "The row's menu"),
        Key("Esc", "Stop choosing a target"),
    ],
    "When a die is wanted": [
        Key("Return", "Hand it in; a blank is rolled for you"),
        Key("P, F", "Then Enter: the roll passes, or fails"),
        Key("Esc", "Cancel the action"),
    ],
    "In the Journal": [BACK],
    ON_THE_MAP: [
        Key("Left, Right, Up, Down", "Pan"),
        Key("Shift+Left, Shift+Up", "Any arrow with Shift picks the next hex"),
        Key("+, -", "Zoom"),
        Key("Home", "Go to the party"),
        Key("Esc", "Put the tool away"),
    ],
    "On a site's plan": [
        Key("Left, Right, Up, Down", "Pick a room", needs="go"),
        Key("Return", "Go to the picked room", needs="go"),
        Key("PgUp, PgDown", "Another floor", needs="go"),
        Key("M", "The room's menu", needs="go"),
        Key("Home", "Back to the group's room", needs="go"),
    ],
    "Drawing a site": [
        Key("A, B", "Any letter starts the picked room's name", needs="draw room"),
        Key("Backspace", "Take back a polygon's last corner", needs="draw room"),
        Key("Esc", "Drop the gesture, or put the pencil away", needs="draw room"),
    ],
    "On the player screen": [FULL_SCREEN],
}


def sequences(keys: str) -> list[QKeySequence]:
    return [QKeySequence(each) for each in keys.split(", ")]


@cache
def spelled(keys: str) -> str:
    """The keys' names, as this system's keyboard has them."""
    names = (each.toString(QKeySequence.SequenceFormat.NativeText) for each in sequences(keys))
    return ", ".join(dict.fromkeys(each.replace("Return", "Enter") for each in names))


def hint(name: str) -> str:
    """A shortcut's first key, for a tooltip. On a Mac a function key needs Fn, so it is skipped."""
    choices = SHORTCUTS[name].keys.split(", ")
    if sys.platform == "darwin":
        choices = [each for each in choices if not re.fullmatch(r"F\d+", each)]
    return spelled(choices[0])


def is_pressed(key: Key, event: QKeyEvent) -> bool:
    """Whether the event is one of its keys. A bare key counts even with Shift or Ctrl held."""
    pressed = (QKeySequence(event.keyCombination()), QKeySequence(event.key()))
    return any(each in pressed for each in sequences(key.keys))


def is_exactly(key: Key, event: QKeyEvent) -> bool:
    """Whether the event is one of its keys, with nothing else held."""
    return QKeySequence(event.keyCombination()) in sequences(key.keys)


def is_for_the_window(event: QEvent, typing: bool = True) -> bool:
    """Whether the event is one of the window's shortcuts. If so, it is left to the window.

    A text box would take some shortcuts for editing. It keeps only undo, redo and paste.
    """
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    pressed = QKeySequence(event.keyCombination())
    ours = any(
        pressed in sequences(key.keys)
        for name, key in SHORTCUTS.items()
        if not (typing and name in ("undo", "redo", "paste"))
    )
    event.setAccepted(event.isAccepted() and not ours)
    return ours
