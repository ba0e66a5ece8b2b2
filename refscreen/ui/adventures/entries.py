"""The ways to the dialogs of adventures, which are imported only when one is first opened."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData

from refscreen.adventures.contents import SUFFIX
from refscreen.engine.display import Control
from refscreen.model.call import Call
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.dropped import files_in
from refscreen.ui.widgets.files import choose_file


def controls(desk: Desk) -> Iterator[Control]:
    """The entries that stand above the import in its menu."""
    yield Control("Export an adventure…", on_click=partial(_export, desk))
    if desk.game.has_shipped_adventure:
        yield Control("Import Milking Time…", on_click=partial(_preview_shipped, desk))


def choose(desk: Desk) -> None:
    """Asks for a file, and previews it."""
    from refscreen.engine.params.adventures import AdventureFile

    choose_file(
        desk.docks, "Import an adventure", AdventureFile.name_filter, partial(preview, desk)
    )


def preview(desk: Desk, path: Path) -> None:
    """Opens the dialog that reads an adventure, and shows what importing it would do."""
    from refscreen.ui.adventures.import_dialog import ImportDialog

    ImportDialog(desk, path).open()


def _preview_shipped(desk: Desk) -> None:
    from refscreen.session import shipped

    preview(desk, shipped.PATH)


def _export(desk: Desk) -> None:
    from refscreen.ui.adventures.export_dialog import ExportDialog

    desk.flushing.emit()
    ExportDialog(desk).open()


def run(desk: Desk, read: Callable[[], Call], on_failure: Callable[[], object]) -> None:
    """Performs a typed import, whose call is read on another thread."""
    from refscreen.ui.widgets.waiting import WaitDialog

    WaitDialog(desk, "Import an adventure", read, on_failure).open()


def take_drop(desk: Desk, data: QMimeData) -> bool:
    """Previews a dropped adventure. Returns whether there was one."""
    paths = files_in(data)
    if not any(each.suffix.lower() == SUFFIX for each in paths):
        return False
    if len(paths) > 1:
        desk.failed.emit("Drop one adventure at a time.")
    else:
        preview(desk, paths[0])
    return True
