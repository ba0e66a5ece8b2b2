"""Panels redraw only for what they follow, and still show all that a new window would."""

import random
from contextlib import suppress
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QLabel,
    QLineEdit,
    QTextEdit,
    QWidget,
)
from random_commands import SOMEONE, random_command
from referee import settle, wait_for
from site_clicks import CLINIC

from refscreen.base.errors import Refused
from refscreen.engine.text.commands import read_command
from refscreen.games.catalogue import GAMES
from refscreen.session import standing
from refscreen.session.session import Session
from refscreen.ui.panels.log.lines import LogLines

ROUNDS = 3
STEPS = 40
_OFTEN = ("undo", "undo", "redo", "roll d20", "hide Ada", "reveal Ada")


def words_of(widget):
    """What a widget shows, if it is of a kind that shows words."""
    if isinstance(widget, QAbstractButton):
        return widget.text(), widget.isEnabled(), widget.isChecked(), widget.toolTip()
    if isinstance(widget, QLabel | QLineEdit):
        return widget.text()
    if isinstance(widget, QTextEdit):
        return widget.toPlainText()
    if isinstance(widget, QAbstractItemView):
        model = widget.model()
        return [model.index(row, 0).data() for row in range(model.rowCount())]
    return None


def shown_in(holder):
    visible = (each for each in holder.findChildren(QWidget) if each.isVisible())
    return sorted(repr(words) for words in map(words_of, visible) if words is not None)


def all_shown(page):
    """What the strip and each panel show, each panel being brought to the front."""
    tracker = page.tracker
    lines = [each for each in tracker.view.lines if each.members]
    if lines:
        tracker.view.stepped.emit(lines[0])
    shown = {"strip": shown_in(page.strip)}
    for panel in page.panels:
        # The forecast goes on sharpening, and so never stands still to be compared.
        if panel.id != "Odds":
            panel.raise_()
            settle()
            if panel is page.log:
                # How many lines it has written depends on its height when it was last drawn.
                panel.show_earlier()
            if panel.id == "House rules":
                wait_for(lambda rules=panel: rules.page.is_whole)
                settle()
            shown[panel.id] = shown_in(panel.widget())
    if site_on_show(page):
        shown["plan"] = page.site.body.canvas.sketch
    page.log.show_earlier()
    shown["log's marks"] = page.log.view.toHtml()
    shown["rows"] = list(tracker.view.lines)
    shown["groups"] = page.strip.groups.isVisible() and [
        each.facts for each in page.strip.groups.segments
    ]
    shown["plot"] = page.nerves.plot.steps
    return shown


def play(session, rng):
    """Makes one random move: an answer, an offer, an undo or any command."""
    with suppress(Refused):
        if session.pending:
            answer(session, rng)
        elif rng.random() < 0.1 and session.offers:
            offer = rng.choice(list(session.offers.values()))
            session.perform(offer.call, offer=offer.id)
        elif rng.random() < 0.3:
            session.obey(read_command(rng.choice(_OFTEN)))
        else:
            table = SimpleNamespace(session=session, campaign=session.campaign)
            session.obey(random_command(table, rng))


def answer(session, rng):
    prompt = session.pending.prompt
    if prompt.decision or rng.random() < 0.3:
        session.cancel()
    else:
        session.answer([""] * len(prompt.requests))


def turn_to(journal, key):
    """Picks a page. A journal in use stays at its page, whereas a new one is at the first."""
    journal.open_at()
    if key is not None:
        assert journal.body.list.index_of(key).isValid()
        journal.body.list.picked.emit(key)


def site_on_show(page):
    return page.site.body.building.page.id if page.site and page.site.is_in_use else None


def end_the_show(ref):
    """Plays what waits and dismisses the deaths, since a new window has neither."""
    director = ref.page.desk.show.director
    director.release_all()
    ref.window.broadcast.wake()
    ref.catch_up()
    director.dismiss()
    ref.window.broadcast.wake()


