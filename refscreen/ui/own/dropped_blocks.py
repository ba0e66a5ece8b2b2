"""Tells stat blocks from the other things that can be dropped on the window."""

from PySide6.QtCore import QMimeData

from refscreen.base.errors import Refused
from refscreen.engine.params.files import NamedText
from refscreen.ui.widgets.dropped import files_in

_TEXT_SUFFIXES = ("", ".txt", ".text", ".md", ".markdown")


def texts_in(data: QMimeData) -> list[str]:
    """The text of each of its files, or else its own. Refuses a file that cannot be read."""
    return [NamedText.of_file(path).text for path in files_in(data)] or [data.text()]


def texts_with_blocks(data: QMimeData) -> list[str]:
    """Those of its texts that hold stat blocks. It has none unless all its files are texts."""
    # Imported here, since most runs read no stat block.
    from refscreen.importers.stat_blocks.reading import holds_blocks

    if any(path.suffix.lower() not in _TEXT_SUFFIXES for path in files_in(data)):
        return []
    try:
        return list(filter(holds_blocks, texts_in(data)))
    except Refused:
        return []
