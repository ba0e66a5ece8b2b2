"""The windows. Only this package imports Qt."""

import builtins
import gc

# At Python's own pace the collector runs hundreds of times while Qt loads, and stalls clicks later.
gc.set_threshold(50_000)


def _load_pyside() -> None:
    """Loads PySide, and takes out the hook that it puts on every later import.

    The hook serves `from __feature__ import ...`, which we do not use. It reads the source of
    each module that is imported, which would take a twentieth of the start.
    """
    plain_import = builtins.__import__
    import PySide6  # noqa: F401

    builtins.__import__ = plain_import


_load_pyside()
# What has been imported so far lives as long as the program, so the collector need not visit it.
gc.freeze()
