"""Searching and writing, in a campaign with 2,000 pages and a year's log."""

import random
import time
from contextlib import closing
from datetime import timedelta
from functools import partial
from itertools import pairwise
from pathlib import Path

import year_campaign
from measuring import milliseconds, report
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget
from windows import both_windows, dispose, settle
from year_figures import YEAR

from refscreen.actions.journal import pages
from refscreen.model.journal import LONGEST_PAGE
from refscreen.session.session import Session
from refscreen.storage.backups import taking
from refscreen.ui.journal.page_view import PageView
from refscreen.ui.shell.main_window import MainWindow

PAGES = 2_000
_WORDS = "the a of and at ferryman silo insulin radio bridge owes hides north dawn fuel lies"
_SEARCHES = ("ada", "th", "ferryman silo", "noise", "page 1234", "the a of and", "xyzzy")
_ROUNDS = 5
_BETWEEN_KEYS = 0.05


def _paragraph(chance: random.Random) -> str:
    """About 400 characters, with a link to a person and one to a page."""
    words = " ".join(chance.choices(_WORDS.split(), k=70))
    person = chance.choice(year_campaign.PARTY)
    return f"**Rumour:** {words}. Ask [[{person}]], 2d6, or see [[Page {chance.randrange(PAGES)}]]."


def _write_pages(path: Path) -> None:
    chance = random.Random(1)
    with closing(Session.open(path)) as session:
        for number in range(PAGES):
            text = "\n\n".join(_paragraph(chance) for _ in range(5))
            session.write(pages.add_to_page.call(f"Page {number}", text))


def _press(widget: QWidget, key: str) -> None:
    QTest.keyClicks(widget, key)
    settle()


def _searching(window: MainWindow) -> None:
    desk = window.workspace.desk
    bar = window.workspace.strip.command
    bar.indexer.timer.stop()
    moments = [time.perf_counter(), *(time.perf_counter() for _ in desk.prepare_search())]
    times = [1000 * (end - start) for start, end in pairwise(moments)]
    report("One slice of building the search's index", "16", times)
    times = []
    for words in _SEARCHES * _ROUNDS:
        desk.do(pages.add_to_page.call("Page 1", "One more line."))
        times.append(milliseconds(partial(desk.search, words)))
    report(f"A search of {PAGES:,} pages and a year's log, just after a change", "50", times)
    times = []
    for words in _SEARCHES:
        bar.begin()
        times += [milliseconds(partial(_press, bar, key)) for key in words]
        QTest.keyClick(bar.popup, Qt.Key.Key_Escape)
    report("A key typed into Ctrl+K there, with its list drawn", "100", times)
    ada = desk.subjects_with("Ada")[0].id
    times = [milliseconds(partial(desk.mentions, ada)) for _ in range(_ROUNDS)]
    report("Finding all that mentions a survivor there", "50", times)


def _typing(window: MainWindow) -> None:
    """Types in the middle of a page that is nearly full, for long enough to be saved often."""
    desk = window.workspace.desk
    chance = random.Random(2)
    text = "\n\n".join(_paragraph(chance) for _ in range(300))[: LONGEST_PAGE - 1000]
    desk.do(pages.add_to_page.call("Long", text))

    def open_it() -> None:
        desk.open_page(desk.subjects_with("Long")[0].id)
        settle()

    report(f"Opening a page of {len(text):,} characters there", "", [milliseconds(open_it)])
    (view,) = (each for each in window.findChildren(PageView) if each.isVisible())
    view.private.start(len(text) // 2)
    settle()
    times = []
    for key in _WORDS * 2:
        # Timers that come due in the pause, such as the one that saves, run within the next key.
        time.sleep(_BETWEEN_KEYS)
        times.append(milliseconds(partial(_press, view.private.editor, key)))
    assert len(desk.subjects_with("Long")[0].private) > len(text)
    report("A key typed into that page, with any saving", "16", times)


def measure(folder: Path) -> None:
    path = year_campaign.make(folder / "year.refscreen", YEAR)
    _write_pages(path)
    # The window in which they were written would have taken this backup as it closed.
    taking.take_if_due(path, timedelta())
    window = both_windows(path)
    _searching(window)
    _typing(window)
    dispose(window)
