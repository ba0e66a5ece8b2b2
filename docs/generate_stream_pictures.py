"""Remakes the pictures of the stream's pages. It needs Chromium, and tests/ on PYTHONPATH."""

import os
import socket
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from browser import Browser
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from refscreen.engine.text.commands import read_command
from refscreen.overlay.pages import PAGES, cameras_page, player_page
from refscreen.player.show.cue import Cue, CueDie
from refscreen.ui.shell.application import open_window
from refscreen.ui.theme.styling import apply_theme
from refscreen.ui.theme.tokens import Look

PICTURES = Path(__file__).parent / "pictures"
PLAYERS = ["Sam", "Robin", "Kit", "Jo"]
LAYOUTS = {
    "stream-cameras": [(cameras_page(4, PLAYERS), 0, 0)],
    "stream-pieces": [
        (PAGES["clock"], 260, 20),
        (player_page(1, PLAYERS[0]), 40, 200),
        (PAGES["roll"], 260, 480),
        (PAGES["row"], 0, 930),
    ],
}


def put_a_roll_on_the_air(window):
    window.workspace.desk.obey(read_command("scene auto"))
    view = window.session.player_view()
    hero = next(card for card in view.cards if card.in_party)
    setup = f"{hero.name} needs 11 or under"
    cue = Cue("roll", f"{hero.name} holds on", setup, hero.face, (CueDie(20, 7),), "good")
    window.broadcast.stream.show_frame(replace(window.broadcast.frame, view=view, cue=cue))


def save(browser, port, name):
    """Lays pages over grey, which stands for the cameras."""
    canvas = QImage(1920, 1080, QImage.Format.Format_RGB32)
    canvas.fill("slategrey")
    with QPainter(canvas) as painter:
        for page, x, y in LAYOUTS[name]:
            with closing(browser.open(page.address(port), page.size)) as tab:
                tab.settle()
                painter.drawImage(x, y, QImage.fromData(tab.picture()))
    smaller = canvas.scaledToWidth(1280, Qt.TransformationMode.SmoothTransformation)
    smaller.save(str(PICTURES / f"{name}.png"))


def main():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory() as home, closing(Browser(Path(home) / "chromium")) as browser:
        os.environ["REFSCREEN_HOME"] = home
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        application = QApplication([])
        apply_theme(Look())
        window = open_window(None, demo=True)
        window.broadcast.stream.start(port)
        put_a_roll_on_the_air(window)
        for name in LAYOUTS:
            save(browser, port, name)
        window.close()
        application.shutdown()


if __name__ == "__main__":
    main()
