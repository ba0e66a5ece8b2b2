"""Each game brings its own controls, and no others."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from refscreen.games.catalogue import GAMES


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_sample_opens_from_the_welcome_page_with_only_its_own_controls(start, game):
    ref = start()
    ref.click(f"Sample: {game.title}")
    assert ref.campaign.header.game == game.id
    ref.click("Library")
    shown = {each.text() for each in ref.window.findChildren(QAbstractButton) if each.isVisible()}
    assert ("Bestiary" in shown) == (game.id == "the-dead-are-coming")
    assert ("Who notices" in shown) == (game.id == "battleground")
    groups = {each.text for each in ref.page.tables.list.picks}
    assert ("Big City" in groups) == (game.id == "the-dead-are-coming")


def test_the_maps_hint_is_in_its_heading_until_a_hex_is_picked(start, new_file):
    ref = start(new_file("jaundice"))
    assert ref.page.map.caption.text() == "Click a hex to go there."
    ref.click_hex(ref.campaign.party.hex)
    assert ref.page.map.caption.text() == ""
