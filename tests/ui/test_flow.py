"""What carries an evening from one thing to the next."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox
from referee import settle

from refscreen.model.hexes import neighbour


def offers(ref):
    return [each.label for each in ref.session.offers.values()]


def test_paper_sheets_are_typed_in_one_after_another(ref):
    ref.click("Add")
    ref.enter("paper")
    ref.click("Add, and type the next")
    assert ref.find("They need a name.")
    for name, text in {"Name": "Cy", "HP": "5", "Weapon 1": "Revolver", "Food": "2"}.items():
        ref.fill(name, text)
    assert not ref.dialog().problem.isVisible()
    ref.find("Weapon 2").setText("shotgun")
    assert ref.find("Weapon 2 die").currentText() == "d8"
    ref.find("Armor").setCurrentText("Riot Armor")
    ref.click("Add, and type the next")
    ref.enter("Di")
    weapons = [(each.name, each.die, each.traits) for each in ref["Cy"].items if each.die]
    assert weapons == [("Revolver", 6, ("gun",)), ("Shotgun", 8, ("gun",))]
    assert ref.line("Cy").subtitle == "Def 2"
    assert (ref["Cy"].values["food"], ref["Di"].values["food"]) == (2, 0)
    assert ref.dialog() is None


def test_a_weapons_kind_follows_its_name_until_one_is_chosen(ref):
    ref.click("Add")
    ref.enter("paper")
    kind = ref.find("Weapon 1 kind")
    kinds = {"Pistol": "Gun", "Elbow": "Hand to hand", "Old rifle": "Gun", "Hunting bow": "Bow"}
    for name, expected in kinds.items():
        ref.find("Weapon 1").setText(name)
        assert kind.currentText() == expected
    QTest.keyClick(kind, Qt.Key.Key_Home)
    ref.find("Weapon 1").setText("Broken pistol")
    assert kind.currentText() == "Hand to hand"
    ref.fill("Name", "Cy")
    ref.click("Add, and type the next")
    ref.find("Weapon 1").setText("Pistol")
    assert kind.currentText() == "Gun"


def test_the_log_gives_back_the_room_that_a_question_took(ref):
    ref.arrange("add survivor", "add survivor", "dice table")
    usual = ref.page.log.height()
    for _ in range(2):
        ref.click("Stress d4")
        ref.enter("99")
        assert ref.page.log.height() > usual
        ref.enter("1", "1", "1", "1")
        assert ref.page.log.height() == usual


def test_the_last_foe_to_fall_offers_the_end_until_it_has_come(ref):
    ref.arrange("add 2 Runner", "fight party", 'damage "Runner 1" 99')
    assert "End the fight" not in offers(ref)
    ref.arrange('damage "Runner 2" 99')
    assert "End the fight" in offers(ref)
    ref.click("End")
    assert offers(ref) == []


def test_foes_who_outlast_a_fight_can_be_sent_off(ref):
    ref.arrange("add 2 Runner", "fight party", "end fight")
    ref.link("Remove")
    assert ref.titles() == ["The party", "Ada", "Ben"]


def test_a_stranger_can_step_into_the_tracker(ref):
    ref.arrange("roll A stranger")
    text = ref.session.log[-1].result.text
    ref.click("Add to the tracker")
    assert text.startswith(f"{ref.titles()[-1]}, former")


def test_a_new_season_offers_its_own_weather(ref):
    ref.arrange("season winter")
    ref.link("Roll")
    skies = ref.session.game.weather.skies(ref.campaign.clock)
    assert ref.campaign.clock.weather in [each.name for each in skies]


def test_a_hex_has_a_menu(ref):
    at = neighbour(ref.campaign.party.hex, 1)
    ref.click_at(ref.page.map.canvas, ref.hex_point(at), Qt.MouseButton.RightButton)
    ref.choose("Place the party here")
    assert ref.campaign.party.hex == at


def test_tabs_without_room_go_into_a_menu(ref):
    for panel in (ref.page.panel("Odds"), ref.page.history, ref.page.panel("Rules")):
        ref.page.docks.tabifyDockWidget(ref.page.tracker, panel)
    ref.page.tracker.raise_()
    settle()
    ref.click("More tabs", ref.page.tracker)
    ref.choose("History")
    assert ref.page.history.in_front


def test_a_form_starts_on_the_picked_creature_and_speaks_no_command(ref):
    ref.click_row("Ben")
    ref.menu("People", "Set values…")
    assert ref.find("Name", QComboBox).currentText() == "Ben"
    assert ref.find("Sets a creature's numbers. No save follows.")


def test_every_choice_of_a_long_question_is_in_sight(ref):
    ref.window.resize(1090, 650)
    ref.arrange("consequence Ada")
    settle()
    last = ref.find("Mark an item")
    assert last.visibleRegion().boundingRect() == last.rect()


def test_the_injured_are_treated_from_their_chip(ref):
    ref.arrange("condition Ben Injured")
    view = ref.page.tracker.view
    at = view.place_of(ref.line("Ben").key)
    ref.click_at(
        view.viewport(), view.area(at).topLeft() + view.card(at).chips[0].center().toPoint()
    )
    ref.choose("Treat")
    assert "Out of danger" in ref.log()


def test_newcomers_are_scrolled_into_view_and_all_witnesses_are_shown(ref):
    ref.window.resize(1920, 1080)
    ref.page.reset_layout()
    ref.arrange(*["add survivor"] * 6)
    assert not any(each.visibleRegion().isEmpty() for each in ref.page.nerves.witnesses.values())
    ref.window.resize(1280, 650)
    ref.arrange("add 9 Runner")
    view = ref.page.tracker.view
    assert view.viewport().rect().contains(view.area(len(view.lines) - 1).center())


def test_a_mistyped_die_is_taken_back_even_past_what_was_saved(ref):
    ref.arrange("dice table", "add 2 Sluggish", "fight enemy", 'swarm "Sluggish 1" slam on Ada')
    ref.enter("3")
    assert ref["Ada"].values["hp"] == 1
    ref.click("Take back the last answer")
    assert ref["Ada"].values["hp"] == 4
    ref.enter("1", "2")
    assert ref["Ada"].values["hp"] == 1
    ref.click("Undo")
    assert ref["Ada"].values["hp"] == 4


@pytest.mark.parametrize("button", ["Watch", "Forage", "Camp"])
def test_nobody_bleeds_to_death_unasked(ref, button):
    ref.arrange("condition Ada Injured")
    ref.click(button)
    ref.click("Treat them first")
    assert ref["Ada"].alive


def test_a_week_without_food_asks_first(ref):
    ref.arrange("add community Haven", "week Haven")
    ref.click("Not yet")
    assert (ref.campaign.clock.day, ref.session.pending) == (1, None)


def test_a_new_theme_keeps_the_route(ref):
    ref.click_hex(neighbour(ref.campaign.party.hex, 1))
    ref.menu("View", "Appearance", "Light theme")
    assert ref.find("Travel one watch")


def test_a_cancelled_attack_does_not_use_up_a_hordes_member(ref):
    ref.arrange("dice table", "add 3 Sluggish", "fight enemy")
    ref.click("Bite d6")
    ref.click_row("Ada")
    ref.press(Qt.Key.Key_Escape)
    for _ in range(2):
        ref.click_row("Ada")
        ref.enter("1")
    assert [line.split(" attacks")[0] for line in ref.log().splitlines()[-2:]] == [
        "Sluggish 1",
        "Sluggish 2",
    ]


def test_a_foe_not_yet_met_is_marked_and_can_be_shown(ref):
    ref.arrange("add Raider")
    assert [chip.text for chip in ref.line("Raider").chips] == ["unseen"]
    ref.row_menu("Raider", "Show to the players")
    assert ref.session.player_view().cards[-1].name == "Raider"


def test_with_no_foe_the_keys_aim_at_nobody(ref):
    ref.enter("1", "")
    assert "attacks" not in ref.log()
