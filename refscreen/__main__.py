"""Where the `refscreen` command starts, and `python -m refscreen` too."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress


def load() -> Callable[[], int]:
    """Loads the program, and returns the function that runs the command line.

    What is loaded lives until the end. Searching it for garbage, while it loads and again on
    leaving, would take a fifth of a short command's time.
    """
    gc.disable()
    from refscreen.app import cli

    gc.freeze()
    # The game's rules are loaded later, when the campaign has said which game it plays.
    gc.set_threshold(50_000)
    gc.enable()
    return cli.main


def main() -> int:
    """Runs the command line, and returns the exit status."""
    run = load()
    status = run()
    if "PySide6" not in sys.modules:
        _leave_at_once(status)
    gc.freeze()
    return status


def _leave_at_once(status: int) -> None:
    """Ends the process without freeing its modules one by one, which is a twentieth of `do`.

    A command closes what it opens. Qt, though, tidies up as its objects go. If the output cannot
    be flushed this returns, and Python reports that as it leaves.
    """
    with suppress(OSError):
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(status)


if __name__ == "__main__":
    raise SystemExit(main())
