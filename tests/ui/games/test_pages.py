"""The panels and dialogs of The Dead Are Coming, by mouse."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from referee import settle

from refscreen.content import own_files
from refscreen.content.ruleset import OWN_CREATURES
from refscreen.player.gate import publish
from refscreen.ui.games import paper


def item_point(sheet, at):
    items = sheet.body.inventory.list
    return items.visualItemRect(items.item(at)).center()


def test_a_survivor_is_built_step_by_step_from_real_dice(ref):
    ref.click("Add")
    ref.enter("step")
    for name, text in {"STR": "9", "DEX": "6", "WIL": "8", "HP": "3", "Resources": "1"}.items():
        ref.fill(name, text)
    ref.find("Swap").setFocus()
    ref.press(Qt.Key.Key_Down)
    ref.fill("Personal Item", "Old Photo")
    ref.fill("Name", "Cy")
    extra = ref.find("Extra items").currentText()
    ref.click("Join the party")
    cy = ref["Cy"]
    assert {"str": 6, "dex": 9, "wil": 8, "hp": 3}.items() <= cy.values.items()
    assert cy.background == "Lumberjack"
    items = {item.name: item for item in cy.items}
    assert items["Chainsaw"].die == 10
    assert "personal" in items["Old Photo"].traits
    assert {"Road Atlas", "Flashlight", "Backpack", extra.split(" (")[0]} <= items.keys()
    assert "Personal Item" not in items


def test_each_edit_of_the_sheet_is_one_step_and_a_wrong_one_is_not_saved(ref):
    ref.row_menu("Ben", "Open the sheet")
    ref.fill("Background", "Nurse")
    ref.fill("Max HP", "6")
    ref.fill("STR", "99")
    ref.press(Qt.Key.Key_Return)
    assert ref.complaint() == "Ben's STR cannot pass its maximum of 12."
    assert ref["Ben"].values["str"] == 12
    assert (ref["Ben"].background, ref["Ben"].values["max_hp"]) == ("Nurse", 6)
    ref.click("Undo")
    assert (ref["Ben"].background, ref["Ben"].values["max_hp"]) == ("Nurse", 3)


def test_a_half_typed_note_survives_closing(ref, start):
    ref.click("Sheet")
    ref.fill("Notes that only you see", "owes the Warlord")
    ref.window.close()
    assert start()["Ada"].note == "owes the Warlord"


def test_items_are_dragged_into_order_and_fetched(ref):
    ref.arrange("give Ada Rope", "dice players")
    ref.click("Sheet")
    sheet = ref.page.panel("Sheet")
    view = sheet.body.inventory.list.viewport()
    ref.drag(view, item_point(sheet, 2), item_point(sheet, 0))
    assert [item.name for item in ref["Ada"].items] == ["Axe", "Personal Item", "Backpack", "Rope"]
    ref.click_at(view, item_point(sheet, 3))
    ref.choose("Fetch it in a hurry")
    ref.enter("3")
    assert ref["Ada"].items[3].ready


def test_a_portrait_is_kept_in_the_campaign_and_printed_without_secrets(ref, tmp_path, start):
    photo = QImage(1200, 1600, QImage.Format.Format_RGB32)
    photo.fill(Qt.GlobalColor.darkCyan)
    photo.save(str(tmp_path / "ada.png"))
    ref.arrange("condition Ada Infected", "note Ada spy", "condition Ada Blind")
    ref.click("Sheet")
    ref.click("Face")
    ref.click("Choose a portrait…")
    ref.give_file(tmp_path / "ada.png")
    ref.click("Save", ref.dialog())
    (tmp_path / "ada.png").unlink()
    ref.window.close()
    ref = start()
    ref.page.recap.hide()
    ref.page.panel("Sheet").raise_()
    settle()
    assert ref.page.panel("Sheet").body.portrait.image.height() == 640
    ref.click("PDF")
    ref.give_file(tmp_path / "ada.pdf")
    assert b"/Image" in (tmp_path / "ada.pdf").read_bytes()
    (sheet,) = publish(ref.session.game, ref.campaign, sheets=[ref["Ada"].id]).sheets
    text = paper.document(sheet, QImage()).toPlainText()
    assert ("Blind" in text, "Axe" in text, "Infected" in text, "spy" in text) == (
        True,
        True,
        False,
        False,
    )


def test_supplies_are_shared_and_someone_is_benched(ref):
    ref.click("Party")
    ref.fill("The stash: Food", "5")
    ref.click("Share it evenly")
    assert (ref["Ada"].values["food"], ref.campaign.party.values["food"]) == (2, 1)
    ref.click("Bench Ben")
    assert ref.titles() == ["The party", "Ada", "Set aside", "Ben"]
    ref.click("Vehicle")
    ref.choose("Small Car")
    assert ref.campaign.party.vehicle == "Small Car"


def test_gear_is_bought_at_a_rolled_price(ref):
    ref.arrange("set party water=9", "dice table")
    ref.click("Gear")
    ref.fill("Search the gear", "tactical")
    ref.click("Roll the price")
    ref.enter("1 2 3")
    ref.link("Pay in Water")
    assert ref.campaign.party.values["water"] == 3
    assert ref.line("Ada").subtitle == "Def 2"


def test_eight_foes_take_few_clicks_and_an_encounter_starts_in_one(ref):
    ref.click("Bestiary")
    ref.pick(ref.page.panel("Bestiary").body.browser.list, "Runner")
    ref.clicks = 0
    ref.click_at(ref.page.panel("Bestiary").body.count.lineEdit(), QPoint(20, 8))
    ref.enter("8")
    assert (ref.clicks, "Runner ×8" in ref.titles()) == (3, True)
    ref.click("Undo")
    ref.click("Prepare")
    ref.click("OK")
    ref.click("Start Encounter 1")
    assert ref.campaign.fighting
    assert "Runner ×8" in ref.titles()


def test_an_own_creature_is_kept_for_other_campaigns(ref, start, tmp_path):
    ref.click("Bestiary")
    ref.click("Copy it as your own")
    ref.ctrl(Qt.Key.Key_A)
    ref.type("Bloater")
    ref.fill("HP", "7")
    ref.click("Rupture")
    ref.click("Save")
    ref.click("Prepare")
    ref.click("OK")
    other = start(demo=True)
    other.arrange("add Bloater")
    assert (other["Bloater"].values["hp"], "rupture" in other["Bloater"].traits) == (7, True)
    own_files.path(OWN_CREATURES).unlink()
    ref.arrange('spring "Encounter 1"')
    assert ref["Bloater"].values["hp"] == 7


def test_a_damaged_bestiary_is_named_and_never_written_over(ref):
    own_files.path(OWN_CREATURES).write_text("Thing: {hp: lots}")
    ref.click("Bestiary")
    ref.click("Copy it as your own")
    ref.click("Save")
    assert ref.dialog()
    assert own_files.path(OWN_CREATURES).read_text() == "Thing: {hp: lots}"
    ref.click("Cancel")
    ref.click("Add to the tracker")
    assert "Sluggish" in ref.titles()


def test_a_communitys_week_is_planned_and_played(ref):
    ref.arrange("set party food=20 water=20", "dice players")
    ref.click("Community")
    ref.click("Found a community…")
    ref.fill("Name", "Haven")
    ref.fill("Food", "400")
    ref.click("OK")
    for _ in range(2):
        ref.click("Seek water: one band more")
    assert ref.find("+350 −375 a week · runs short")
    ref.click("Play the week")
    ref.enter("1", "20", "4")
    assert ref.campaign.clock.day == 8
    assert {"water": 25, "food": 25}.items() <= ref["Haven"].values.items()


def test_a_special_asks_who_is_in_range(ref):
    ref.arrange("add Spitter", "set Spitter hp=0", "dice table", "fight party")
    ref.click("Axe d6")
    ref.click_row("Spitter")
    ref.enter("2")
    assert ref.dialog() is None
    ref.click("Ben  ")
    ref.click("Apply")
    ref.enter("20", "2")
    assert (ref["Ada"].values["hp"], ref["Ben"].values["hp"]) == (4, 1)


def test_a_hordes_attacks_are_one_step(ref):
    ref.arrange(
        "set Ada max_hp=30 hp=30", "set Ben max_hp=30 hp=30", "add 4 Sluggish", "fight enemy"
    )
    before = ref.campaign
    ref.click("All")
    ref.choose("Slam")
    ref.click("Apply")
    assert [ref.log().count(f"attacks {name}") for name in ("Ada", "Ben")] == [2, 2]
    ref.click("Undo")
    assert ref.campaign == before


def test_a_failed_save_offers_its_consequences(ref):
    ref.arrange("save Ada dex rolled 20")
    ref.link("Consequences…")
    ref.click("Exhausted")
    assert ref["Ada"].has("Exhausted")


def test_a_result_goes_to_a_survivor_and_onto_the_hex(ref):
    ref.arrange("roll Carrying rolled 66")
    ref.click("Share it out…")
    ref.click("Who takes: Improvised Spear (d6)")
    ref.choose("Ben")
    ref.click("Hand it out")
    assert (ref["Ben"].items[-1].name, ref["Ben"].items[-1].die) == ("Improvised Spear", 6)
    ref.click("Pin to hex")
    assert ref.campaign.map[ref.campaign.party.hex].note == "Improvised Spear (d6)"


def test_the_rules_are_searched(ref):
    ref.click("Rules")
    rules = ref.page.panel("Rules")
    ref.fill("Search the rules", "deprived")
    assert "Rests restore nothing" in rules.text.text()


def test_the_log_is_searched_and_exported(ref, tmp_path):
    ref.arrange("rename Ben <Ben>_*", "damage <Ben> 1", "damage Ada 1")
    ref.fill("Search the log", "ben takes")
    assert len(ref.page.log.view.toPlainText().splitlines()) == 1
    ref.click("Export the log as Markdown")
    ref.choose("Export your log…")
    ref.give_file(tmp_path / "log.md")
    assert (tmp_path / "log.md").read_text("utf-8").splitlines()[2:] == [
        "## Day 1",
        "",
        r"- **06:00** \<Ben>\_\* takes 1 damage: HP 3 → 2.",
    ]


def test_what_is_coming_up_and_what_happened_last_time(ref, start):
    ref.arrange("damage Ada 5 rolled 20")
    assert [(each.text, each.detail) for each in ref.page.tracker.coming.list.picks] == [
        ("Ada dies unless treated", "6 turns")
    ]
    ref.pick(ref.page.tracker.coming.list, "Ada dies unless treated")
    assert "Ben becomes Exhausted" in [each.text for each in ref.page.tracker.coming.list.picks]
    ref.window.close()
    recap = start().page.recap
    assert recap.isVisible()
    assert "Ada: Injured." in recap.text.text()
    page = recap.parentWidget()
    assert (recap.x(), recap.width()) == (page.log.mapTo(page, QPoint()).x(), page.log.width())


def test_a_community_is_given_a_hex_on_a_new_map(ref):
    ref.arrange("add community Haven hp=4", "map blank 9 9")
    ref.click("Community")
    assert ref.find("Where it stands").text() == ""
    ref.fill("Where it stands", "0203")
    ref.press(Qt.Key.Key_Return)
    assert "Haven stands in 0203" in ref.log()


def test_the_community_page_says_that_it_is_broken_and_off_the_map(ref):
    ref.arrange("add community Haven hp=3", "condition Haven Broken", "map generate 12 10")
    ref.menu("View", "Community")
    lines = [each.text() for each in ref.labels()]
    assert any(each.startswith("Broken · Not on the map · 5 of 5") for each in lines)


def test_an_own_creatures_reminder_comes_up_on_its_first_turn(ref):
    ref.click("Bestiary")
    ref.click("Copy it as your own")
    ref.fill("Name", "Ringer")
    ref.fill("Reminder", "Stops when the bell rings.")
    ref.click("Save")
    ref.arrange("add Ringer", "fight rolled 20 20")
    assert "Ringer: Moves or attacks, never both in one round. Stops when the bell" in ref.log()
