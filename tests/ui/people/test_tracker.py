"""The tracker's bars, rows and attacks, with real clicks."""

import pytest
from PySide6.QtCore import QPoint, Qt


@pytest.mark.parametrize(
    ("bar", "typed", "expected"),
    [
        (0, "3", {"hp": 1}),
        (0, "-3", {"hp": 1}),
        (0, "=2", {"hp": 2}),
        (0, "=5/6", {"hp": 5, "max_hp": 6}),
        (2, "4", {"dex": 6, "hp": 4}),
        (3, "4", {"wil": 6, "hp": 4}),
    ],
)
def test_typing_into_a_bar(ref, bar, typed, expected):
    ref.click_bar("Ada", bar)
    ref.enter(typed)
    assert expected.items() <= ref["Ada"].values.items()
    assert ref.page.tracker.damage_box.isHidden()


def test_healing_stops_at_the_maximum(ref):
    ref.arrange("damage Ada 3")
    ref.click_bar("Ada", 0)
    ref.enter("+9")
    assert ref["Ada"].values["hp"] == 4


def test_nonsense_in_a_bar_is_named_and_changes_nothing(ref):
    before = ref.campaign
    ref.click_bar("Ada", 0)
    ref.enter("lots")
    assert ref.find('"lots" is not a number or dice, such as 4 or 2d6+1.')
    ref.press(Qt.Key.Key_Escape)
    assert ref.page.tracker.damage_box.isHidden()
    assert ref.campaign == before


def test_a_typed_bite_gets_its_defense_and_scar_and_tab_makes_it_plain(ref):
    ref.arrange("set Ada def=1 hp=2", "set Ben def=1", "add Runner", "fight enemy")
    ref.clicks = 0
    ref.click_bar("Ada", 0)
    ref.enter("3")
    assert ref.clicks == 3
    assert ref["Ada"].has("Hobbled")
    ref.click_bar("Ben", 0)
    ref.press(Qt.Key.Key_Tab)
    ref.enter("3")
    assert (ref["Ben"].values["hp"], ref["Ben"].conditions) == (0, ())


def test_an_attack_is_two_clicks(ref):
    ref.arrange("add Hulk", "fight party")
    ref.clicks = 0
    ref.click("Axe d6")
    ref.click_row("Hulk")
    assert ref.clicks == 2
    assert "Ada attacks Hulk (Axe) [" in ref.log()
    assert ref.page.tracker.aim.isHidden()


def test_enhanced_asks_for_a_d12(ref):
    ref.arrange("add Raider", "dice players", "fight party")
    ref.click("Axe d6")
    ref.click("Enhanced")
    ref.click_row("Raider")
    assert ref.page.log.prompt.fields[0].placeholderText() == "d12"


def test_a_horde_attacks_once_for_each_that_stands(ref):
    ref.arrange(
        "add 3 Sluggish", 'damage "Sluggish 1" 12', "set Ada max_hp=40 hp=40", "fight enemy"
    )
    ref.click("Slam d4")
    ref.click_row("Ada")
    assert ref.page.tracker.aim.isVisible()
    ref.click_row("Ada")
    assert ref.page.tracker.aim.isHidden()
    assert [f"Sluggish {n} attacks" in ref.log() for n in (1, 2, 3)] == [False, True, True]


def test_an_attack_on_a_horde_hits_its_most_wounded_unless_one_is_picked(ref):
    ref.arrange("add 3 Sluggish", 'damage "Sluggish 2" 3', "dice table", "fight party")
    ref.click("Axe d6")
    ref.click_row("Sluggish ×3")
    ref.enter("2")
    assert ref["Sluggish 2"].values["str"] == 7
    ref.click_row("Sluggish ×3", "chevron")
    ref.click("Axe d6")
    ref.click_row("Sluggish 3")
    ref.enter("1")
    assert ref["Sluggish 3"].values["hp"] == 1


def test_dragging_reorders_and_keeps_the_turn(ref):
    ref.arrange("add Raider", "fight party")
    view = ref.page.tracker.view.viewport()
    ref.drag(view, ref.point_on("Ben"), ref.point_on("Ada") - QPoint(0, 8))
    assert ref.titles() == ["Before the enemy", "Ben", "Ada", "The enemy", "Raider"]
    ref.drag_to_heading("Ben", "After the enemy")
    assert ref.titles()[-2:] == ["After the enemy", "Ben"]
    assert ref.line("Ada").acting


def test_dragging_reorders_the_roster_between_fights(ref):
    view = ref.page.tracker.view.viewport()
    ref.drag(view, ref.point_on("Ada"), ref.point_on("Ben") + QPoint(0, 25))
    assert ref.titles() == ["The party", "Ben", "Ada"]


def test_a_save_says_why_it_is_hindered(ref):
    ref.row_menu("Ada", "Conditions", "Exhausted")
    ref.click("Save")
    ref.choose("DEX")
    assert "against 10 (Disadvantage: Exhausted)" in ref.log()


def test_a_survivor_is_typed_in_and_removed_by_mouse(ref):
    ref.click("Add")
    ref.enter("paper")
    for name, text in {"Name": "Cy & <b>Co", "HP": "5", "STR": "11"}.items():
        ref.fill(name, text)
    ref.click("Add")
    assert {"hp": 5, "str": 11, "dex": 10}.items() <= ref["Cy & <b>Co"].values.items()
    assert "Cy & <b>Co joins the party." in ref.page.log.view.toPlainText()
    ref.row_menu("Cy & <b>Co", "Remove")
    assert ref.titles() == ["The party", "Ada", "Ben"]


def test_a_form_keeps_its_refusal_and_stays_open(ref):
    ref.row_menu("Ada", "Edit", "Rename…")
    ref.fill("New name", "ben")
    ref.click("OK")
    assert ref.find('Someone is already called "ben".')
    assert ref.titles() == ["The party", "Ada", "Ben"]


def test_battleground_plays_in_the_same_tracker(start, new_file):
    ref = start(new_file("battleground"))
    ref.click("Add")
    ref.enter("RD")
    assert [bar.label for bar in ref.line("RD").bars] == ["WOUNDS", "DECAY"]
    ref.click("Wound")
    ref.choose("Gory Death")
    assert (ref["RD"].kind, ref["RD"].values["decay"]) == ("DD", 4)
    ref.click("End turn")
    assert ref.page.tracker.caption.text() == "Turn 2"
    assert ref.page.map is None


def test_a_death_is_announced_before_a_check_that_is_due_with_it(ref):
    ref.arrange("add survivor Zoe hp=1 str=10", "damage Zoe 3 rolled 20", "wait 1 turn")
    coming = ref.find("Coming up")
    assert coming.picks[0].text == "Zoe dies unless treated"
