"""Small things that a referee meets all evening."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton
from referee import settle

from refscreen.model.hexes import Coord
from refscreen.ui.widgets.files import choose_file
from refscreen.ui.widgets.flow import Flow
from refscreen.ui.widgets.name_button import has_room_for


def test_a_file_dialog_opens_where_the_last_file_was_picked(ref, tmp_path):
    path = tmp_path / "pictures" / "barn.txt"
    path.parent.mkdir()
    path.touch()
    choose_file(ref.window, "First", "*.txt", print)
    ref.give_file(path)
    choose_file(ref.window, "Second", "*.txt", print)
    assert ref.dialog().directory().dirName() == "pictures"
    ref.dialog().reject()


def test_shift_and_an_arrow_pick_a_hex(ref):
    ref.arrange("place 0303")
    ref.page.map.canvas.setFocus()
    ref.press(Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    ref.press(Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    assert ref.page.map.picked == Coord(4, 4)


@pytest.mark.slow
def test_the_window_shrinks_back_with_its_text(ref, monkeypatch):
    monkeypatch.setattr(ref.window, "room", lambda: QSize(2560, 1440))
    ref.menu("View", "Larger text")
    ref.window.resize(1500, 700)
    ref.menu("View", "Smaller text")
    QTest.qWait(10)
    assert ref.window.width() == 1280


def test_the_offer_to_show_someone_closes_once_they_are_shown(ref):
    ref.arrange("add Raider neutral")
    offers = (offer for entry in ref.session.log for offer in entry.offers)
    (showing,) = (each for each in offers if each.call.action == "reveal")
    assert ref.page.desk.open_offer(showing.id)
    ref.arrange("reveal Raider")
    assert not ref.page.desk.open_offer(showing.id)


def test_at_home_the_party_lives_off_the_stores(ref):
    ref.arrange("place 0303", "add community Mill food=513 water=513")
    ref.arrange("set party food=0 water=0 safe=yes")
    ref.arrange("set Ada food=0 water=0", "set Ben food=1 water=0")
    assert not any("!" in each.text() for each in ref.page.strip.supplies.values())
    ref.arrange("wait 1 day")
    assert not ref["Ada"].has("Deprived")
    assert (ref["Mill"].values["food"], ref["Mill"].values["water"]) == (512, 511)
    ref.arrange("place 0505")
    assert "0!" in [each.text() for each in ref.page.strip.supplies.values()]


def test_a_small_last_button_does_not_wrap_alone(qtbot):
    flow = Flow()
    qtbot.addWidget(flow)
    buttons = [QPushButton(text) for text in ("The first of them", "The second of them", "…")]
    flow.fill(buttons)
    flow.resize(sum(each.sizeHint().width() for each in buttons), 100)
    flow.show()
    settle()
    first, second, last = buttons
    assert first.y() < second.y() == last.y()


def test_the_odds_of_a_chip_go_when_its_menu_opens(ref):
    ref.arrange("condition Ada Infected")
    view = ref.page.tracker.view
    at = view.place_of(ref.line("Ada").key)
    chip = view.area(at).topLeft() + view.card(at).chips[0].center().toPoint()
    QTest.mouseMove(view.viewport(), chip)
    settle()
    assert ref.page.odds.isVisible()
    ref.click_at(view.viewport(), chip)
    assert not ref.page.odds.isVisible()


def test_the_top_strip_fits_its_supplies_as_they_are_now(ref):
    ref.arrange("set Ada food=1")
    strip = ref.page.strip
    period = ref.page.desk.game.presenter.period(ref.campaign.clock)
    shown = next(each for each in strip.findChildren(QLabel) if each.text() == period)
    strip.setFixedWidth(1000)
    while shown.isHidden():
        strip.setFixedWidth(strip.width() + 5)
    ref.arrange("set Ada food=100")
    assert shown.isHidden()
    ref.arrange("undo")
    assert not shown.isHidden()


def test_a_roll_that_the_attack_cannot_give_can_be_made_plain_damage(ref):
    ref.arrange("add Runner", "set Ada hp=9 max_hp=9", "fight enemy")
    box = ref.page.tracker.damage_box
    ref.click_bar("Ada", 0)
    ref.enter("7")
    assert any("press Tab and then Enter" in each.text() for each in ref.labels())
    ref.click_at(box.source, box.source.rect().center())
    choices = [each.text() for each in box.source.menu().actions()]
    assert choices == ["Runner: Bite", "Runner: Claws", "Runner: enhanced", "Plain damage"]
    ref.choose("Plain damage")
    assert box.isVisible()
    ref.press(Qt.Key.Key_Return)
    assert ref["Ada"].values["hp"] == 2


def test_half_a_word_is_not_shown_beside_a_name():
    assert not has_room_for("unseen", 30)
    assert has_room_for("unseen", 60)
    assert has_room_for("2 left · enemy", 30)
