"""The dialogs that stand while a site is read. Closing one imports nothing."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from refscreen.actions.sites.importing import import_site, plan_of, with_plan
from refscreen.base.errors import Refused
from refscreen.importers.sites import reading
from refscreen.model.call import Call
from refscreen.model.hexes import Coord
from refscreen.model.sites import all_sites
from refscreen.sites.imported import Imported
from refscreen.ui.desk import Desk
from refscreen.ui.failures import failure
from refscreen.ui.plan_pictures import with_fitted_picture
from refscreen.ui.site.import_preview import Preview, Reading, prepared
from refscreen.ui.widgets.basics import LineBox, combo, disable, label
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.layouts import form, row, weighted

T = TypeVar("T")
_LOOK_EVERY_MS = 30
_EXAMPLE = """1. Lobby
> Glass crunches underfoot.
Two Sluggish lie behind the desk.
Exits: 2, 3 (locked), outside
Loot: 2 Food, a torch

2. Ward"""
_WORKER = ThreadPoolExecutor(1, "site import")
"""One thread, so that a cancelled import and the next never hold their memory together."""


class _Job(QTimer, Generic[T]):
    """Works on another thread, and hands over the latest outcome unless the dialog has closed."""

    def __init__(
        self, dialog: Dialog, finish: Callable[[T], object], fail: Callable[[str], object]
    ) -> None:
        super().__init__(dialog)
        self._finish = finish
        self._fail = fail
        self._future: Future[T | str] | None = None
        self.timeout.connect(self._look)
        dialog.finished.connect(self.drop)

    def begin(self, work: Callable[[], T]) -> None:
        self.drop()
        self._future = _WORKER.submit(_result_or_problem, work)
        self.start(_LOOK_EVERY_MS)

    def drop(self) -> None:
        self.stop()
        if self._future:
            self._future.cancel()
        self._future = None

    def _look(self) -> None:
        if not (self._future and self._future.done()):
            return
        outcome = self._future.result()
        self.drop()
        if isinstance(outcome, str):
            self._fail(outcome)
        else:
            self._finish(outcome)


def _result_or_problem(work: Callable[[], T]) -> T | str:
    """Gives a failure as a sentence, since its traceback would keep the whole file in memory."""
    results: list[T] = []
    return failure(lambda: results.append(work())) or results[0]


class WaitDialog(Dialog):
    """Reads a typed import, and performs it."""

    def __init__(
        self, desk: Desk, read: Callable[[], Call], on_failure: Callable[[], object]
    ) -> None:
        super().__init__(desk.docks.window(), "Import a site")
        self._desk = desk
        self._on_failure = on_failure
        self.lay_out(label("Reading…"), verb="Cancel", width=380)
        # The Enter that ran the command must not cancel it by repeating.
        self.confirm.setDefault(False)
        self.confirm.setAutoDefault(False)
        desk.closing.connect(self.reject)

        def work() -> Call:
            call = read()
            return with_plan(call, with_fitted_picture(plan_of(call)))

        _Job(self, self._import, self._fail).begin(work)

    def _import(self, call: Call) -> None:
        self.accept()
        if not self._desk.do(call):
            self._on_failure()

    def _fail(self, problem: str) -> None:
        self.accept()
        self._desk.failed.emit(problem)
        self._on_failure()


class _PreviewDialog(Dialog):
    """Shows what was read, and asks whether it is a new site or goes into one."""

    def __init__(
        self, desk: Desk, title: str, note: str, site: int | None, at: Coord | None
    ) -> None:
        super().__init__(desk.docks.window(), title, note)
        self._desk = desk
        self._at = at
        self._plan: Imported | None = None
        self._job = _Job(self, self._show, self._fail)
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
