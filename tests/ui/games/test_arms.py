"""Weapons, lasting harm and overruled deaths, by mouse."""

import pytest
from PySide6.QtGui import QTextDocumentFragment
from referee import entries

from refscreen.games.dead_are_coming.rulebook import bestiary
from refscreen.games.dead_are_coming.rulebook.book import StatBlock
from refscreen.model.creature import Attack
from refscreen.ui.games.dead_are_coming.creature_form import CreatureForm


def chips(ref, name):
    return [each.text for each in ref.line(name).chips]


def test_a_stowed_weapon_is_fetched_and_a_stationary_one_set_up(ref):
    ref.arrange("give Ada Sword", "give Ada Mounted Machine Gun", "add Runner", "fight party")
    ref.click_row("Ada")
    ref.click("Fetch")
    ref.choose("Sword")
    assert "In hand" in ref.log()
    ref.click("Set up")
    assert "set up" in chips(ref, "Ada")


def test_the_dead_show_no_other_chips_until_the_death_is_overruled(ref):
    ref.arrange("condition Ada Maimed", "set Ada str=0")
    assert chips(ref, "Ada") == ["Dead"]
    ref.row_menu("Ada", "Conditions", "Dead")
    assert chips(ref, "Ada") == ["Maimed"]


def test_a_creature_is_given_two_dice(ref):
    block = StatBlock(3, (10, 10, 10), (Attack("Claws", 6),))
    CreatureForm(ref.window, ref.page.desk, "Ghoul", block, None).open()
    ref.fill("Attack 1 die", "2d6")
    ref.click("Save", ref.dialog())
    assert bestiary.own(ref.page.desk.game.rules) == {}
    ref.fill("Attack 1 die", "d6+d6")
    ref.click("Save", ref.dialog())
    ref.arrange("add Ghoul", "attack Ghoul Ada Claws rolled 1 3")
    assert ref["Ada"].values["hp"] == 1
    ref.click_row("Ghoul")
    assert ref.find("Claws d6+d6")


def test_lasting_harm_adds_up_from_the_row_menu(start, new_file):
    ref = start(new_file("jaundice"))
    ref.arrange("add character Ada")
    for _ in range(2):
        ref.row_menu("Ada", "Lasting harm", "A penalty on all rolls")
    assert ref["Ada"].values["modifier"] == -10


def test_jaundice_offers_no_travel_by_the_watch(start, new_file):
    ref = start(new_file("jaundice"))
    titles = [path[-1] for path, _ in entries(ref.menus()["World"])]
    assert any("map" in each for each in titles)
    assert "Travel one watch" not in titles


def warning_on(ref, name):
    """The last line of a button's tip, if the button looks as if it has a warning."""
    made = next(each for each in ref.page.tracker.tray.children() if is_shown_as(each, name))
    tip = QTextDocumentFragment.fromHtml(made.toolTip()).toPlainText()
    return tip.splitlines()[-1] if made.property("warns") else None


def is_shown_as(widget, name):
    return widget.isVisible() and widget.accessibleName().startswith(name)


@pytest.mark.parametrize(
    ("weapon", "warning", "remedy"),
    [
        ("Sword", "Stowed: it must be fetched first.", "fetch Ada Sword rolled 6 6"),
        ("Revolver (d6 gun)", "Stowed: it must be fetched first, no Bullets.", "end fight"),
        ("Mounted Machine Gun", "Not set up, no Bullets.", "end fight"),
    ],
)
def test_a_weapon_that_would_be_warned_of_says_so_beforehand(ref, weapon, warning, remedy):
    ref.arrange(f"give Ada {weapon}", "add Runner", "fight party")
    ref.click_row("Ada")
    assert warning_on(ref, "Axe") is None
    name = weapon.partition(" (")[0]
    assert warning_on(ref, name).startswith(warning)
    ref.arrange(remedy, "give Ada 1 Bullets")
    assert warning_on(ref, name) is None


def test_a_stowed_weapon_can_still_be_used(ref):
    ref.arrange("give Ada Chainsaw", "add Runner", "fight party")
    ref.click_row("Ada")
    ref.click("Chainsaw d10")
    ref.click_row("Runner")
    assert "stowed: it must be fetched first" in ref.log()


def test_a_guns_tip_says_when_it_spends_bullets(ref):
    ref.arrange("give Ada Revolver (d6 gun)")
    ref.click_row("Ada")
    assert "Only a 1 on its die spends Bullets." in ref.find("Revolver d6").toolTip()
    assert "Bullets" not in ref.find("Axe d6").toolTip()
