"""Runs the program where there is no console, so that a failure must show itself in a dialog."""

import io
import subprocess
import sys
from contextlib import redirect_stderr

from refscreen.__main__ import load
from refscreen.base import faults

_TITLE = "Refscreen could not go on"


def _alert(text: str) -> None:
    """Shows a message by the system's own means, since Qt may be what failed."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, 0x10)
    else:
        script = f'display alert "{_TITLE}" message (item 1 of words_) as critical'
        subprocess.run(
            ["osascript", "-e", "on run words_", "-e", script, "-e", "end run", text], check=False
        )


def main() -> int:
    """Runs the command line, and shows whatever made it fail."""
    said = io.StringIO()
    try:
        run = load()
        with redirect_stderr(said):
            status = run()
        if status:
            faults.record(RuntimeError(said.getvalue()))
    except SystemExit as leaving:
        status = int(bool(leaving.code))
    except Exception as error:
        status = 1
        _ = said.write(faults.record(error))
    if status:
        _alert(said.getvalue().strip()[-1000:])
    return status


if __name__ == "__main__":
    raise SystemExit(main())
