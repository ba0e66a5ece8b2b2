"""Using the window without the pointer."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication
from referee import entries, settle

from refscreen.games.catalogue import GAMES
from refscreen.player.show.cueing import Cueing
from refscreen.ui import keys
from refscreen.ui.shell.menu_plan import section_of
from refscreen.ui.widgets.tab_order import is_in_sight

Key = Qt.Key


def test_a_whole_fight_without_the_pointer(ref):
    ref.arrange("dice table")
    ref.ctrl(Key.Key_N)
    ref.type("slug")
    ref.press(Key.Key_Tab)
    ref.enter("2")
    ref.ctrl(Key.Key_Return)
    ref.press(Key.Key_Return)
    ref.enter("p", "f")
    assert ref.titles()[1::2] == ["Ada", "Sluggish ×2", "Ben"]
    ref.enter("1", "6")
    assert ref.session.pending.prompt.requests[0].reason == "the 6 explodes: roll again"
    ref.enter("6", "1")
    assert not ref["Sluggish 1"].alive
    ref.ctrl(Key.Key_Return)
    ref.type("2")
    ref.press(Key.Key_Down)
    ref.press(Key.Key_Down)
    ref.enter("", "2")
    assert "Sluggish 2 attacks Ben (Bite) [2]" in ref.log()
    ref.ctrl(Key.Key_Return)
    ref.enter("1e", "12")
    assert "Ben attacks Sluggish 2 (Unarmed, enhanced) [12]" in ref.log()
    ref.ctrl(Key.Key_L)
    ref.press(Key.Key_Return)
    assert not ref.campaign.fighting


def test_arrows_pick_a_bar_and_space_opens_a_horde(ref):
    ref.arrange("add 3 Runner")
    ref.press(Key.Key_Right)
    ref.press(Key.Key_Right)
    ref.enter("", "4")
    assert ref["Ada"].values["dex"] == 6
    ref.press(Key.Key_Down)
    ref.press(Key.Key_Down)
    ref.press(Key.Key_Space)
    assert ref.titles()[-1] == "Runner 3"
    ref.type("m")
    ref.choose("Remove the horde")
    assert ref.titles() == ["The party", "Ada", "Ben"]


def test_enter_with_a_weapon_up_never_hits_its_bearer(ref):
    ref.arrange("add Hulk")
    ref.click("Axe d6")
    ref.press(Key.Key_Return)
    ref.press(Key.Key_Return)
    assert "Ada attacks Hulk" in ref.log()


def test_tab_goes_round_in_reading_order_and_never_out_of_sight(ref):
    ref.page.panel("Bestiary").go_to()
    ref.ctrl(Key.Key_I)
    names = []
    while not names or not ref.page.tracker.view.hasFocus():
        ref.press(Key.Key_Tab)
        names.append(QApplication.focusWidget().accessibleName())
        assert is_in_sight(QApplication.focusWidget()), names[-1]
        assert len(names) < 120
    assert names[:3] == ["Axe d6", "Unarmed d3", "Save"]
    assert names.index("Search the bestiary") < names.index("Log") < names.index("Stress d4")


def test_the_keyboard_goes_to_the_tracker_when_its_control_goes_away(ref):
    ref.arrange("add Runner", "fight party")
    ref.find("End").setFocus()
    ref.press(Key.Key_Return)
    assert not ref.campaign.fighting
    assert ref.page.tracker.view.hasFocus()


def test_the_sheet_lists_the_shortcuts_that_the_window_has(ref):
    entries = ref.window.findChildren(QAction)
    bound = [key.toString() for each in entries for key in each.shortcuts()]
    assert len(bound) == len(set(bound))
    listed = {
        key.toString() for each in keys.SHORTCUTS.values() for key in keys.sequences(each.keys)
    }
    numbered = {f"Ctrl+{number}" for number in range(1, min(9, len(ref.page.middle)) + 1)}
    watched = (keys.SHORTCUTS[name].keys for name in ("hold", "blank", "paste", *Cueing))
    assert set(bound) == (listed | numbered) - set(", ".join(watched).split(", "))
    ref.press(Key.Key_F1)
    assert ref.find("End the fight")
    assert ref.find("Take back a polygon's last corner")
    assert ref.dialog().height() <= 680


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("the-dead-are-coming", {"Ctrl+E", "Ctrl+G", "E, I, B, S", "ON THE MAP"}),
        ("jaundice", {"ON THE MAP"}),
        ("battleground", set()),
    ],
)
def test_the_sheet_lists_no_key_of_another_game(start, new_file, game, expected):
    ref = start(new_file(game))
    ref.menu("Help", "Keys")
    shown = {each.text().replace("⌘", "Ctrl+") for each in ref.labels()}
    assert "Undo" in shown
    assert ("DRAWING A SITE" in shown) == (game != "battleground")
    assert shown & {"Ctrl+E", "Ctrl+G", "E, I, B, S", "ON THE MAP"} == expected


@pytest.mark.parametrize("game", GAMES)
def test_every_action_has_a_menu_entry(start, new_file, game):
    ref = start(new_file(game))
    settle()
    menus = ref.menus()
    assert " ".join(menus) == "Campaign Edit People Fight Time World Players View Help"
    paths = {path for title, menu in menus.items() for path, _ in entries(menu, (title,))}
    for action in ref.page.desk.game.actions.values():
        if section := section_of(action):
            path = section.as_in(ref.page.desk.game).path
            assert (*path, action.title + ("…" if action.params else "")) in paths


def test_the_aim_can_rest_on_one_of_a_horde(ref):
    ref.arrange("add 4 Runner", 'damage "Runner 2" 1')
    ref.type("1")
    ref.press(Key.Key_Right)
    ref.press(Key.Key_Return)
    assert "Ada attacks Runner 3" in ref.log()


def test_the_picked_row_comes_back_into_view_after_an_attack(ref):
    ref.arrange(*["add survivor"] * 8, "add Hulk", "fight party")
    view = ref.page.tracker.view
    ref.type("1")
    assert view.area(1).bottom() < 0
    ref.press(Key.Key_Return)
    assert view.area(1).top() >= 0


def test_shortcuts_work_from_a_box_with_text_and_esc_leaves_it(ref):
    ref.arrange("add Runner", "fight party")
    ref.ctrl(Key.Key_F)
    ref.type("Ada")
    ref.ctrl(Key.Key_E)
    assert not ref.campaign.fighting
    ref.press(Key.Key_Escape)
    assert (ref.page.log.query.text(), ref.page.tracker.view.hasFocus()) == ("", True)


def test_tab_gets_out_of_the_table_editor(ref):
    ref.menu("World", "Write a new table…")
    ref.dialog().activateWindow()
    seen = set()
    for _ in range(45):
        ref.press(Key.Key_Tab)
        seen.add(ref.dialog().focusWidget().accessibleName())
    assert {"Add a row", "Save"} <= seen
