"""What carries an evening from one thing to the next."""

from PySide6.QtCore import Qt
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
    ref.find("Weapon 1 kind").setCurrentText("Gun")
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
    skies = ref.session.game.weathers(ref.campaign.clock)
    assert ref.campaign.clock.weather in [each.name for each in skies]


def test_a_hex_has_a_menu(ref):
    at = neighbour(ref.campaign.party.hex, 1)
    ref.click_at(ref.page.map.canvas, ref.hex_point(at), Qt.MouseButton.RightButton)
    ref.choose("Place the party here")
    assert ref.campaign.party.hex == at


def test_tabs_without_room_go_into_a_menu(ref):
    ref.window.resize(1090, 650)
    settle()
    ref.click("More tabs")
    ref.choose("Rules")
    assert ref.page.panel("Rules").in_front


def test_a_form_starts_on_the_picked_creature_and_speaks_no_command(ref):
    ref.click_row("Ben")
    ref.menu("Creatures", "Set values…")
    assert ref.find("Name", QComboBox).currentText() == "Ben"
    assert ref.find("Sets a creature's numbers. No save follows.")
