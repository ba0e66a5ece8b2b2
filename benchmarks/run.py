"""Measures the figures in docs/performance.md, through the real windows."""

import os
import platform
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import QPointF, QRect, qInstallMessageHandler
from PySide6.QtWidgets import QApplication
from websockets.sync.client import connect

from refscreen import campaigns
from refscreen.content import tables
from refscreen.engine.commands import read_command
from refscreen.games.dead_are_coming import journeys
from refscreen.model.hexes import Coord
from refscreen.overlay.pages import HOST
from refscreen.ui.application import open_window, start_qt
from refscreen.ui.main_window import MainWindow

RADII = (1.5, 3, 6, 9, 14, 27, 36, 60, 110)


def milliseconds(deed: Callable[[], object]) -> float:
    began = time.perf_counter()
    deed()
    return 1000 * (time.perf_counter() - began)


def report(title: str, target: str, times: Iterable[float]) -> float:
    ranked = sorted(times)
    median, high = statistics.median(ranked), ranked[round(0.95 * (len(ranked) - 1))]
    print(f"| {title} | {target} | {median:.1f} | {high:.1f} | {ranked[-1]:.1f} |")
    return median


def dry_corner(window: MainWindow, column: int, row: int, step: int) -> Coord:
    region = window.workspace.desk.campaign.map
    diagonal = (Coord(column + step * at, row + step * at) for at in range(10))
    return next(at for at in diagonal if region[at].terrain != "water")


@contextmanager
def window_on(size: int, folder: str) -> Iterator[tuple[MainWindow, Coord]]:
    """Both windows, with the party in one corner of the map, and the far corner."""
    path = Path(folder) / f"{size}.refscreen"
    script = [
        f"map generate {size} {size} seed 1",
        *["add survivor"] * 4,
        "set party food=999 water=999",
    ]
    campaigns.create(path, campaigns.beginning(seed=1), script)
    window = open_window(path, demo=False)
    window.resize(1920, 1080)
    window.show()
    window.workspace.recap.hide()
    window.workspace.desk.do("place", str(dry_corner(window, 1, 1, 1)))
    window.workspace.desk.do("weather", "Deluge")
    for _ in range(20):
        QApplication.processEvents()
    yield window, dry_corner(window, size, size, -1)
    window.close()


def frames(window: MainWindow, far: Coord) -> None:
    panel = window.workspace.map
    canvas = panel.canvas
    panel.pick(far)
    pans, zooms = [], []
    for radius in RADII:
        canvas.camera.radius = radius
        canvas.centre_on(Coord(100, 100))
        for step in range(60):
            canvas.pan(QPointF(14, 9) * (1 if step < 30 else -2))
            pans.append(milliseconds(canvas.repaint))
    for factor in (1 / 1.05, 1.05):
        for step in range(100):
            canvas.zoom(factor, canvas.view.center())
            # A wheel pauses between notches, and the detail is drawn in those frames.
            zooms += [milliseconds(canvas.repaint) for _ in range(1 + 4 * (step % 6 == 0))]
    size = f"{canvas.width()} x {canvas.height()} px"
    report(f"A frame of panning, {size}, nine zooms", "16", pans)
    report("A frame of zooming, all the way out and in", "16", zooms)


def routes(window: MainWindow, far: Coord) -> None:
    campaign, times = window.workspace.desk.campaign, []
    for _ in range(15):
        journeys._finder.cache_clear()
        times.append(milliseconds(lambda: journeys.route(campaign, far)))
    assert len(journeys.route(campaign, far)) > 250
    report("A route from corner to corner, nothing cached", "100", times)


def steps(window: MainWindow, far: Coord, size: int) -> float:
    window.players.put_on(window.screen(), "capture")
    window.workspace.map.pick(far)
    window.workspace.map.canvas.camera.radius = 36
    session, command = window.workspace.desk.session, read_command(f"travel {far} rolled d6=5")

    def step() -> None:
        session.perform(command)
        QApplication.processEvents()

    return report(
        f"A watch of travel on {size} x {size}, saved and drawn",
        "",
        [milliseconds(step) for _ in range(20)],
    )


