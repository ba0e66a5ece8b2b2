"""The players' window first opens beside the referee's, if there is room."""

import pytest
from PySide6.QtCore import QRect, QSize

from refscreen.ui.player import free_room

USUAL = QSize(1280, 720)
SMALLEST = QSize(480, 270)


@pytest.mark.parametrize(
    ("taken", "room", "place"),
    [
        (QRect(0, 0, 1560, 900), QRect(0, 0, 3000, 900), QRect(1576, 48, 1280, 720)),
        (QRect(1440, 0, 1560, 900), QRect(0, 0, 3000, 900), QRect(16, 48, 1280, 720)),
        (QRect(0, 0, 1888, 900), QRect(0, 0, 2560, 1080), QRect(1904, 48, 640, 360)),
        (QRect(0, 0, 1440, 900), QRect(0, 0, 1440, 2560), QRect(16, 948, 1280, 720)),
        (QRect(0, 0, 1920, 1080), QRect(1920, 0, 1920, 1080), QRect(1936, 48, 1280, 720)),
        (QRect(160, 90, 1600, 900), QRect(0, 0, 1920, 1080), None),
    ],
)
def test_the_place_is_the_largest_that_is_free(taken, room, place):
    assert free_room.beside(taken, room, USUAL, SMALLEST) == place


def test_the_window_opens_clear_of_the_referees(ref):
    room = ref.window.screen().availableGeometry()
    ref.window.move(room.left() + 600, room.top())
    ref.click("Player screen")
    assert not ref.window.players.frameGeometry().intersects(ref.window.frameGeometry())
