"""Making, moving and deleting the referee's tables, creatures and gear, with the mouse."""

import pytest
from errands import menu_of
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from refscreen.base import folders
from refscreen.content import own_files, owning, tables
from refscreen.content.ruleset import OWN_CREATURES, OWN_GEAR
from refscreen.games.dead_are_coming.rulebook import bestiary, gear_list

PAGES = [("Bestiary", OWN_CREATURES), ("Gear", OWN_GEAR)]


def save_in(ref, place):
    box = ref.find("Kept in", QComboBox)
    QTest.keyClick(box, Qt.Key.Key_End if place == "campaign" else Qt.Key.Key_Home)
    ref.click("Save")


def make(ref, page, name, place):
    ref.click(page)
    ref.click("New", ref.page.panel(page))
    ref.fill("Name", name)
    save_in(ref, place)


def owned(ref):
    return [each.name for each in owning.everything(ref.campaign) if each.owned]


def in_library(ref):
    rules = ref.session.game.rules
    own_tables = (each.name for each in tables.installed() if each.is_own)
    return [*bestiary.own(rules), *gear_list.own(rules), *own_tables]


def chosen(ref, page):
    return ref.page.panel(page).body.browser.chosen.key


@pytest.mark.parametrize(("page", "file"), PAGES)
def test_the_campaigns_own_is_an_undo_step_and_touches_no_file(ref, page, file):
    make(ref, page, "Gloom", "campaign")
    assert chosen(ref, page) == ("This campaign's", "Gloom")
    ref.click("Edit")
    ref.fill("Name", "Murk")
    ref.click("Save")
    assert owned(ref) == ["Murk"]
    ref.click("Delete")
    ref.choose("Delete Murk from this campaign")
    assert owned(ref) == []
    ref.click("Undo")
    ref.click("Undo")
    assert owned(ref) == ["Gloom"]
    assert not own_files.path(file).exists()


@pytest.mark.parametrize("page", ["Bestiary", "Gear"])
def test_a_thing_moves_either_way_and_undo_loses_nothing(ref, page):
    make(ref, page, "Gloom", "library")
    assert chosen(ref, page) == ("Your library", "Gloom")
    ref.click("Edit")
    save_in(ref, "campaign")
    assert (owned(ref), in_library(ref)) == (["Gloom"], [])
    ref.click("Undo")
    assert (owned(ref), in_library(ref)) == ([], ["Gloom"])
    ref.pick(ref.page.panel(page).body.browser.list, "Gloom")
    ref.click("Edit")
    save_in(ref, "campaign")
    ref.click("Edit")
    save_in(ref, "library")
    assert (owned(ref), in_library(ref)) == ([], ["Gloom"])
    ref.click("Delete")
    ref.choose("Delete Gloom from your library")
    assert list(owning.everything(ref.campaign)) == []
    assert chosen(ref, page)[1] != "Gloom"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "second", "problem"),
    [
        ("library", "library", "Your library"),
        ("library", "campaign", "Your library"),
        ("campaign", "library", "This campaign"),
        ("campaign", "campaign", "This campaign"),
    ],
)
def test_a_name_is_used_once(ref, first, second, problem):
    make(ref, "Gear", "Gloom", first)
    make(ref, "Gear", "gloom", second)
    assert ref.dialog().problem.text() == f'{problem} already has one called "gloom".'
    assert [*owned(ref), *in_library(ref)] == ["Gloom"]


def test_a_table_moves_either_way_and_keeps_its_hex(ref):
    (folders.own_tables() / "gulls.yaml").write_text("tables: [{name: Gulls, rows: [A tern]}]")
    tables.reload()
    ref.arrange("assign swamp Gulls")
    menu_of(ref, "Gulls", "Edit…")
    ref.fill("Name", "Terns")
    save_in(ref, "campaign")
    assert (owned(ref), in_library(ref)) == (["Terns"], [])
    assert ref.campaign.map.tables == {"swamp": "Terns"}
    menu_of(ref, "Terns", "Edit…")
    assert ref.page.tables.list.picks[0].detail.startswith("this campaign's")
    save_in(ref, "library")
    assert (owned(ref), in_library(ref)) == ([], ["Terns"])
    assert [each.name for each in ref.campaign.tables.values()] == ["Terns"]


def test_a_book_table_is_changed_for_one_campaign(ref):
    menu_of(ref, "Spring Weather", "Change a copy…")
    save_in(ref, "campaign")
    assert (owned(ref), in_library(ref)) == (["Spring Weather"], [])
    menu_of(ref, "Spring Weather", "Edit…")
    save_in(ref, "library")
    assert (owned(ref), in_library(ref)) == ([], ["Spring Weather"])
    menu_of(ref, "Spring Weather", "Go back to the book's")
    assert (list(ref.campaign.tables), in_library(ref)) == ([], [])


def test_a_book_item_is_copied_changed_and_given(ref):
    ref.click("Gear")
    ref.pick(ref.page.panel("Gear").body.browser.list, "Heavy Pistol")
    ref.click("Copy it as your own")
    ref.fill("Name", "Signal Pistol")
    ref.fill("Damage", "d6+d6")
    ref.fill("Price", "lots")
    ref.find("Only you", QPlainTextEdit).setPlainText("It draws the dead.")
    ref.click("Area")
    ref.click("Save")
    assert ref.dialog().problem.text() == '"lots" is not a number or dice.'
    ref.fill("Price", "2d6")
    ref.click("Save")
    ref.click("Give it free")
    item = ref["Ada"].items[-1]
    assert (item.name, item.die, item.secret) == ("Signal Pistol", 6, "It draws the dead.")
    assert item.traits == ("gun", "area", "paired")
    assert gear_list.prices(ref.session.game.rules)["Signal Pistol"] == "2d6"


@pytest.mark.parametrize("text", ["Lamp: {light: bright}", "Lamp: {traits: [gunn]}", "Lamp: ["])
def test_a_damaged_gear_file_is_named_and_never_written_over(ref, text):
    own_files.path(OWN_GEAR).write_text(text)
    make(ref, "Gear", "Gloom", "library")
    problem = ref.dialog().problem.text()
    assert problem.startswith("gear.yaml")
    save_in(ref, "campaign")
    assert owned(ref) == ["Gloom"]
    assert problem in [each.text() for each in ref.labels()]
    assert own_files.path(OWN_GEAR).read_text() == text


def test_another_computers_namesake_is_used_only_when_asked_for(ref):
    own_files.path(OWN_CREATURES).write_text("Gloom: {hp: 3, scores: [9, 9, 9]}")
    ref.arrange("add Gloom")
    (folders.home() / "creature-versions.json").unlink()
    own_files.path(OWN_CREATURES).write_text("Gloom: {hp: 7, scores: [9, 9, 9]}")
    ref.click("Bestiary")
    assert chosen(ref, "Bestiary") == ("Carried by this campaign", "Gloom")
    ref.click("Delete")
    ref.choose("Use your library's Gloom instead")
    assert chosen(ref, "Bestiary") == ("Your library", "Gloom")
    assert [each.block.hp for each in ref.campaign.bestiary.values()] == [7]


@pytest.mark.parametrize("page", ["Bestiary", "Gear"])
def test_what_is_made_for_the_library_goes_with_the_campaign_unused(ref, page):
    make(ref, page, "Gloom", "library")
    assert [(each.name, each.owned) for each in owning.everything(ref.campaign)] == [
        ("Gloom", False)
    ]