def overlay(window: MainWindow, far: Coord) -> None:
    """From the action until a client has both the new view and the new map."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    window.broadcast.stream.start(port)
    session, command = window.workspace.desk.session, read_command(f"travel {far} rolled d6=5")
    with connect(f"ws://{HOST}:{port}/feed", origin=f"http://{HOST}:{port}", proxy=None) as client:

        def heard() -> None:
            while not client.recv(5).startswith('{"picture":"map"'):
                pass

        def step() -> None:
            session.perform(command)
            heard()

        heard()
        report(
            "A watch of travel, until the overlay has it",
            "100",
            [milliseconds(step) for _ in range(20)],
        )
    window.broadcast.stream.switch_off()


def odds() -> None:
    window = open_window(None, demo=True)
    window.show()
    desk, card = window.workspace.desk, window.workspace.odds
    questions = [
        ("attack", "Rui", "Hulk", "Axe"),
        ("attack", "Hulk", "Kira", "d8"),
        ("fear", "party", "-2"),
        ("4d6kh3",),
    ]

    def ask(words: tuple[str, ...]) -> None:
        desk.show_odds(words, QRect(0, 200, 300, 50))
        card.repaint()

    for words in questions:
        ask(words)
    report(
        "Exact odds, worked out and drawn",
        "16",
        [milliseconds(partial(ask, each)) for each in questions * 10],
    )
    report("Refusing the odds of 1000d10000", "16", [milliseconds(partial(ask, ("1000d10000",)))])
    window.new_campaign("the-dead-are-coming")
    for line in (*(f"add survivor {each} hp=4 items=Axe" for each in "ABCD"), "add 4 Sluggish"):
        window.workspace.desk.do(*line.split())
        QApplication.processEvents()
    panel, began, first, frames = window.workspace.panel("Odds"), time.perf_counter(), 0.0, []
    panel.open_at(())
    while not (panel.forecaster.forecast and panel.forecaster.forecast.done):
        frames.append(milliseconds(QApplication.processEvents))
        first = first or (time.perf_counter() - began) * bool(panel.forecaster.forecast)
        assert first or time.perf_counter() < began + 10, panel.summary.text()
        time.sleep(0.01)
    report("A forecast's first answer, 4 against 4", "1000", [1000 * first])
    report("The same, fully sharpened", "", [1000 * (time.perf_counter() - began)])
    report("A turn of the window's event loop meanwhile", "16", frames[3:])
    window.close()


_START = """
import os, time
began = time.perf_counter()
from refscreen.ui.application import open_window, start_qt
application = start_qt("-platform", "offscreen")
open_window(None, demo=False).grab()
print(1000 * (time.perf_counter() - began), flush=True)
os._exit(0)
"""


def starts(home: Path, times: int = 7) -> list[float]:
    """Each in a new process, after one that is not counted."""
    command, env = [sys.executable, "-c", _START], os.environ | {"REFSCREEN_HOME": str(home)}
    runs = [
        subprocess.run(command, env=env, capture_output=True, check=True) for _ in range(times + 1)
    ]
    return [float(each.stdout) for each in runs[1:]]


def many_tables(folder: Path) -> float:
    """Returns how many times as long a start takes with them."""
    os.environ["REFSCREEN_HOME"] = str(folder)
    open_window(None, demo=True).close()
    usual = report("Start, with the sample campaign", "", starts(folder))
    for number in range(2000):
        rows = ", ".join(f"Result {each} of table {number}" for each in range(20))
        text = f"tables: [{{name: Table {number}, group: Book {number // 50}, rows: [{rows}]}}]"
        (folder / "tables" / f"{number}.yaml").write_text(text)
    laden = report("The same with 2,000 tables in 2,000 files", "", starts(folder))
    tables.reload()
    window = open_window(None, demo=False)
    window.show()
    panel = window.workspace.tables

    def search(text: str) -> None:
        panel.query.setText(text)
        panel.repaint()

    queries = ["t", "ta", "table 19", "book", "wether", "zzzz", "big city", ""] * 3
    report("A search among them", "50", [milliseconds(partial(search, each)) for each in queries])
    window.close()
    return laden / usual


def main() -> None:
    qInstallMessageHandler(lambda *_: None)
    with TemporaryDirectory() as folder:
        os.environ["REFSCREEN_HOME"] = folder
        start_qt("-platform", "offscreen")
        print(
            f"{platform.machine()}, {os.cpu_count()} cores,",
            f"Python {platform.python_version()}, PySide6 {pyside_version}\n",
        )
        print("| Milliseconds | Target | Median | 95th percentile | Worst |\n|---|---|---|---|---|")
        with window_on(200, folder) as (window, far):
            frames(window, far)
            routes(window, far)
            large = steps(window, far, 200)
            overlay(window, far)
        with window_on(20, folder) as (window, far):
            small = steps(window, far, 20)
        odds()
        slowed = many_tables(Path(folder) / "tables")
        print(f"\nA start with 2,000 tables: {slowed:.2f} times (target: 1.2).")
        print(f"A watch, large map against small: {large / small:.2f} times (target: 2).")


if __name__ == "__main__":
    main()
