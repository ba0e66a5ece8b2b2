"""Plays a fight with the mouse, and times each click that changes the campaign."""

from collections.abc import Iterator

from measuring import milliseconds
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from windows import settle

from refscreen.ui.shell.workspace import Workspace

Spot = tuple[QWidget, QPoint]


def _click(spot: Spot) -> None:
    widget, point = spot
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point)
    settle()


def _button(within: QWidget, name: str) -> Spot:
    buttons = within.findChildren(QAbstractButton)
    found = next(each for each in buttons if each.isVisible() and each.accessibleName() == name)
    return found, found.rect().center()


def _row(page: Workspace, title: str) -> Spot:
    """The name on the first row of the tracker that starts so, scrolled into sight."""
    view = page.tracker.view
    line = next(each for each in view.lines if each.members and each.title.startswith(title))
    view.reveal(line.key)
    settle()
    at = view.place_of(line.key)
    return view.viewport(), view.area(at).topLeft() + view.card(at).name.center().toPoint()


def _first_entry() -> Spot:
    menu = QApplication.activePopupWidget()
    return menu, menu.actionGeometry(menu.actions()[0]).center()


def _timed(page: Workspace, spot: Spot) -> float:
    head = page.desk.head
    took = milliseconds(lambda: _click(spot))
    assert page.desk.head != head, "the click did nothing"
    return took


def clicks(page: Workspace) -> Iterator[tuple[str, float]]:
    """Each click's kind and milliseconds, without end. Attacks are undone, so that nobody dies."""
    page.recap.hide()
    while True:
        _click(_row(page, "Ada"))
        _click(_button(page.tracker, "Axe d6"))
        yield "an attack", _timed(page, _row(page, "Horde0x"))
        yield "an undo", _timed(page, (page.strip.undo, page.strip.undo.rect().center()))
        _click(_row(page, "Ben"))
        _click(_button(page.tracker, "Save"))
        yield "a save", _timed(page, _first_entry())
        yield "a table", _timed(page, _button(page.tables, "Luck"))
        yield "the next turn", _timed(page, _button(page.tracker, "Next"))
