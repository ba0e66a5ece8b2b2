"""The ways in which stat blocks reach their preview: pasted or dropped.

The reader and the preview are imported when they are first needed.
"""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from refscreen.base.errors import Refused
from refscreen.ui.desk import Desk
from refscreen.ui.own import dropped_blocks
from refscreen.ui.widgets.dropped import files_in


class BlockImport:
    """Opens previews over a panel, and tells it the name of a creature that was kept."""

    def __init__(self, panel: QWidget, desk: Desk, on_kept: Callable[[str], object]) -> None:
        self._panel = panel
        self._desk = desk
        self._on_kept = on_kept

    def paste(self) -> None:
        self._desk.attempt(self._preview_clipboard)

    def take_drop(self, data: QMimeData) -> bool:
        """Previews what was dropped and returns True, if it holds stat blocks."""
        with_blocks = dropped_blocks.texts_with_blocks(data)
        if with_blocks:
            self._desk.attempt(partial(self._preview, with_blocks))
        return bool(with_blocks)

    def _preview_clipboard(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data is None or not (data.text().strip() or files_in(data)):
            raise Refused("There is no text to paste: copy a stat block first.")
        self._preview(dropped_blocks.texts_in(data))

    def _preview(self, texts: Sequence[str]) -> None:
        from refscreen.games.dead_are_coming.rulebook import pasted_blocks
        from refscreen.ui.games.dead_are_coming.block_preview import BlockPreview

        creatures = pasted_blocks.read(self._desk.game.rules, *texts)
        preview = BlockPreview(self._panel.window(), self._desk, creatures)
        preview.kept.connect(self._on_kept)
        preview.open()
