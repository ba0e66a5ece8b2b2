"""Times a start in a new process, until the window has nothing left to load."""

import json
from dataclasses import dataclass
from pathlib import Path

from measuring import python

OURS = """
from refscreen.__main__ import load
load()
from refscreen.ui.shell.application import open_window, start_qt
application = start_qt("-platform", "offscreen")
window = open_window(None, demo=False)
"""
BARE = """
from PySide6.QtWidgets import QApplication
import pyqtgraph
application = QApplication(["bare", "-platform", "offscreen"])
window = pyqtgraph.PlotWidget()
"""
_TIMED = """
import os, time
began = time.perf_counter()
{opening}
window.resize(1600, 900)
window.show()
application.processEvents()
last_busy = time.perf_counter()
stall = 0
while time.perf_counter() < last_busy + {quiet}:
    turn_began = time.perf_counter()
    worked = time.process_time()
    application.processEvents()
    if time.process_time() - worked > {busy}:
        last_busy = time.perf_counter()
        stall = max(stall, last_busy - turn_began)
    assert turn_began < began + 30, "the window never came to rest"
pages = int(open("/proc/self/statm").read().split()[1])
megabytes = pages * os.sysconf("SC_PAGESIZE") / 1e6
print([1000 * (last_busy - began), 1000 * stall, megabytes], flush=True)
os._exit(0)
"""
_BUSY = 0.001
"""A turn of the event loop that takes more seconds than this had work to do."""
_QUIET = 0.5
"""After so many seconds with no such turn, nothing is left to load."""


@dataclass(frozen=True)
class Start:
    """What one start cost."""

    until_usable: float
    """Milliseconds from the first import to the end of the last work."""
    longest_stall: float
    """The most milliseconds that input would have waited, after the first frame."""
    megabytes: float


def starts(home: Path, opening: str = OURS) -> list[Start]:
    """Seven starts, after one that is not counted."""
    script = _TIMED.format(opening=opening, busy=_BUSY, quiet=_QUIET)
    python(home, "-c", script)
    return [Start(*json.loads(python(home, "-c", script))) for _ in range(7)]
