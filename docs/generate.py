"""Remakes the manual's command reference and pictures."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from refscreen.engine.action import Action, Menu
from refscreen.games.catalogue import GAMES
from refscreen.player import curtain

DOCS = Path(__file__).parent


def _table(title: str, actions: list[Action]) -> Iterator[str]:
    yield from ("", f"## {title}", "", "| Command | Menu entry | What it does |", "|---|---|---|")
    for action in sorted(actions, key=lambda each: get_args(Menu).index(each.menu)):
        usage = action.usage.replace("|", r"\|")
        yield f"| `{usage}` | {action.menu}: {action.title} | {action.help} |"


def reference() -> str:
    games = list(GAMES.values())
    shared = [each for each in games[0].actions if all(each in game.actions for game in games)]
    lines = [
        "# Command reference",
        "",
        "Made by `./run docs` from the actions' own definitions. "
        "[The command line](command-line.md) says how commands are written.",
        *_table("Every game", shared),
        "| `undo`, `redo` | Edit | Steps back or forward. Redo never rolls again. |",
        *(f"| `{name}` | Players | {text} |" for name, text in curtain.COMMANDS.items()),
    ]
    for game in games:
        lines += _table(game.title, [each for each in game.actions if each not in shared])
    return "\n".join(lines) + "\n"


def stream_pictures(folder: Path) -> None:
    from PySide6.QtWidgets import QApplication

    from refscreen.ui.application import open_window
    from refscreen.ui.panels.overlay_dialog import OverlayDialog

    with TemporaryDirectory() as home:
        os.environ["REFSCREEN_HOME"] = home
        window = open_window(None, demo=True)
        window.resize(1600, 760)
        window.show()
        window.players.open()
        window.workspace.screen_panel.raise_()
        dialog = OverlayDialog(window, window.broadcast.stream)
        for _ in range(5):
            QApplication.processEvents()
        window.workspace.screen_panel.grab().save(str(folder / "screen-panel.png"))
        dialog.grab().save(str(folder / "overlay-dialog.png"))
        window.close()


if __name__ == "__main__":
    from refscreen.ui.screenshots import take_screenshots

    (DOCS / "commands.md").write_text(reference(), "utf-8")
    take_screenshots(None, DOCS / "pictures")
    stream_pictures(DOCS / "pictures")
