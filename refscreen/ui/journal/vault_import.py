"""The dialog that stands while notes are read, and stays if there is something to say."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QTimer

from refscreen.actions.journal import importing
from refscreen.base.phrases import counted
from refscreen.importers.vault.reading import read_vault
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import label
from refscreen.ui.widgets.dialog import Dialog

_LOOK_EVERY_MS = 30


class ImportDialog(Dialog):
    """Reads on another thread, since a large or synced folder is slow, and then imports.

    Closing it before then imports nothing.
    """

    def __init__(self, desk: Desk, path: Path) -> None:
        super().__init__(desk.docks.window(), "Import notes", path.name)
        self._desk = desk
        self._news = label("Reading…", wrap=True)
        self.lay_out(self._news, verb="Cancel", width=480)
        worker = ThreadPoolExecutor(1)
        self._reading = worker.submit(read_vault, path)
        worker.shutdown(wait=False)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self._timer.start(_LOOK_EVERY_MS)
        self.finished.connect(self._timer.stop)
        desk.closing.connect(self.reject)

    def _look(self) -> None:
        if not self._reading.done():
            return
        self._timer.stop()
        self.confirm.setText("Close")
        self._news.setText("Nothing was imported.")
        self.attempt(self._import)

    def _import(self) -> None:
        vault = self._reading.result()
        desk = self._desk
        desk.flushing.emit()
        desk.perform(importing.import_notes.call(vault))
        # New pages have the highest ids.
        desk.open_page(sorted(desk.campaign.pages)[-len(vault.notes)])
        if not vault.left_out:
            self.accept()
            return
        done = f"Imported {counted(len(vault.notes), 'private page')}."
        self._news.setText("\n\n".join((done, *vault.left_out)))
        self._make_room()
