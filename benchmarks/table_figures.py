"""Two thousand tables."""

import statistics
from functools import partial
from pathlib import Path

from measuring import milliseconds, ratio, report
from starting import starts
from windows import dispose

from refscreen.content import tables
from refscreen.ui.shell.application import open_window


def _start(folder: Path) -> float:
    return statistics.median(each.until_usable for each in starts(folder))


def measure(folder: Path) -> None:
    dispose(open_window(None, demo=True))
    usual = _start(folder)
    for number in range(2000):
        rows = ", ".join(f"Result {each} of table {number}" for each in range(20))
        text = f"tables: [{{name: Table {number}, group: Book {number // 50}, rows: [{rows}]}}]"
        (folder / "tables" / f"{number}.yaml").write_text(text)
    ratio("Start with 2,000 table files to none", 1.2, _start(folder) / usual)
    tables.reload()
    window = open_window(None, demo=False)
    window.show()
    panel = window.workspace.tables

    def search(text: str) -> None:
        panel.query.setText(text)
        panel.repaint()

    queries = ["t", "ta", "table 19", "book", "wether", "zzzz", "big city", ""] * 3
    report(
        "A search among 2,000 tables",
        "50",
        [milliseconds(partial(search, each)) for each in queries],
    )
    dispose(window)
