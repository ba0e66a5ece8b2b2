"""Saves the log as Markdown: the referee's, with its secrets marked, or the players'."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from refscreen.engine.display import Control
from refscreen.model.log import Entry
from refscreen.player import transcript
from refscreen.player.gate import publish_log_to_keep
from refscreen.player.secrecy import Secrecy
from refscreen.session import chronicle
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.files import choose_file, write_file


def controls(
    parent: QWidget, desk: Desk, lines: Callable[[], Sequence[list[Entry]]]
) -> list[Control]:
    """The two exports. `lines` gives those that the referee's search and filter let through."""

    def for_referee() -> str:
        secrecy = Secrecy(desk.game, desk.campaign)
        return chronicle.markdown(desk.path.stem, secrecy, lines())

    def for_players() -> str:
        """The players' log as Markdown.

        It is always whole, since a search for a secret word would pick out its lines.
        """
        return transcript.markdown(publish_log_to_keep(desk.game, desk.campaign, desk.log_as_seen))

    def save(name: str, text: Callable[[], str]) -> None:
        def write(path: Path) -> None:
            desk.attempt(lambda: write_file(path, text().encode()))

        choose_file(parent, "Export the log", "Markdown (*.md)", write, f"{name}.md")

    return [
        Control("Export your log…", on_click=lambda: save(desk.path.stem, for_referee)),
        Control("Export the players' log…", on_click=lambda: save("Players' log", for_players)),
    ]
