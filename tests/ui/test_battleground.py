"""Battleground, by mouse."""

import pytest
from PySide6.QtWidgets import QPushButton


@pytest.fixture
def ref(start, new_file):
    return start(new_file("battleground"))


def said(ref):
    return "\n".join(each.text() for each in ref.labels())


def test_a_turn_of_battleground(ref):
    assert "The table is empty" in said(ref)
    ref.click("New soldier")
    ref.click("Add")
    ref.enter("DD")
    phase = ref.page.panel("Phase")
    for _ in ("Rise", "Sense", "Move"):
        ref.click("Next step")
    ref.click("Wander", within=phase)
    assert "DD wanders" in ref.log()
    assert "No zombie is left to move." in said(ref)
    ref.click("Next step")
    ref.click("Roll melee")
    assert " fights DD " in ref.log().rpartition("Fight.")[2]
    ref.click("Next step")
    ref.click("End turn")
    assert ref.page.tracker.caption.text() == "Turn 2"
    ref.click("Who notices")
    ref.fill("Inches away", "15")
    assert "Senses the living" in said(ref)
    ref.fill("Inches away", "99")
    assert "Senses the living" not in said(ref)


def test_a_squad_is_added_at_once(ref):
    ref.click("Add")
    ref.fill("How many", "3")
    ref.fill("Find", "squad")
    ref.enter("")
    assert ref.titles()[1:4] == ["Soldier 1", "Soldier 2", "Soldier 3"]


def test_a_click_skips_to_a_step_and_those_before_it_say_why_they_are_off(ref):
    ref.arrange("add soldier Joe", "wound Joe kia rolled 1")
    phase = ref.page.panel("Phase")
    ref.click("Move", within=phase)
    assert ref["Joe"].kind == "RD"
    sense, move = (ref.find(each, QPushButton, phase) for each in ("Sense", "Move"))
    assert not sense.isEnabled()
    assert "Undo goes back" in sense.toolTip()
    ref.click("Move", within=phase)
    assert (move.isChecked(), ref.complaint()) == (True, "")
    shown = [each.text() for each in ref.window.findChildren(QPushButton) if each.isVisible()]
    assert shown.count("Fight") == 1


def test_the_living_enemy_have_a_heading_while_there_are_any(ref):
    ref.arrange("add soldier Joe", "add soldier Hans enemy")
    assert ref.titles()[:4] == ["The living", "Joe", "The living enemy", "Hans"]
    ref.arrange("side Hans ally")
    assert "The living enemy" not in ref.titles()


def test_the_fallen_have_their_own_heading(ref):
    ref.arrange("add soldier Joe", "add soldier Max", "add 2 RD", "wound Joe kia rolled 1")
    assert ref.titles() == ["The living", "Max", "The undead", "RD ×2", "The fallen", "Joe"]
    ref.arrange("clear Joe Dead", 'destroy "RD 1"')
    assert ref.titles() == ["The living", "Max", "Joe", "The undead", "RD ×2", "The fallen"]
    ref.arrange("wound Joe kia rolled 1", 'destroy "RD 2"', "phase")
    assert ref.titles() == ["The living", "Max", "The undead", "Joe", "The fallen", "RD ×2"]


def test_part_of_a_mob_stands_chases_and_feeds_with_no_dialog(ref):
    ref.arrange("add 3 RD", "add corpse Joe rolled 20", 'condition "RD 3" Prone', "phase move")
    phase = ref.page.panel("Phase")
    ref.click("RD 2   ")
    ref.click("Chase", within=phase)
    assert ref.log().endswith("RD 2 chases: 6 inches, then 6 inches.")
    ref.click("Stand", within=phase)
    ref.click("Chase", within=phase)
    assert ref.log().endswith("RD 1 chases: 6 inches, then 6 inches.\nRD 3 chases: 6 inches.")
    ref.click("Who feeds")
    ref.choose("RD 2")
    assert ref["RD 2"].has("Feeding")


def test_someone_they_knew_is_picked_from_a_menu(ref):
    ref.arrange("add soldier Joe", "add 2 RD", "add DD")
    ref.click("Check")
    ref.choose("To fight someone they knew", "RD", "RD 2")
    assert "facing someone they knew" in ref.log()
    assert ref.dialog() is None


def test_a_locked_pair_rolls_again_in_one_click(ref):
    ref.arrange("add soldier Joe", "add RD", "melee Joe RD rolled 5 5")
    ref.click("Roll again")
    assert ref.log().count(" fights RD ") == 2


def test_the_melee_card_fits_and_its_modifiers_last_one_roll(ref):
    ref.arrange('add soldier "Sergeant Major Featherstonehaugh"', "add RD")
    roll = ref.find("Roll melee")
    assert roll.visibleRegion().boundingRect() == roll.rect()
    ref.fill("Their modifier", "-20")
    ref.click("Roll melee")
    assert "− 20 modifier" in ref.log()
    assert ref.find("Their modifier").value() == 0
