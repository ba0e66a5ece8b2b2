"""A turn of Jaundice and one of Battleground, by mouse. The evening test plays the main game."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from refscreen.games.catalogue import GAMES


def test_a_turn_of_jaundice(start, new_file):
    ref = start(new_file("jaundice"))
    ref.click("New character…")
    ref.fill("Name", "Ada")
    ref.fill("Stamina", "3")
    ref.fill("Food", "2")
    assert ref.find("3 of 5 points left.")
    ref.click("Join the party")
    ref.click_row("Ada")
    ref.click("Wound")
    ref.choose("Stab to the shin")
    assert ref.line("Ada").bars[0].value == 0.5
    ref.click("Character")
    ref.click("One higher")
    assert ref.session.game.values(ref["Ada"])["strength"] == 2
    ref.click("Roll", within=ref.page.panel("Character"))
    assert "Ada: Strength [" in ref.log()
    assert "1 of 1 acted" in ref.page.tracker.caption.text()
    began = ref.campaign.clock.seconds
    ref.click("End turn")
    assert ref.campaign.clock.seconds == began + 8 * 3600
    assert "0 of 1 acted" in ref.page.tracker.caption.text()


def test_a_turn_of_battleground(start, new_file):
    ref = start(new_file("battleground"))
    ref.click("Add a soldier")
    ref.click("Add")
    ref.enter("RD")
    phase = ref.page.panel("Phase")
    for step in ("Zombies", "Sense", "Move"):
        ref.click(step, within=phase)
    ref.click("Wander", within=phase)
    assert "RD wanders" in ref.log()
    ref.click("Fight", within=phase)
    ref.click("Roll melee")
    assert " fights RD " in ref.log().rpartition("Fight.")[2]
    ref.click("Feed", within=phase)
    ref.click("End turn", within=phase)
    assert ref.page.tracker.caption.text() == "Turn 2"
    ref.click("Who notices")
    ref.fill("Inches away", "15")
    assert "Senses the living" in str([each.text() for each in ref.labels()])
    ref.fill("Inches away", "99")
    assert "Senses the living" not in str([each.text() for each in ref.labels()])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_sample_opens_from_the_welcome_page_with_only_its_own_controls(start, game):
    ref = start()
    ref.click(f"Sample: {game.title}")
    assert ref.campaign.header.game == game.id
    shown = {each.text() for each in ref.window.findChildren(QAbstractButton) if each.isVisible()}
    assert ("Bestiary" in shown) == (game.id == "the-dead-are-coming")
    assert ("Who notices" in shown) == (game.id == "battleground")
    groups = {each.text for each in ref.page.tables.list.picks}
    assert ("Big City" in groups) == (game.id == "the-dead-are-coming")