def check_against_a_new_window(ref):
    ref.session.cancel()
    end_the_show(ref)
    ref.page.nerves.go_to()
    settle()
    if not ref.page.nerves.plot.isVisible():
        ref.click("Show the plot")
    followed = all_shown(ref.page)
    open_page = ref.page.panel("Journal").body.key
    open_room = ref.page.desk.picked_room
    open_site = site_on_show(ref.page)
    seen = ref.window.broadcast.frame.view
    ref.window.play(Session.open(ref.session.file.path, attended=True))
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    settle()
    ref.page.nerves.go_to()
    settle()
    assert seen == ref.session.player_view()
    turn_to(ref.page.panel("Journal"), open_page)
    if open_site:
        ref.page.desk.open_site(open_room or open_site)
    for name, shown in all_shown(ref.page).items():
        assert followed[name] == shown, name


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_after_random_play_each_panel_shows_what_a_new_window_does(
    start, new_file, monkeypatch, game, seed
):
    monkeypatch.setattr(standing, "RECENT_ENTRIES", 40)
    rng = random.Random(seed)
    ref = start(new_file(game))
    ref.arrange(SOMEONE[game])
    for _ in range(ROUNDS):
        panels = [each for each in ref.page.panels if each.id != "Odds"]
        for panel in (*rng.sample(panels, 3), ref.page.log):
            panel.raise_()
        settle()
        for _ in range(STEPS):
            play(ref.session, rng)
            check_the_log(ref)
        check_against_a_new_window(ref)


def test_after_a_cut_each_panel_shows_what_a_new_window_does(ref):
    ref.arrange("condition Ben Blind for 3 turns", "split Ben as Scouts", "add Hulk", "place 0303")
    ref.arrange("set party safe=yes", "wait 1 turn")
    all_shown(ref.page)
    ref.arrange("focus Scouts")
    check_against_a_new_window(ref)


@pytest.mark.slow
def test_after_exploring_each_panel_shows_what_a_new_window_does(ref):
    ref.arrange(*CLINIC, "enter Clinic", "add Hulk", "send Hulk to Clinic Cellar", "go Surgery")
    all_shown(ref.page)
    ref.page.site.raise_()
    ref.arrange("ransack", "split Ben as Scouts", "door Clinic 2 4 open", "go Cellar", "undo")
    ref.arrange("set party food=9", 'room Clinic Surgery text="Steel tables"')
    check_against_a_new_window(ref)


def check_the_log(ref):
    """The lines that were added one by one are those that a new log panel writes."""
    log = ref.page.log
    log.show_earlier()
    followed = log.view._lines
    log._shown = LogLines()
    log.redraw()
    log.show_earlier()
    assert log.view._lines == followed


def test_a_roll_redraws_neither_the_tracker_nor_a_panel_out_of_sight(ref, monkeypatch):
    drawn = []
    for panel in ref.page.panels:
        monkeypatch.setattr(panel, "redraw", lambda name=panel.id: drawn.append(name))
    ref.arrange("roll d6")
    assert drawn == ["Tables"]
    assert "d6" in ref.page.log.view.toPlainText()


def test_a_button_that_stays_serves_the_row_that_is_now_selected(ref):
    ref.click_row("Ada")
    save = ref.find("Save", QAbstractButton, ref.page.tracker)
    ref.click_row("Ben")
    assert ref.find("Save", QAbstractButton, ref.page.tracker) is save
    ref.click("Save", ref.page.tracker)
    ref.choose(QApplication.activePopupWidget().actions()[0].text().split("\t")[0])
    assert "Ben" in ref.log().splitlines()[-1]


def test_scrolling_back_brings_earlier_lines_and_keeps_the_place(ref, qtbot):
    ref.arrange(*(f"jot Line {number} here" for number in range(90)))
    view = ref.page.log.view
    assert "Line 0 here" not in view.toPlainText()
    view.verticalScrollBar().setValue(0)
    first = view.cursorForPosition(QPoint(5, 5)).block().text()
    qtbot.waitUntil(lambda: "Line 0 here" in view.toPlainText())
    assert view.cursorForPosition(QPoint(5, 5)).block().text() == first
    ref.arrange("jot The last")
    assert view.is_at_foot
    assert "Line 0 here" not in view.toPlainText()
