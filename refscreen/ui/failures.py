"""Turns whatever goes wrong into a sentence for the referee."""

from collections.abc import Callable

from refscreen.base import faults
from refscreen.base.errors import Refused


def failure(work: Callable[[], object]) -> str | None:
    """Runs `work`, and returns what went wrong as a sentence, or None if nothing did."""
    try:
        work()
    except Refused as refusal:
        return str(refusal)
    except Exception as error:
        return faults.record(error)
    return None
