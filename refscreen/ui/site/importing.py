"""The ways in which the window starts an import of a site: a menu, a drop and a command.

The dialogs are imported when one is wanted, since most evenings import nothing.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData

from refscreen.engine.display import Control
from refscreen.engine.params.plans import PlanFile
from refscreen.model.call import Call
from refscreen.model.hexes import Coord
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.dropped import files_in
from refscreen.ui.widgets.files import choose_file

_SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
_PLAN_FIELD = re.compile(rb'"(?:rects|floors|resolution)"\s*:')
_BYTES_LOOKED_AT = 20_000


def for_new_site(desk: Desk, at: Coord | None = None) -> Iterator[Control]:
    """The entries that make a site, in that hex or else the group's."""
    yield Control("Import a plan or picture…", on_click=partial(choose, desk, at=at))
    yield Control("Paste a key…", on_click=partial(paste, desk, at=at))


def for_site(desk: Desk, site: int) -> Iterator[Control]:
    """The entries that add to a site."""
    yield Control("Import a floor…", on_click=partial(choose, desk, site))
    yield Control("Fill in from a key…", on_click=partial(paste, desk, site))


def choose(desk: Desk, site: int | None = None, at: Coord | None = None) -> None:
    """Asks for a file, and previews it."""
    chosen = partial(_preview, desk, site=site, at=at)
    choose_file(desk.docks, "Import a plan, picture or key", PlanFile.name_filter, chosen)


def paste(desk: Desk, site: int | None = None, at: Coord | None = None, text: str = "") -> None:
    """Opens the box into which a key is pasted."""
    from refscreen.ui.site.import_dialogs import PasteDialog

    PasteDialog(desk, text, site, at).open()


def run(desk: Desk, read: Callable[[], Call], on_failure: Callable[[], object]) -> None:
    """Performs a typed import, whose call is read on another thread."""
    from refscreen.ui.site.import_dialogs import with_picture_fitted
    from refscreen.ui.widgets.waiting import WaitDialog

    WaitDialog(desk, "Import a site", lambda: with_picture_fitted(read()), on_failure).open()


def take_drop(desk: Desk, data: QMimeData, is_on_tab: bool) -> bool:
    """Previews what was dropped and returns True, unless it is better taken for a table."""
    paths = files_in(data)
    if not (is_on_tab or any(map(_is_a_plan, paths))):
        return False
    if len(paths) > 1:
        desk.failed.emit("Drop one plan at a time. Each further one can be a floor of the first.")
    elif paths:
        _preview(desk, paths[0])
    else:
        paste(desk, text=data.text())
    return True


def _is_a_plan(path: Path) -> bool:
    if path.suffix.lower() == ".json":
        with suppress(OSError), path.open("rb") as file:
            return _PLAN_FIELD.search(file.read(_BYTES_LOOKED_AT)) is not None
    return path.suffix.lower() in _SUFFIXES


def _preview(desk: Desk, path: Path, site: int | None = None, at: Coord | None = None) -> None:
    from refscreen.ui.site.import_dialogs import FileDialog

    FileDialog(desk, path, site, at).open()
