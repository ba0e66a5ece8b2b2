"""Starts Qt and runs the referee's window."""

import gc
import os
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from refscreen.base import door, faults
from refscreen.session import recent
from refscreen.ui.shell.doorman import first_start
from refscreen.ui.shell.main_window import MainWindow
from refscreen.ui.user_settings import user_settings


class Application(QApplication):
    """Qt's application, which also passes on the files that the system asks it to open."""

    file_wanted = Signal(object)
    """On macOS a double-clicked file comes as an event, not as an argument."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_wanted.emit(Path(event.file()))
            return True
        return super().event(event)


def start_qt(*arguments: str) -> QApplication:
    application = QApplication.instance()
    if not isinstance(application, QApplication):
        # As in this package's `__init__`, for Qt and the windows' own modules.
        gc.freeze()
        application = Application(["refscreen", *arguments])
        application.setApplicationName("Refscreen")
    return application


def report_faults_in(window: MainWindow) -> None:
    """Logs each exception from a slot or a paint and shows it in the window, so play goes on."""

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        message = faults.record(error)
        if message != window.toast.message.text() or window.toast.isHidden():
            window.toast.say(message)

    sys.excepthook = report


def open_window(path: Path | None, demo: bool) -> MainWindow:
    """Makes the referee's window. If the campaign cannot be opened, the window says why."""
    window = MainWindow(user_settings())
    if demo:
        window.opener.open_sample()
    elif path := path or recent.last():
        window.opener.open_campaign(path)
    if window.workspace is None:
        window.show_welcome()
    window.resume_broadcast()
    return window


def run_window(path: Path | None, demo: bool) -> None:
    """Runs the window, unless one is running already: then that one opens the campaign."""
    request = door.Open(os.fsencode(path.absolute()) if path else None, demo)
    with first_start(request) as first:
        if not first:
            return
        application = start_qt()
        window = open_window(path, demo)
        report_faults_in(window)
        window.open_door()
        if isinstance(application, Application):
            application.file_wanted.connect(window.take_over)
        # Every action is already on disk, so Ctrl+C in the terminal may simply end the program.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        window.appear()
        window.players.raise_if_unplaced()
        application.exec()
