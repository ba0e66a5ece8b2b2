"""Each kind of command with each tab in front, in a year's campaign and in a new one."""

import statistics
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from functools import partial
from pathlib import Path
from unittest.mock import patch

import year_campaign
from measuring import milliseconds, python, ratio, report
from windows import both_windows, dispose, settle

from refscreen.engine.text.commands import Command, read_command
from refscreen.storage.backups import listing, taking
from refscreen.ui.shell.main_window import MainWindow

YEAR = 20_000
WEEKS = 52
EVENING = timedelta(hours=4)
ROUNDS = 7
SEARCHING = "Log, with a search"
_CLICKS = {
    "adding foes": "add 3 Runners as Foe",
    "starting a fight": "fight party",
    "an attack": 'attack Ada "Foe 1" d4 rolled 1',
    "the next turn": "next",
    "a hit": "damage Ada 1",
    "a heal": "heal Ada 1",
    "a save": "save Ben dex rolled 5",
    "stress": "stress Cy d4 rolled 19 2",
    "undo": "undo",
    "redo": "redo",
    "a table": "roll Luck rolled 3",
    "a note": "note Ada Owes Ben a favour.",
    "removing foes": 'remove "Foe 1" "Foe 2" "Foe 3"',
    "ending a fight": "end fight",
    "travel": "travel 1011 rolled 6",
}
"""The dice are fixed, so that a click does the same in both campaigns."""
_EXPORT = """
import sys
from refscreen.app.cli import main
assert main(sys.argv[1:]) == 0
print(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
"""


def _fronts(window: MainWindow) -> list[str]:
    return [*(panel.id for panel in window.workspace.panels), SEARCHING]


def _bring_forward(window: MainWindow, front: str) -> None:
    page = window.workspace
    for usual in (page.middle[0], page.log, page.tables):
        usual.raise_()
    if front == SEARCHING:
        page.log.query.setText("ada")
    else:
        page.panel(front).raise_()
    settle()


def _round(window: MainWindow) -> Iterator[tuple[str, float]]:
    """Times each click once, and then goes back to the step at which it began."""
    desk = window.workspace.desk
    began = desk.head

    def click(command: Command) -> None:
        assert desk.attempt(partial(desk.obey, command)), window.toast.message.text()
        settle()

    for kind, line in _CLICKS.items():
        yield kind, milliseconds(partial(click, read_command(line)))
    desk.go_to(began)
    settle()
    yield "playing on after a long undo", milliseconds(partial(click, read_command("roll d6")))


def _medians(path: Path) -> dict[tuple[str, str], float]:
    """By the tab in front and the kind of click."""
    window = both_windows(path)
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    for front in _fronts(window):
        _bring_forward(window, front)
        for _ in range(ROUNDS):
            for kind, took in _round(window):
                times[front, kind].append(took)
    dispose(window)
    return {key: statistics.median(each) for key, each in times.items()}


def _played_weekly(path: Path) -> Path:
    """Makes the year's campaign over 52 evenings, and reports the room that its backups take."""

    class Calendar(datetime):
        steps = 0

        @classmethod
        def now(cls, tz: tzinfo | None = None) -> datetime:
            week, part = divmod(cls.steps * WEEKS / YEAR, 1)
            return datetime(2027, 1, 1, 12, tzinfo=UTC) + timedelta(weeks=week) + part * EVENING

    def back_up(steps: int) -> None:
        Calendar.steps = steps
        taking.take_if_due(path)

    with patch.object(listing, "datetime", Calendar), patch.object(taking, "datetime", Calendar):
        year_campaign.make(path, YEAR, back_up)
    files = listing.folder_of(path).rglob("*")
    room = sum(each.stat().st_size for each in files if each.is_file())
    size = path.stat().st_size
    title = f"A year's {len(listing.of(path))} backups, to its campaign of {size / 1e6:.0f} MB"
    ratio(title, 5, room / size)
    return path


def measure(folder: Path) -> None:
    path = _played_weekly(folder / "year.refscreen")
    new = _medians(year_campaign.make(folder / "new.refscreen", 0))
    year = _medians(path)
    report("A command in a new campaign, of any kind and with any tab in front", "", new.values())
    report(f"The same after {YEAR:,} steps", "", year.values())
    ratios = {key: took / new[key] for key, took in year.items()}
    front, kind = max(ratios, key=ratios.__getitem__)
    ratio(
        f"The worst of them ({kind}, with {front} in front), a year to new", 2, ratios[front, kind]
    )
    kilobytes = python(
        folder, "-c", _EXPORT, "export", str(path), "--output", str(folder / "year.yaml")
    )
    report("Peak megabytes of `refscreen export`, a year", "300", [int(kilobytes) / 1000])
