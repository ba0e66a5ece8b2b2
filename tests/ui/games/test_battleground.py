"""Battleground, by mouse."""

import pytest
from PySide6.QtWidgets import QCheckBox, QComboBox, QPushButton

from refscreen.model.call import Call
from refscreen.ui.games.battleground.mob import Mob


@pytest.fixture
def ref(start, new_file):
    return start(new_file("battleground"))


def said(ref):
    return "\n".join(each.text() for each in ref.labels())


def chips(ref, title):
    return [each.text for each in ref.line(title).chips]


def mob(ref):
    """The first mob's card on the Phase tab."""
    return next(each for each in ref.window.findChildren(Mob) if each.isVisible())


def test_a_turn_of_battleground(ref):
    assert "The table is empty" in said(ref)
    ref.click("New soldier")
    ref.click("Add")
    ref.enter("DD")
    phase = ref.page.panel("Phase")
    for _ in ("Rise", "Sense", "Move"):
        ref.click("Next step")
    ref.click("Other", within=phase)
    ref.choose("Wander")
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
    assert ref.titles() == ["The living", "Max", "Joe", "The undead", "RD ×2"]
    ref.arrange("wound Joe kia rolled 1", 'destroy "RD 2"', "phase")
    assert ref.titles() == ["The living", "Max", "The undead", "Joe", "The fallen", "RD ×2"]


def test_part_of_a_mob_stands_chases_and_feeds_with_no_dialog(ref):
    ref.arrange("add 3 RD", "add corpse Joe rolled 20", 'condition "RD 3" Prone', "phase move")
    phase = ref.page.panel("Phase")
    ref.arrange('sense "RD 1" "RD 2" "RD 3" prey')
    ref.click("RD 2", within=phase)
    ref.click("Other", within=phase)
    ref.choose("Chase all turn")
    assert ref.log().endswith("RD 2 chases: 6 inches, then 6 inches.")
    ref.click("Stand", within=phase)
    ref.click("Move", within=mob(ref))
    assert ref.log().endswith("RD 1 chases: 6 inches.\nRD 3 chases: 6 inches.")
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


@pytest.mark.slow
def test_one_of_a_mob_notices_moves_once_and_smashes(ref):
    ref.arrange("add 2 RD", "phase sense")
    ref.click("RD 2", within=mob(ref))
    ref.click("Noise", within=mob(ref))
    assert chips(ref, "RD ×2") == ["4 actions", "1 after noise"]
    ref.click("Next step")
    ref.click("RD 2", within=mob(ref))
    ref.click("Move", within=mob(ref))
    ref.click("Smash", within=mob(ref))
    ref.choose("Exterior door (4)", "Alone")
    assert "RD 2 chases: 6 inches.\nRD 2, exterior door" in ref.log()
    assert chips(ref, "RD ×2")[0] == "2 actions"


@pytest.mark.slow
def test_each_reminder_is_a_chip(ref):
    ref.arrange("add squad 3", "add animal Cat", "add 2 RD", 'wound "RD 1" gory')
    ref.arrange('wound "Soldier 3" kia rolled 1', "next", 'smash "RD 2" window')
    ref.arrange('recognise "Soldier 1" "Soldier 3" rolled 20')
    ref.arrange('morale "Soldier 2" approach rolled 20')
    assert chips(ref, "RD ×2") == ["1 Prone", "2 actions", "1 now DD", "1 out of phase"]
    assert chips(ref, "Soldier 1") == ["+3 against Soldier 3"]
    assert chips(ref, "Soldier 2") == ["Wary · may not approach"]
    assert chips(ref, "Soldier 3") == ["known to 1"]
    assert chips(ref, "Cat") == ['flees at 15"']
    ref.arrange("phase sense")
    ref.click("Flees", within=ref.page.panel("Phase"))
    assert chips(ref, "Cat") == ["Fleeing"]


