"""Keeps a record of exceptions that nobody expected."""

from contextlib import suppress
from datetime import datetime

from refscreen.base import folders


def record(error: BaseException) -> str:
    """Appends the traceback to the error log, and returns one line for the referee."""
    # Imported here, since most runs have no fault.
    import traceback

    where = ""
    with suppress(OSError):
        path = folders.home() / "errors.log"
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"\n{datetime.now():%Y-%m-%d %H:%M:%S}\n")
            traceback.print_exception(error, file=log)
        where = f" The details are in {path}."
    cause = " ".join(f"{type(error).__name__}: {error}".split())[:120]
    return f"Something went wrong in refscreen ({cause}).{where}"
