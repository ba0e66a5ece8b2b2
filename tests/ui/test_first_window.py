"""What a referee first meets."""

from contextlib import closing

from PySide6.QtWidgets import QLabel

from refscreen import __version__
from refscreen.ui.shell.application import open_window


def test_on_a_small_screen_it_is_maximised_and_has_room_for_its_frame(qtbot):
    with closing(open_window(None, demo=False)) as window:
        assert window.height() + 40 < window.room().height()
        window.appear()
        assert window.isMaximized()


def test_about_gives_the_version(start):
    ref = start()
    ref.menu("Help", "About and credits")
    assert f"Version {__version__}" in [each.text() for each in ref.dialog().findChildren(QLabel)]