@pytest.mark.slow
def test_who_notices_follows_the_clock_and_marks_its_answer(ref):
    ref.arrange("add 2 RD")
    ref.click("Who notices")
    assert ref.find("It is night", QCheckBox).isChecked()
    ref.click("Mark on RD")
    ref.choose("RD 2")
    assert chips(ref, "RD ×2") == ["1 after prey"]
    ref.arrange("clock 1 12:00")
    assert not ref.find("It is night", QCheckBox).isChecked()


@pytest.mark.slow
def test_a_turning_tests_only_its_own_squad(ref):
    ref.arrange("add squad 2 morale=0", "add soldier Joe", "add soldier Max")
    ref.row_menu("Max", "Squad", "Able Squad")
    ref.arrange("set Max morale=0", 'wound "Soldier 1" kia rolled 1')
    ref.click("Next step")
    ref.link("Their comrades test Morale")
    assert [each.name for each in ref.campaign.here() if each.has("Broken")] == ["Soldier 2", "Max"]
    ref.click("End turn")
    ref.click("Rallied")
    assert not ref["Max"].has("Broken")


@pytest.mark.slow
def test_a_blast_floors_a_zombie_and_an_rd_is_disguised_from_its_row(ref):
    ref.arrange("add RD")
    ref.click_row("RD")
    ref.click("Wound")
    ref.choose("Floored by a blast")
    assert ref["RD"].has("Prone")
    ref.row_menu("RD", "Pass for a Straggler")
    assert ref["RD"].alias == "Straggler"


@pytest.mark.slow
def test_a_small_battle_from_the_muster_to_the_next(ref):
    def muster(count, what):
        ref.click("Add")
        ref.fill("How many", count)
        ref.fill("Find", what)
        ref.enter("")

    def hit(title, result):
        ref.click_row(title)
        ref.click("Wound")
        ref.choose(result)

    phase = ref.page.panel("Phase")
    muster("3", "squad")
    muster("1", "disguised")
    ref.click("Approach")
    assert "for Able Squad to approach" in ref.log()
    hit("Soldier 3", "Killed in Action")
    ref.click("Burn", within=phase)
    ref.click("Sense", within=phase)
    ref.click("Prey")
    ref.click("Next step")
    ref.click("Move", within=mob(ref))
    ref.click("Next step")
    ref.fill("Its modifier", "-20")
    ref.click("Roll melee")
    assert not ref["Soldier 1"].alive
    ref.link("Show what it is")
    assert ref["Straggler RD"].alias == ""
    ref.click("End turn")
    ref.click("Sense", within=phase)
    ref.click_row("Straggler RD")
    ref.click("Eat")
    assert "Straggler RD eats" in ref.log()
    ref.click("End turn")
    hit("Straggler RD", "Obliterated")
    ref.click("New battle")
    assert ref.titles() == ["The living", "Soldier 2"]
    assert ref.page.tracker.caption.text() == "Turn 1"


@pytest.mark.slow
def test_the_steps_say_who_has_risen_and_what_is_left_of_each_corpse(ref):
    ref.arrange("add 2 RD", "add corpse Joe rolled 1", "add corpse Max rolled 5")
    assert "Max lies dead · rises in 5 turns" in said(ref)
    ref.click("Next step")
    assert "Risen now: Joe. To rise later: Max." in said(ref)
    ref.arrange('feed Max "RD 1" rolled 9', "phase feed")
    assert "flesh 7 · RD 1 feeding" in said(ref)
    ref.click("Who feeds")
    ref.choose("RD 2")
    assert "flesh 7 · RD 1 and RD 2 feeding" in said(ref)
    ref.click("End turn")
    ref.click("Next step")
    assert "Nobody rises in this turn." in said(ref)


@pytest.mark.slow
def test_a_mob_keeps_its_face_when_one_is_mauled_and_a_mule_is_no_cow(ref):
    ref.arrange("add 2 RD", "add animal Mule cow")
    face = ref.line("RD ×2").face
    ref.arrange('wound "RD 1" gory')
    assert ref.line("RD ×2").face == face
    assert ref.line("Mule").subtitle == "cow-sized"


def test_a_form_starts_on_the_usual_choice(ref):
    ref.page.desk.ask(Call("add corpse"))
    assert ref.dialog().findChild(QComboBox).currentText() == "Human"
