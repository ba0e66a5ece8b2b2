"""Reads files on another thread, so that the window never stands still for one."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer

from refscreen.model.call import Call
from refscreen.ui.desk import Desk
from refscreen.ui.failures import failure
from refscreen.ui.widgets.basics import label
from refscreen.ui.widgets.dialog import Dialog

T = TypeVar("T")
_LOOK_EVERY_MS = 30
_WORKER = ThreadPoolExecutor(1, "import")
"""One thread, so that a cancelled import and the next never hold their memory together."""


class Job(QTimer, Generic[T]):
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
        self, desk: Desk, title: str, read: Callable[[], Call], on_failure: Callable[[], object]
    ) -> None:
        super().__init__(desk.docks.window(), title)
        self._desk = desk
        self._on_failure = on_failure
        self.lay_out(label("Reading…"), verb="Cancel", width=380)
        # The Enter that ran the command must not cancel it by repeating.
        self.confirm.setDefault(False)
        self.confirm.setAutoDefault(False)
        desk.closing.connect(self.reject)
        Job(self, self._import, self._fail).begin(read)

    def _import(self, call: Call) -> None:
        self.accept()
        if not self._desk.do(call):
            self._on_failure()

    def _fail(self, problem: str) -> None:
        self.accept()
        self._desk.failed.emit(problem)
        self._on_failure()
