"""Generating sites, and moving about a large one."""

import statistics
from functools import partial
from pathlib import Path

from measuring import milliseconds, report
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from windows import both_windows, dispose, settle

from refscreen.actions.sites import keeping
from refscreen.engine.context import scratch
from refscreen.engine.text.commands import read_command
from refscreen.model.floor_plan import OUTSIDE, Box, Furniture, Opening, Point, Segment, Shape
from refscreen.session import campaigns
from refscreen.session.game_maker import new_game
from refscreen.sites import geometry
from refscreen.sites.blueprint import Blueprint, PlannedRoom
from refscreen.sites.catalogue import Catalogue
from refscreen.sites.furniture import FURNITURE
from refscreen.ui.shell.main_window import MainWindow
from refscreen.ui.site.body import SiteBody

ROOMS = 200
USUAL_ROOMS = 20
_SEEDS = (1, 2, 3)
SCALES = (4, 7, 10, 14, 20, 28, 40, 64)
"""In pixels to a square."""
_COLUMNS = 20
_WIDTH = 6
_DEPTH = 5
_SMALL_KINDS = [kind for kind, size in FURNITURE.items() if max(size) <= 1.4]


def _box(key: int) -> Box:
    row, column = divmod(key - 1, _COLUMNS)
    return Box(column * _WIDTH, row * _DEPTH, _WIDTH, _DEPTH)


def _furnished(key: int) -> Shape:
    """A room with eight pieces along two of its walls."""
    box = _box(key)
    pieces = []
    for index in range(8):
        kind = _SMALL_KINDS[(key + index) % len(_SMALL_KINDS)]
        width, depth = FURNITURE[kind]
        top = box.top + 0.1 if index < 4 else box.bottom - depth - 0.1
        pieces.append(Furniture(kind, Box(box.left + 0.2 + index % 4 * 1.4, top, width, depth)))
    return Shape(geometry.rectangle(box), furniture=tuple(pieces))


def _warren(count: int) -> Blueprint:
    """Rooms in a grid, each with a door to the next one across and the next one down."""
    ways = [(1, OUTSIDE, Segment(Point(0, 2), Point(0, 3)))]
    rooms = []
    for key in range(1, count + 1):
        box = _box(key)
        rooms.append(PlannedRoom(key, "Store room", shape=_furnished(key), text="Dust. " * 20))
        if key % _COLUMNS:
            across = Segment(Point(box.right, box.top + 2), Point(box.right, box.top + 3))
            ways.append((key, key + 1, across))
        if key + _COLUMNS <= count:
            down = Segment(Point(box.left + 2, box.bottom), Point(box.left + 3, box.bottom))
            ways.append((key, key + _COLUMNS, down))
    doors = (Opening(number, room, to, at=at) for number, (room, to, at) in enumerate(ways, 1))
    return Blueprint("Warren", tuple(rooms), tuple(doors))


def _window(path: Path, count: int) -> MainWindow:
    """Both windows, with a party of four in the warren, of which they have explored half."""
    campaign = campaigns.beginning(seed=1).campaign
    ctx = scratch(new_game(campaign.header.game), campaign)
    warren = keeping.build(ctx, _warren(count))
    for key in range(count // 2, count):
        keeping.put_room(ctx, warren.pages[key + 1], state="visited")
    script = ["map generate 20 20 seed 1", *["add survivor"] * 4, "enter Warren"]
    campaigns.create(path, ctx.outcome(), script)
    window = both_windows(path)
    window.workspace.recap.hide()
    return window


def _frames(body: SiteBody) -> None:
    canvas = body.canvas
    pans = []
    zooms = []
    sharpenings = []
    for scale in SCALES:
        canvas.fit()
        canvas.zoom(scale / canvas.camera.scale, canvas.view.center())
        while not canvas.is_sharp:
            canvas.repaint()
        settle()
        for step in range(60):
            canvas.pan(QPointF(14, 9) * (1 if step < 30 else -2))
            pans.append(milliseconds(canvas.repaint))
    canvas.fit()
    for factor in (1.05, 1 / 1.05):
        for step in range(40):
            canvas.zoom(factor, canvas.view.center())
            zooms.append(milliseconds(canvas.repaint))
            # A wheel pauses between notches, and the detail is drawn in those frames.
            while step % 6 == 0 and not canvas.is_sharp:
                sharpenings.append(milliseconds(canvas.repaint))
    canvas.fit()
    size = f"{canvas.width()} x {canvas.height()} px"
    report(f"A frame of panning {ROOMS} furnished rooms, {size}, eight zooms", "16", pans)
    report("A frame of zooming them", "16", zooms)
    report("A frame of sharpening them, when the zoom rests", "16", sharpenings)


def _going(window: MainWindow, body: SiteBody) -> None:
    """Walks from room to room: one click picks each, and the timed one goes."""
    canvas = body.canvas
    desk = window.workspace.desk

    def click(key: int) -> None:
        box = _box(key)
        # Two spots, since Qt would take two clicks on one for a double click.
        spot = Point(box.left + (1 if body.pointer.armed == key else 5), box.top + 1)
        QTest.mouseClick(canvas, Qt.MouseButton.LeftButton, pos=canvas.to_screen(spot).toPoint())
        settle()

    route = [*range(2, _COLUMNS + 1), *range(2 * _COLUMNS, _COLUMNS, -1)]
    count = len(body.building.rooms)
    picks = []
    steps = []
    for key in route[: count - 1]:
        picks.append(milliseconds(partial(click, key)))
        steps.append(milliseconds(partial(click, key)))
        assert desk.campaign.party.room == body.building.pages[key].id, "the click did nothing"
    report(f"Picking one of {count} rooms", "", picks)
    report("Going to it, saved and drawn in both windows", "33", steps)


def _generating(window: MainWindow) -> None:
    """Rolls every word for a place, and undoes each, so that the campaign stays as it was."""
    session = window.session

    def roll(word: str, seed: int) -> None:
        session.obey(read_command(f'site generate "{word}" seed {seed}'))
        settle()

    times: dict[str, list[float]] = {}
    for word in window.workspace.desk.game.rules[Catalogue].words():
        for seed in _SEEDS:
            times.setdefault(word, []).append(milliseconds(partial(roll, word, seed)))
            session.undo()
            settle()
    every = [each for own in times.values() for each in own]
    report(f"Generating a site of each of {len(times)} places, saved and drawn", "200", every)
    slowest = max(times, key=lambda word: statistics.median(times[word]))
    report(f"The slowest of them, {slowest}", "200", times[slowest])


def measure(folder: Path) -> None:
    window = _window(folder / "large.refscreen", ROOMS)
    body = window.findChild(SiteBody)
    assert body.isVisible(), "the site is not on show"
    _frames(body)
    _going(window, body)
    dispose(window)
    window = _window(folder / "usual.refscreen", USUAL_ROOMS)
    _going(window, window.findChild(SiteBody))
    _generating(window)
    dispose(window)
