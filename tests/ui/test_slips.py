"""What a slip of the hand must not do."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from referee import LEFT, settle


def double_click(ref, widget, point):
    """Through the window, as the system sends it, so each half meets what is then there."""
    QTest.mouseDClick(
        ref.window.windowHandle(), LEFT, pos=widget.mapTo(ref.window, point), delay=10
    )
    settle()


def test_a_double_click_does_not_show_a_result_to_the_players(ref):
    ref.arrange("roll Luck")
    pin = ref.find("Pin to hex")
    double_click(ref, pin, pin.rect().center())
    assert ref.session.undo_title.startswith("Pin to a hex")


def test_a_double_click_on_the_map_never_travels(ref):
    before = ref.campaign
    canvas = ref.page.map.canvas
    for x in range(30, canvas.width(), 70):
        double_click(ref, canvas, QPoint(x, canvas.height() - 28))
        if ref.page.map.card and ref.page.map.card.isVisible():
            ref.click("Put the card away")
        assert ref.campaign == before


def test_a_double_click_on_a_heading_does_not_float_the_panel(ref):
    double_click(ref, ref.page.tracker.titleBarWidget(), QPoint(40, 15))
    assert not ref.page.tracker.isFloating()


def test_the_keyboard_goes_back_to_the_tracker(ref):
    ref.arrange("dice players")
    ref.click("Fight")
    ref.choose("DEX saves decide")
    ref.enter("1", "1")
    assert ref.window.focusWidget() is ref.page.tracker.view
    ref.click_bar("Ada", 0)
    ref.enter("1")
    assert ref.window.focusWidget() is ref.page.tracker.view


def test_a_typed_die_is_not_rolled_over(ref):
    ref.arrange("dice players", "save Ada str")
    ref.type("13")
    ref.click("Done")
    assert "STR save [13]" in ref.log()


def test_a_long_name_leaves_the_fields_in_sight(ref):
    ref.arrange(f"rename Ada {'Featherstonehaugh ' * 3}", "dice players", "save party str")
    assert all(not each.visibleRegion().isEmpty() for each in ref.page.log.prompt.fields)


def test_a_waiting_question_comes_back_into_sight(ref):
    ref.arrange("dice players", "save Ada str")
    ref.menu("View", "Log")
    ref.click("Roll a survivor")
    assert ref.page.log.prompt.isVisible()
    ref.page.tracker.view.setFocus()
    ref.ctrl(Qt.Key.Key_K)
    ref.press(Qt.Key.Key_Escape)
    assert ref.session.pending is None


def test_the_bars_follow_an_action_that_waits_for_a_die_until_it_is_cancelled(ref):
    ref.arrange("add Runner", "fight enemy", "set Ada hp=4 str=10", "dice table")
    ref.click_bar("Ada", 0)
    ref.enter("5")
    assert ref.session.pending
    assert [bar.value for bar in ref.line("Ada").bars[:2]] == [0, 9]
    ref.press(Qt.Key.Key_Escape)
    assert [bar.value for bar in ref.line("Ada").bars[:2]] == [4, 10]


def test_a_weapon_does_not_strike_its_own_wielder(ref):
    before = ref.campaign
    ref.click_row("Ada")
    ref.click("Axe d6")
    ref.click_row("Ada")
    assert ref.campaign == before
    ref.click_row("Ben")
    assert "Ada attacks Ben" in ref.log()


def test_an_impossible_typed_bite_is_refused(ref):
    ref.arrange("add Runner", "fight enemy")
    before = ref.campaign
    ref.click_bar("Ada", 0)
    ref.enter("55")
    way_out = "For plain damage, press Tab and then Enter."
    assert ref.find(f"That attack rolls a d6, which has no 55. {way_out}")
    assert ref.campaign == before


@pytest.mark.parametrize("way", ["Esc", "Undo"])
def test_cancelling_a_long_action_says_that_its_first_part_stands(ref, way):
    ref.arrange("dice all", "wait 3 watches")
    ref.enter("5")
    if way == "Esc":
        ref.press(Qt.Key.Key_Escape)
    else:
        ref.click(ref.page.strip.undo.accessibleName())
    assert not ref.session.pending
    assert "12:00. The part so far stands, and Undo takes it back." in ref.complaint()


@pytest.mark.slow
def test_a_change_of_dice_moves_no_button_of_the_top_strip(ref):
    strip = ref.page.strip
    for width in range(1280, 1700, 40):
        ref.window.resize(width, 650)
        places = []
        for roller in ("program", "players", "table", "all"):
            ref.arrange(f"dice {roller}")
            places.append([each.geometry() for each in (strip.command, strip.roller, strip.undo)])
        assert places == places[:1] * 4, width
