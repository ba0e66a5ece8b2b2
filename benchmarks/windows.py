"""Opens the real windows, and lets them draw."""

import gc
import os
from collections.abc import Callable
from pathlib import Path

from measuring import milliseconds, sync_writes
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


def skip_cues(window: MainWindow) -> None:
    """Puts the director's clock on until its cues have played, as they would between clicks."""
    while window.workspace.desk.show.sleeps_ms is not None:
        _skip_a_pause(window)
    settle()


def land_cues(window: MainWindow) -> None:
    """Like `skip_cues`, only until the players' view has caught up with play."""
    while window.workspace.desk.show.director.is_behind:
        _skip_a_pause(window)


def _skip_a_pause(window: MainWindow) -> None:
    show = window.workspace.desk.show
    show.clock = lambda was=show.clock, skipped=show.sleeps_ms: was() + skipped
    window.broadcast.wake()


def apart(window: MainWindow, step: Callable[[], object], count: int) -> list[float]:
    """Times a step so many times, each with nothing left playing on the players' screen."""
    times = []
    for _ in range(count):
        skip_cues(window)
        times.append(milliseconds(step))
    return times


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6
