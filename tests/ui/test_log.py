"""The log panel shows and finds the right lines, however the log changes."""

import random
import re

import pytest
from msgspec.structs import replace
from referee import settle

from refscreen.player.secrecy import Secrecy
from refscreen.session import chronicle
from refscreen.ui.panels.log.view import MOST_DICE, LogView, line_html


def shown(ref):
    return ref.page.log.view.toPlainText()


def test_the_view_shows_exactly_its_lines_after_any_change(qtbot):
    view = LogView()
    qtbot.addWidget(view)
    chance = random.Random(1)
    for _ in range(300):
        lines = chance.choices("abcde", k=chance.randint(0, 6))
        view.show_lines([f"<span>{each}</span>" for each in lines])
        assert view.toPlainText() == "\n".join(lines)


def test_the_view_lets_go_of_the_pictures_of_lines_that_have_left(qtbot, monkeypatch):
    monkeypatch.setattr("refscreen.ui.panels.log.view._MOST_WRITTEN", 20)
    view = LogView()
    qtbot.addWidget(view)
    lines = [f'<span>{at}<img src="part:die/3"></span>' for at in range(200)]
    for at in range(len(lines) - 4):
        view.show_lines(lines[at : at + 5])
    assert re.findall(r"\d+", view.toPlainText()) == ["195", "196", "197", "198", "199"]
    assert len(view.document().children()) < 40


def test_a_search_follows_play_undo_and_renaming(ref):
    ref.fill("Search the log", "ada")
    steps = [
        "damage Ada 1",
        "damage Ben 1",
        "undo",
        "undo",
        "save Ada dex",
        "rename Ben Nadal",
        "undo",
        "redo",
        "remove Nadal",
    ]
    for step in steps:
        ref.arrange(step)
        lines = chronicle.log_lines(ref.campaign, ref.session.whole_log)
        count = sum("ada" in each.lower() for each in lines)
        assert ref.page.log.caption.text() == f"{count} found", step
        assert len(shown(ref).splitlines()) == count


def test_a_line_draws_only_its_first_dice_and_keeps_its_total(ref):
    ref.arrange("roll 1000d6")
    line = shown(ref).splitlines()[-1]
    total = ref.log().rpartition(" = ")[2]
    assert f"and {1000 - MOST_DICE} more = {total}" in line
    assert line.count("\N{OBJECT REPLACEMENT CHARACTER}") == MOST_DICE + 1


def test_a_change_of_height_keeps_the_place_that_was_scrolled_to(ref):
    ref.arrange("roll d20 times=40")
    view = ref.page.log.view
    ref.window.resize(ref.window.width(), ref.window.height() - 40)
    settle()
    assert view.is_at_foot
    view.verticalScrollBar().setValue(30)
    ref.window.resize(ref.window.width(), ref.window.height() + 80)
    settle()
    assert view.verticalScrollBar().value() == 30


@pytest.mark.slow
def test_the_log_never_scrolls_sideways(start, new_file, qtbot):
    ref = start(new_file())
    ref.click("Roll a survivor")
    view = LogView()
    qtbot.addWidget(view)
    view.show_lines(ref.page.log.view._lines)
    view.show()
    for width in range(250, 800):
        view.resize(width, 300)
        assert view.document().size().width() <= view.viewport().width()
        assert view.horizontalScrollBar().maximum() == 0


def test_a_dot_parts_two_offers(ref):
    ref.arrange("add Runner", "fight party", "set Ben str=0")
    entry = next(each for each in ref.session.log if each.offers)
    first = entry.offers[0]
    twice = replace(entry, offers=(first, first))
    secrecy = Secrecy(ref.page.desk.game, ref.campaign)
    alone = line_html([replace(entry, offers=(first,))], secrecy, {first.id})
    assert line_html([twice], secrecy, {first.id}).count("·") == alone.count("·") + 1
