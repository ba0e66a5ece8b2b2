"""A die in the log is corrected by a click, or from the keyboard."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent, QTextDocument
from PySide6.QtWidgets import QApplication, QToolTip


@pytest.fixture
def bitten(ref):
    ref.arrange("roll d6 rolled 6", "add Runner", "attack Runner Ada bite rolled 5 2 20")
    return ref


def clickable(ref):
    return [die.face for die, _ in ref.page.log.dice.in_sight()]


def click_die(ref, place):
    area = next(area for die, area in ref.page.log.dice.in_sight() if die.place == place)
    ref.click_at(ref.page.log.view.viewport(), area.center())


def test_it_takes_one_click_the_face_and_enter(bitten):
    click_die(bitten, 1)
    assert bitten.dialog() is None
    assert QApplication.activePopupWidget() is None
    bitten.enter("6")
    assert bitten.clicks == 3
    assert bitten["Ada"].values["str"] == 8
    assert clickable(bitten) == [6, 2, 20]
    assert "(amended)" in bitten.page.log.view.toPlainText()
    assert not bitten.page.log.dice.box.isVisible()


def test_only_the_dice_of_the_last_action_are_clickable(bitten):
    bitten.arrange("jot Ouch")
    assert clickable(bitten) == [5, 2, 20]
    bitten.arrange("give Ben Axe")
    assert clickable(bitten) == []
    bitten.menu("Edit", "Correct a die")
    assert "threw no dice" in bitten.complaint()
    bitten.arrange("undo")
    assert clickable(bitten) == [5, 2, 20]


def tip_at(ref, point):
    viewport = ref.page.log.view.viewport()
    asking = QHelpEvent(QEvent.Type.ToolTip, point, viewport.mapToGlobal(point))
    QApplication.sendEvent(viewport, asking)
    return QToolTip.text()


def test_an_earlier_die_says_how_to_correct_it(bitten, qtbot):
    bitten.arrange("roll d8 rolled 3", "give Ben Axe")
    view = bitten.page.log.view
    point = view.dice_areas(view.document().blockCount() - 2)[0].center()
    assert "Undo back to this one" in tip_at(bitten, point)
    with qtbot.waitSignal(bitten.page.desk.noted) as noted:
        bitten.click_at(view.viewport(), point)
    assert "Undo back to this one" in noted.args[0]


def test_shaded_words_and_jots_say_what_they_are(bitten):
    bitten.arrange("jot Ouch")
    view = bitten.page.log.view
    for words, tip in (("(Bite", "yours alone"), ("Ou", "jotted")):
        found = view.document().find(words, 0, QTextDocument.FindFlag.FindCaseSensitively)
        assert tip in tip_at(bitten, view.cursorRect(found).center())


def test_the_keyboard_reaches_each_die(bitten):
    bitten.ctrl(Qt.Key.Key_U)
    bitten.press(Qt.Key.Key_Tab)
    bitten.press(Qt.Key.Key_Tab)
    bitten.enter("1")
    assert clickable(bitten) == [5, 2, 1]
    assert not bitten["Ada"].has("Infected")


def test_a_wrong_face_stays_in_the_box_and_escape_changes_nothing(bitten):
    revision = bitten.session.revision
    click_die(bitten, 2)
    bitten.enter("21")
    assert "A d20 has no 21" in bitten.complaint()
    assert bitten.page.log.dice.box.hasFocus()
    bitten.press(Qt.Key.Key_Escape)
    assert not bitten.page.log.dice.box.isVisible()
    assert bitten.session.revision == revision


def test_a_new_throw_is_asked_for_under_the_action_as_it_would_be(ref):
    ref.arrange("add Runner", "dice table", "attack Runner Ada bite rolled 1")
    view = ref.page.log.view
    before = view.toPlainText()
    click_die(ref, 1)
    ref.enter("5")
    assert "5 damage" in view.toPlainText()
    assert "1 damage" not in view.toPlainText()
    assert clickable(ref) == []
    ref.press(Qt.Key.Key_Escape)
    assert view.toPlainText() == before
    click_die(ref, 1)
    ref.enter("5", "2")
    assert clickable(ref)[:2] == [5, 2]


def test_showing_the_players_a_line_leaves_its_mark_out(bitten):
    bitten.arrange("roll d6 rolled 1", "amend 1 2")
    ((_, area),) = bitten.page.log.dice.in_sight()
    bitten.page.log.view.customContextMenuRequested.emit(area.center())
    bitten.choose("Show players this line")
    assert bitten.log().endswith("(amended)\nd6 [2] = 2")


def test_the_box_stays_on_its_die_when_earlier_lines_are_written(ref):
    ref.arrange(*(f"jot Line {number}" for number in range(60)), "roll d6 rolled 4")
    log = ref.page.log
    log.dice.begin()
    place = log.dice.box.geometry()
    log.show_earlier()
    assert "Line 0" in log.view.toPlainText()
    assert log.dice.box.isVisible()
    assert log.dice.box.geometry() == place
