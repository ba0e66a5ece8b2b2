"""Exact odds, and the forecast."""

import time
from functools import partial
from pathlib import Path

from measuring import milliseconds, report
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication
from windows import dispose, wait

from refscreen.dice.notation import Dice, parse
from refscreen.engine.grammar.odds_command import read_question
from refscreen.engine.text.commands import read_command
from refscreen.model.call import Call
from refscreen.ui.shell.application import open_window


def measure(folder: Path) -> None:
    window = open_window(None, demo=True)
    window.show()
    wait(0.5)
    desk = window.workspace.desk
    card = window.workspace.odds
    lines = ("attack Rui Hulk Axe", "attack Hulk Kira d8", "fear party -2", "4d6kh3")
    questions = [read_question(desk.game.odds, line.split(), desk.scratch()) for line in lines]

    def ask(question: Dice | Call) -> None:
        desk.odds.show(question, QRect(0, 200, 300, 50))
        card.repaint()

    for question in questions:
        ask(question)
    stalls = []
    while card.chart.plot is None:
        stalls.append(milliseconds(QApplication.processEvents))
    report("The longest stall while the first plot loads", "100", [max(stalls)])
    report(
        "Exact odds, worked out and drawn",
        "16",
        [milliseconds(partial(ask, each)) for each in questions * 10],
    )
    report(
        "Refusing the odds of 1000d10000", "16", [milliseconds(partial(ask, parse("1000d10000")))]
    )
    window.opener.new_campaign("the-dead-are-coming")
    for line in (*(f"add survivor {each} hp=4 items=Axe" for each in "ABCD"), "add 4 Sluggish"):
        window.workspace.desk.obey(read_command(line))
        QApplication.processEvents()
    panel = window.workspace.panel("Odds")
    began = time.perf_counter()
    first = None
    frames = []
    panel.open_at()
    while not (panel.body.forecaster.forecast and panel.body.forecaster.forecast.done):
        frames.append(milliseconds(QApplication.processEvents))
        if first is None and panel.body.forecaster.forecast:
            first = time.perf_counter() - began
        assert first or time.perf_counter() < began + 10, panel.body.summary.text()
        time.sleep(0.01)
    report("A forecast's first answer, 4 against 4", "1000", [1000 * first])
    report("The same, fully sharpened", "", [1000 * (time.perf_counter() - began)])
    report("A turn of the window's event loop meanwhile", "16", frames[3:])
    dispose(window)
