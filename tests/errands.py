"""Errands in the window that take a referee several moves."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from refscreen.session import drafts


def menu_of(ref, name, *path):
    ref.fill("Search tables", name)
    picker = ref.page.tables.list
    point = picker.visualItemRect(picker.item(0)).center()
    QApplication.sendEvent(
        picker.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point)
    )
    ref.choose(*path)


def type_in_cell(ref, row, column, text):
    view = ref.dialog().editor.view
    ref.click_at(view.viewport(), view.visualRect(view.model().index(row, column)).center())
    ref.press(Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    ref.type(text)


def restarted(ref, start):
    path = ref.session.file.path
    ref.window.close()
    drafts._drafts_in.cache_clear()
    return start(path)
