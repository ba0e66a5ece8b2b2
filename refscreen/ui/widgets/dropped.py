"""Reads what was dropped on the window, or pasted."""

from pathlib import Path

from PySide6.QtCore import QMimeData


def files_in(data: QMimeData) -> list[Path]:
    """The files of this computer that it names."""
    return [Path(each.toLocalFile()) for each in data.urls() if each.isLocalFile()]
