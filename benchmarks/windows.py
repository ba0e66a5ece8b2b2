"""Opens the real windows, and lets them draw."""

import gc
import os
from pathlib import Path

from measuring import sync_writes
from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from refscreen.ui.shell.application import open_window
from refscreen.ui.shell.main_window import MainWindow


def settle() -> None:
    """Lets both windows draw. A change of layout is drawn only in the second turn."""
    QApplication.processEvents()
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def both_windows(path: Path, sync: bool = False) -> MainWindow:
    sync_writes(sync)
    window = open_window(path, demo=False)
    window.resize(1920, 1080)
    window.show()
    window.players.put_on(window.screen(), "capture")
    wait(0.5)
    return window


def dispose(window: MainWindow) -> None:
    """The program has one window for life. Here, those that were only closed would pile up."""
    window.close()
    window.players.deleteLater()
    window.deleteLater()
    settle()
    gc.collect()


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6
