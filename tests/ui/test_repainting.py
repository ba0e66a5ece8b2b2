"""Panels that paint only what has changed look as they would if they were painted whole."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage
from referee import settle

PLAY = [
    "add 3 Runner",
    "fight party",
    *["roll 2d6 rolled 3 4"] * 14,
    'attack Ada "Runner 1" Axe rolled 1',
    "jot 🧟 at the door",
    "next",
    "give Ben Axe",
    "undo",
    "undo",
    "undo",
    "rename Ada 🧟🧟Ada",
    "save Ben str rolled 20",
    "damage Ben 2",
    'remove "Runner 2"',
    "undo",
]


def as_painted(widget):
    window = widget.window()
    whole = window.screen().grabWindow(window.winId()).toImage()
    part = whole.copy(QRect(widget.mapTo(window, QPoint()), widget.size()))
    return part.convertToFormat(QImage.Format.Format_RGB32)


@pytest.mark.slow
def test_the_log_and_the_tracker_leave_nothing_behind(ref):
    lists = (ref.page.log.view.viewport(), ref.page.tracker.view.viewport())
    for command in PLAY:
        ref.arrange(command)
        settle()
        for each in lists:
            afresh = each.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
            assert as_painted(each) == afresh, command


def test_a_die_is_found_after_an_emoji(ref):
    ref.arrange("rename Ada 🧟🧟Ada", "save 🧟🧟Ada str rolled 7")
    view = ref.page.log.view
    ((_, area),) = ref.page.log.dice.in_sight()
    after = view.cursorForPosition(QPoint(area.right(), area.center().y()))
    assert after.charFormat().toImageFormat().name() == "part:die/7"
