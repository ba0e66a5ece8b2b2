"""The forms that are made from an action's arguments."""

import re

import pytest
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QLineEdit

from refscreen.games.catalogue import GAMES
from refscreen.games.dead_are_coming.people import leaders
from refscreen.model.call import Call
from refscreen.ui.widgets.forms.action_form import ActionForm


def boxes(ref):
    return [each.accessibleName() for each in ref.dialog().findChildren(QLineEdit)]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_each_line_of_a_form_has_a_title_of_its_own(start, new_file, game):
    ref = start(new_file(game))
    desk = ref.page.desk
    for name in desk.game.actions:
        form = ActionForm(ref.page, desk, Call(name), {})
        titles = [each.title for each in form.editors]
        assert len(titles) == len(set(titles)), name
        form.deleteLater()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_forms_help_names_its_boxes_and_not_what_a_command_calls_them(start, new_file, game):
    for name, action in start(new_file(game)).page.desk.game.actions.items():
        kinds = [each.kind for each in action.params.values()]
        shown = {each.label.lower() for each in kinds}
        shown |= {word for each in kinds for word in getattr(each, "words", ())}
        typed = {*action.params, *(each.after for each in kinds), "go"} - shown
        assert not typed.intersection(re.findall("“([^”]+)”", action.plain_help)), name
        assert not re.search('=|"|and below', action.plain_help), name


def test_a_refusal_names_the_box_and_no_usage_line(ref):
    ref.menu("Fight", "Damage…")
    ref.click("OK")
    assert ref.dialog().problem.text() == "Amount is missing."


def test_what_is_typed_is_never_taken_for_a_keyword(ref):
    ref.menu("People", "Add a survivor…")
    ref.fill("Name", "hidden")
    ref.click("OK")
    assert not ref["hidden"].hidden


def test_ticks_become_flags(ref):
    ref.menu("People", "Add creatures…")
    ref.fill("Creature", "Runner")
    ref.fill("Name", "Rex")
    ref.click("Hidden")
    ref.click("OK")
    assert ref["Rex"].hidden
    assert ref["Rex"].side == "enemy"


def test_a_setting_with_fixed_answers_is_a_drop_down(ref):
    ref.menu("People", "Set the stash…")
    safe = ref.find("Safe", QComboBox)
    assert not safe.isEditable()
    safe.setCurrentText("Yes")
    ref.click("OK")
    assert ref.campaign.party.safe


def test_an_edit_shows_what_is_there_and_sends_only_the_change(ref):
    ref.row_menu("Ada", "Edit", "Set values…")
    assert "People" not in boxes(ref)
    assert ref.find("STR", QLineEdit).text() == "10"
    ref.fill("STR", "7")
    ref.click("OK")
    assert ref["Ada"].values["str"] == 7
    assert "willpower" not in ref["Ada"].values


def test_the_clock_s_form_starts_at_the_present_time(ref):
    ref.arrange("clock 3 14:20")
    ref.click_at(ref.page.strip.clock, ref.page.strip.clock.rect().center())
    assert [ref.find(name, QLineEdit).text() for name in ("Day", "Time")] == ["3", "14:20"]


def test_a_leader_is_ticked_and_so_may_have_any_name(ref):
    ref.arrange('rename Ada "Ada, the Bold"')
    ref.menu("View", "Party")
    ref.click("Form a band…")
    ticked = [each.text() for each in ref.dialog().findChildren(QCheckBox) if each.isChecked()]
    assert [each.strip() for each in ticked] == ["Ada, the Bold"]
    ref.fill("Name", "Wolves")
    ref.click("OK")
    assert leaders.of(ref.campaign, ref["Wolves"]) == [ref["Ada, the Bold"]]


def test_the_countdown_form_speaks_only_of_what_it_has(ref):
    ref.menu("Time", "Start a countdown…")
    words = " ".join(each.text() for each in ref.dialog().findChildren(QLabel))
    assert "paused" in words
    assert "repeat" not in words
