"""Keeps the player window's X11 id apart from those of the referee's windows.

OBS finds a window by its id before it looks at the title. An id is the X client's number and a
count of what that client has made, so each run hands out the same ids again, in whatever order
its windows open. Here the count skips ahead to a round number before the player window is made.
That happens before any other window, so the referee's all count on from above it, in every run.
"""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtGui import QGuiApplication

BAND = 2**16
"""Far more ids than a run uses. The player window's id lies just past a multiple of it."""
WIDTH = 64
"""How far past. Qt makes a few other things with each window."""


def are_reused() -> bool:
    return QGuiApplication.platformName() == "xcb"


@contextmanager
def set_apart() -> Iterator[None]:
    """A native window that is made in here gets one of the player window's ids. Only for X11."""
    take_id = _id_taker()
    for _ in range(-take_id() % BAND):
        take_id()
    yield
    for _ in range(WIDTH):
        take_id()


def _id_taker() -> Callable[[], int]:
    """Taking an id only counts, and sends nothing to the X server."""
    x11 = QGuiApplication.instance().nativeInterface()  # type: ignore[union-attr]
    return partial(ctypes.CDLL("libxcb.so.1").xcb_generate_id, ctypes.c_void_p(x11.connection()))
