"""Starting, clicking, idling and playing on, in a usual campaign and in a year's worth."""

import socket
import statistics
import time
import timeit
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import clicking
import d20
from measuring import milliseconds, python, ratio, report
from starting import BARE, starts
from windows import both_windows, dispose, megabytes, settle, skip_cues, wait

from refscreen.dice.notation import parse
from refscreen.engine.cup import Cup
from refscreen.overlay.pages import HOST
from refscreen.session import campaigns, recent
from refscreen.ui.shell.main_window import MainWindow


def made(folder: Path, scale: int) -> Path:
    """At 10 it has 500 creatures, 200 x 200 hexes and 50,000 log lines; at 1, a tenth of each."""
    side = round(200 * (scale / 10) ** 0.5)
    path = folder / f"{scale}.refscreen"
    script = [
        f"map generate {side} {side} seed 1",
        *["roll d20 times=100"] * 50 * scale,
        *(f"add survivor {name} hp=4 items=Axe" for name in ("Ada", "Ben", "Cy", "Di", "Ed")),
        *(f"add {5 if at == 0 else 10} Runner as Horde{at}x" for at in range(5 * scale)),
        "fight party",
    ]
    campaigns.create(path, campaigns.beginning(seed=1), script)
    return path


def clicks(window: MainWindow, count: int) -> Iterator[float]:
    return (took for _, took in islice(clicking.clicks(window.workspace), count))


def high(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def start(folder: Path) -> None:
    sample = folder / "sample.refscreen"
    campaigns.create_sample(sample)
    recent.remember(sample)
    bare = starts(folder, BARE)
    ours = starts(folder)
    took = report("Start until usable, sample campaign", "", (each.until_usable for each in ours))
    floor = report(
        "The same for a bare window with a plot", "", (each.until_usable for each in bare)
    )
    ratio("Start, to the bare window", 1.5, took / floor)
    report("The longest stall after the first frame", "100", (each.longest_stall for each in ours))
    size = statistics.median(each.megabytes for each in ours)
    bare_size = statistics.median(each.megabytes for each in bare)
    ratio(f"Memory then: {size:.0f} MB to {bare_size:.0f} MB", 1.5, size / bare_size)

    def runs(*words: str) -> list[float]:
        return [milliseconds(partial(python, folder, *words)) for _ in range(12)][1:]

    done = report(
        "`refscreen do`, one command", "", runs("-m", "refscreen", "do", str(sample), "roll d6")
    )
    imports = statistics.median(runs("-c", "import sqlite3, msgspec, yaml"))
    ratio(f"That to importing its libraries ({imports:.0f} ms)", 2.5, done / imports)
    cup = Cup("")
    roller = d20.Roller()
    own = min(timeit.repeat(lambda: cup.roll(parse("3d6+2")), number=2000))
    theirs = min(timeit.repeat(lambda: roller.roll("3d6+2"), number=2000))
    ratio("Parsing and rolling 3d6+2, to the d20 package, both with their caches", 1, own / theirs)


def play(folder: Path) -> None:
    paths = {"usual": made(folder, 1), "large": made(folder, 10)}
    slowest = {}
    opening = {}
    for name, path in paths.items():
        window = both_windows(path)
        times = list(clicks(window, 200))
        report(f"Click to saved and drawn, {name} campaign, no sync", "16", times)
        slowest[name] = high(times)
        window.show_welcome()

        def reopen(window: MainWindow = window, path: Path = path) -> float:
            window.show_welcome()
            settle()
            return milliseconds(lambda: (window.opener.open_campaign(path), settle()))

        opening[name] = report(f"Opening the {name} campaign", "", [reopen() for _ in range(5)])
        dispose(window)
    ratio("Clicks at the 95th percentile, large to usual", 2, slowest["large"] / slowest["usual"])
    ratio("Opening, large to usual", 2, opening["large"] / opening["usual"])
    report("Megabytes with the large campaign", "300", (each.megabytes for each in starts(folder)))
    window = both_windows(paths["usual"], sync=True)
    report("Click to saved and drawn, usual campaign, with sync", "", clicks(window, 200))
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    window.broadcast.stream.start(port)
    skip_cues(window)
    wait(4)
    began = time.process_time()
    wait(10)
    report("Percent of a core when idle, overlay on", "1", [10 * (time.process_time() - began)])
    dispose(window)


def endurance(folder: Path) -> None:
    window = both_windows(made(folder, 1))
    sum(clicks(window, 1000))
    early = megabytes()
    sum(clicks(window, 9000))
    ratio(f"Memory after 10,000 actions to 1,000 ({early:.0f} MB)", 1.1, megabytes() / early)
    dispose(window)
