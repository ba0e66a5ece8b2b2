"""The players' screen at 1080p: its animated frames, its rest, and what it costs a click."""

import time
from collections.abc import Iterator
from pathlib import Path

from measuring import milliseconds, ratio, report
from play_figures import clicks, high, made
from windows import both_windows, dispose, settle, wait

from refscreen.engine.text.commands import read_command
from refscreen.session import campaigns
from refscreen.ui.shell.main_window import MainWindow

_SURVIVORS = ("Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_BEATS = (
    "save Ada str",
    'attack "Horde0x 1" Ben d6 rolled 3',
    "stress party d4",
    'attack Cy "Horde1x 1" d8 rolled 7',
    "roll 6d6",
)
_WATCHED_SECONDS = 4
_IDLE_SECONDS = 10


def _crowded(folder: Path) -> Path:
    """Eight survivors fight sixty foes."""
    path = folder / "crowd.refscreen"
    script = [
        *(f"add survivor {name} hp=6 items=Axe" for name in _SURVIVORS),
        *(f"add 10 Runner as Horde{at}x" for at in range(6)),
        "fight party",
    ]
    campaigns.create(path, campaigns.beginning(seed=1), script)
    return path


def _obey(window: MainWindow, line: str) -> None:
    window.workspace.desk.obey(read_command(line))
    settle()


def _frames(window: MainWindow) -> Iterator[float]:
    """The turns of the event loop in which something on the TV moves, as each beat plays."""
    ticks: list[None] = []
    window.players.motion.moved.connect(lambda: ticks.append(None))
    for line in _BEATS:
        _obey(window, line)
        end = time.perf_counter() + _WATCHED_SECONDS
        while time.perf_counter() < end:
            ticks.clear()
            took = milliseconds(settle)
            if ticks:
                yield took
            time.sleep(0.001)


def measure(folder: Path) -> None:
    window = both_windows(_crowded(folder))
    report("An animated frame, 8 survivors and 60 foes", "16", _frames(window))
    report("Painting the whole TV", "", [milliseconds(window.players.repaint) for _ in range(20)])
    _obey(window, "damage Hal 99")
    wait(_IDLE_SECONDS)
    began = time.process_time()
    wait(_IDLE_SECONDS)
    used = 100 * (time.process_time() - began) / _IDLE_SECONDS
    report("Percent of a core when idle, with a death on show", "0", [used])
    dispose(window)

    window = both_windows(made(folder, 1))
    times: dict[str, list[float]] = {"on": [], "off": []}
    # By turns, so that both meet the same load on the machine.
    for motion in ("on", "off") * 4:
        _obey(window, f"screen motion={motion}")
        times[motion] += clicks(window, 50)
    report("A click while cues play", "16", times["on"])
    report("A click with motion off", "16", times["off"])
    ratio("The two at the 95th percentile", 1, high(times["on"]) / high(times["off"]))
    dispose(window)
