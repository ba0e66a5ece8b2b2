"""The dialogs that stand while a site is read. Closing one imports nothing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from refscreen.actions.sites.importing import import_site, plan_of, with_plan
from refscreen.base.errors import Refused
from refscreen.importers.sites import reading
from refscreen.model.call import Call
from refscreen.model.hexes import Coord
from refscreen.model.sites import all_sites
from refscreen.sites.imported import Imported
from refscreen.ui.desk import Desk
from refscreen.ui.plan_pictures import with_fitted_picture
from refscreen.ui.site.import_preview import Preview, Reading, prepared
from refscreen.ui.widgets.basics import LineBox, combo, disable
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.layouts import form, row, weighted
from refscreen.ui.widgets.waiting import Job

_EXAMPLE = """1. Lobby
> Glass crunches underfoot.
Two Sluggish lie behind the desk.
Exits: 2, 3 (locked), outside
Loot: 2 Food, a torch

2. Ward"""


def with_picture_fitted(call: Call) -> Call:
    """An import's call, with its picture at a size that can be kept."""
    return with_plan(call, with_fitted_picture(plan_of(call)))


class _PreviewDialog(Dialog):
    """Shows what was read, and asks whether it is a new site or goes into one."""

    def __init__(
        self, desk: Desk, title: str, note: str, site: int | None, at: Coord | None
    ) -> None:
        super().__init__(desk.docks.window(), title, note)
        self._desk = desk
        self._at = at
        self._plan: Imported | None = None
        self._job = Job(self, self._show, self._fail)
        self._sites = all_sites(desk.campaign.pages)
        self.preview = Preview()
        self.into = combo("Into", ["A new site", *(page.title for page in self._sites)])
        self.name = LineBox("Name")
        self.into.currentIndexChanged.connect(self._on_destination)
        ids = [page.id for page in self._sites]
        self.into.setCurrentIndex(ids.index(site) + 1 if site in ids else 0)
        desk.closing.connect(self.reject)

    def _arrange(self, *beside: QWidget, width: int) -> None:
        lines: dict[str, QWidget] = {"Into": self.into} if self._sites else {}
        middle = weighted(row(*beside, self.preview), *[1] * (len(beside) + 1))
        fields = form(lines | {"Name": self.name})
        self.lay_out(middle, fields, verb="Import", work=self._import, width=width)
        # Left to itself, Qt gives a dialog only two thirds of the monitor.
        self.resize(self.sizeHint())

    def _on_destination(self, index: int) -> None:
        disable(self.name, "The site has a name already." if index else None)

    def _read(self, read: Callable[[], Imported]) -> None:
        self._wait("It is still being read.")
        self._job.begin(lambda: prepared(with_fitted_picture(read())))

    def _wait(self, why: str) -> None:
        self._plan = None
        disable(self.confirm, why)

    def _fail(self, problem: str) -> None:
        self.preview.say(problem)
        self._wait(problem)

    def _show(self, found: Reading) -> None:
        self.preview.show_reading(found)
        self._plan = found.plan
        self.name.setPlaceholderText(self._plan.blueprint.name)
        disable(self.confirm, None)

    def _import(self) -> None:
        if self._plan is None:
            raise Refused("There is nothing to import yet.")
        index = self.into.currentIndex()
        if index:
            call = import_site.call(self._plan, site=self._sites[index - 1])
        else:
            call = import_site.call(self._plan, self.name.text().strip() or None, at=self._at)
        self._desk.flushing.emit()
        self._desk.perform(call)


class FileDialog(_PreviewDialog):
    """Previews a file that was chosen or dropped."""

    def __init__(self, desk: Desk, path: Path, site: int | None, at: Coord | None) -> None:
        super().__init__(desk, "Import a site", path.name, site, at)
        self._arrange(width=620)
        self.preview.say("Reading…")
        self._read(partial(reading.read_file, path))


class PasteDialog(_PreviewDialog):
    """Previews a key as it is pasted or typed. It is its own `DraftSource`."""

    shape = str

    def __init__(self, desk: Desk, text: str, site: int | None, at: Coord | None) -> None:
        note = "Quoted text is read aloud. The rest is private."
        super().__init__(desk, "Paste a key", note, site, at)
        self._given = text
        self.box = QPlainTextEdit()
        self.box.setAccessibleName("Key")
        self.box.setPlaceholderText(_EXAMPLE)
        self.box.setTabChangesFocus(True)
        self._arrange(self.box, width=900)
        self.box.textChanged.connect(self._on_text)
        self.reset()
        if not text:
            self.keep_draft(desk, "pasted key", self)
        self.box.setFocus()

    def _on_text(self) -> None:
        if text := self.draft():
            self._read(partial(reading.read_pasted, text))
        else:
            self._job.drop()
            self.preview.say("Paste a key with numbered rooms, and they are listed here.")
            self._wait("Paste a key first.")

    def draft(self) -> str | None:
        text = self.box.toPlainText()
        return text if text.strip() else None

    def restore(self, draft: str) -> None:
        self.box.setPlainText(draft)

    def is_outdated(self, draft: str) -> bool:
        return False

    def reset(self) -> None:
        self.box.setPlainText(self._given)
