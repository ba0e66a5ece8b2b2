"""Timing, and the table's rows."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from refscreen.storage import database

_USUAL_PRAGMAS = tuple(database.PRAGMAS)


def sync_writes(on: bool) -> None:
    """Waiting for the disk measures the disk, so most figures are taken without."""
    database.PRAGMAS[:] = _USUAL_PRAGMAS if on else [*_USUAL_PRAGMAS, "synchronous = OFF"]


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def report(title: str, target: str, times: Iterable[float]) -> float:
    ranked = sorted(times)
    median = statistics.median(ranked)
    high = ranked[round(0.95 * (len(ranked) - 1))]
    print(f"| {title} | {target} | {median:.1f} | {high:.1f} | {ranked[-1]:.1f} |")
    return median


def python(home: Path, *words: str) -> bytes:
    """As an installed copy runs: with its bytecode cached."""
    env = os.environ | {"REFSCREEN_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.run([sys.executable, *words], env=env, capture_output=True, check=True).stdout


def ratio(title: str, target: float, value: float) -> None:
    print(f"| {title}, as a ratio | {target} | {value:.2f} | | |")
